"""Gathers the programs that the search starts from, and runs each on both sides."""

from __future__ import annotations

import ast
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Iterator, NamedTuple

from codecraft_reset import project_in

from ..change.changed_functions import Target, probed_functions
from ..core.records import ProjectSetup, RunOptions, Seed, Trial
from ..core.request import Request
from ..core.sampling import interleave
from ..running.import_names import is_private
from ..running.worker_pair import WorkerPair
from .choose_tests import choose_tests, files_naming, nearest_test_file, split_in_two
from .doctests import docstring_seeds, readme_seeds
from .record_tests import LoadedModules, RecordingJob, record_tests

MAX_EXAMPLE_SEEDS = 300
MAX_CALLERS = 4
SEEDS_AT_ONCE = 200
SEED_RUN = RunOptions(cpu_seconds=0.5, views=40, max_hangs=1, collects_info=True)
#: Importing a module with one of these names runs a script.
SCRIPTS = ("setup", "conf", "noxfile", "manage", "__main__")


class GatheredSeeds(NamedTuple):
    seeds: list[Seed]
    setup: ProjectSetup
    #: By path, the name under which each changed file is imported.
    modules: dict[str, str]


def gather_seeds(
    request: Request, targets: list[Target], deadlines: tuple[float, float]
) -> GatheredSeeds:
    root = request.root
    project = project_in(root)
    search_path = [str(folder) for folder in (project, project / "src") if folder.is_dir()]
    setup = ProjectSetup(str(root), request.allows_network, search_path, request.wall_scale)
    tests = [] if request.scripts else choose_tests(targets, request.coverage)
    if not request.scripts:
        unmeasured = [it for it in targets if it.is_edited and it.path not in request.coverage]
        tests += files_naming(unmeasured, root, request.test_files)
    tests = tests or nearest_test_file(targets[0].path, request.test_files)
    probed = probed_functions("head", targets)
    # Two runs of a Django suite would create the same test database.
    parts = [tests] if find_spec("django") else split_in_two(tests)
    jobs = [
        RecordingJob(setup, request.command, probed, it, request.test_files, *deadlines)
        for it in parts
    ]
    recording = record_tests(*jobs)

    names = {it.path: module_name(it.path, recording.imports) for it in targets}
    modules = {path: name for path, name in names.items() if name}
    setup, loaded = recording.imports
    setup.modules = list(loaded)
    setup.untested_modules = [name for name in modules.values() if name not in loaded]
    # The kinds are interleaved and slow seeds go last, in case the time for seeds runs out.
    kinds = [
        [*script_seeds(request.scripts)],
        recording.seeds,
        example_seeds(targets, modules, project),
    ]
    return GatheredSeeds(sorted(interleave(kinds), key=lambda seed: seed.is_slow), setup, modules)


def module_name(path: str, imports: LoadedModules) -> str | None:
    """The name by which the tests import the file or, if none does, by which they could."""
    known = [name for name, file in imports.modules.items() if file == path]
    if known:
        return min(known, key=len)
    file = Path(imports.setup.root, path)
    roots = [it for it in import_roots(imports) if it in file.parents]
    # A package's own folder is not used as an import root, even if it is on the path.
    import_root = max(roots, key=lambda it: (not (it / "__init__.py").exists(), len(it.parts)))
    names = [it for it in file.relative_to(import_root).with_suffix("").parts if it != "__init__"]
    is_importable = names and all(map(str.isidentifier, names)) and names[-1] not in SCRIPTS
    return ".".join(names) if is_importable else None


def import_roots(imports: LoadedModules) -> set[Path]:
    """Also infers roots from loaded modules, since an editable install may not be on the path."""
    root = Path(imports.setup.root)
    folders = {root, *map(Path, imports.setup.search_path)}
    for name, path in imports.modules.items():
        depth = name.count(".") + path.endswith("__init__.py")
        folders.update(list((root / path).parents)[depth:][:1])
    return {it for it in folders if it == root or root in it.parents}


def example_seeds(targets: list[Target], names: dict[str, str], root: Path) -> list[Seed]:
    """The examples of the changed files and of the README. Those that name a target come first."""
    modules = {target.path: target.head.module for target in targets}
    seeds = [it for path, name in names.items() for it in docstring_seeds(modules[path], name)]
    seeds += readme_seeds(root)
    words = {word for target in targets for word in target.name.split(".")}
    seeds.sort(key=lambda seed: not any(word in text for text in seed.program for word in words))
    return seeds[:MAX_EXAMPLE_SEEDS]


def script_seeds(scripts: list[str]) -> Iterator[Seed]:
    for script in scripts:
        with suppress(SyntaxError, ValueError, RecursionError):
            yield Seed(tuple(ast.unparse(node).strip() for node in ast.parse(script).body))


def public_callers(target: Target) -> list[str]:
    """The function itself if it is public, and the public functions of its file that call it."""
    functions = target.head.module.functions
    mentions = target.head.module.mentions
    found = [target.name]
    for name in found:
        if name == target.name or is_private(name):
            own_name = name.rpartition(".")[2]
            found += [it for it in functions if it not in found and own_name in mentions[it]]
    return [name for name in found if not is_private(name)][: 1 + MAX_CALLERS]


def run_seeds(seeds: list[Seed], workers: WorkerPair, deadline: float) -> list[Trial]:
    """Once a seed has hung, skips the others from its test, which are likely to hang too."""
    waiting = list({(seed.program, seed.doctest_output): seed for seed in seeds}.values())
    trials: list[Trial] = []
    while waiting and time.monotonic() < deadline:
        tried = workers.run_concurrently(waiting[:SEEDS_AT_ONCE], SEED_RUN, deadline)
        hanging = {it.seed.test.partition("[")[0] for it in tried if it.timed_out} - {""}
        rest = waiting[max(len(tried), 1) :]
        waiting = [seed for seed in rest if seed.test.partition("[")[0] not in hanging]
        trials += tried
    return trials
