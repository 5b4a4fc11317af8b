"""Gathers the programs that the search starts from, and runs each on both sides."""

from __future__ import annotations

import ast
import time
from contextlib import suppress
from pathlib import Path
from typing import Iterator, NamedTuple

from codecraft_reset import project_in

from codecraft_compare.change.targets import Target, probed_on
from codecraft_compare.core.records import Manner, Seed, Setting, Trial
from codecraft_compare.core.request import Request
from codecraft_compare.core.turns import in_turn
from codecraft_compare.running.names import is_private
from codecraft_compare.running.sides import Sides
from codecraft_compare.seeds.borrowing import choose_tests, files_naming, halves, nearest_test_file
from codecraft_compare.seeds.doctests import docstring_seeds, readme_seeds
from codecraft_compare.seeds.recording import Assignment, Imports, record_tests

MOST_WRITTEN_SEEDS = 300
MOST_CALLERS = 4
SEEDS_AT_ONCE = 200
DESCRIBING = Manner(cpu_seconds=0.5, views=40, most_hangs=1, describes=True)
#: Importing one of these does something.
SCRIPTS = ("setup", "conf", "noxfile", "manage", "__main__")


class Seeding(NamedTuple):
    seeds: list[Seed]
    setting: Setting
    #: By path, the name under which each changed file is imported.
    modules: dict[str, str]


def gather_seeds(
    request: Request, targets: list[Target], deadlines: tuple[float, float]
) -> Seeding:
    root = request.root
    project = project_in(root)
    search_path = [str(folder) for folder in (project, project / "src") if folder.is_dir()]
    setting = Setting(str(root), request.allows_network, search_path)
    tests = [] if request.scripts else choose_tests(targets, request.coverage)
    if not request.scripts:
        unmeasured = [it for it in targets if it.is_edited and it.path not in request.coverage]
        tests += files_naming(unmeasured, root, request.test_files)
    tests = tests or nearest_test_file(targets[0].path, request.test_files)
    probed = probed_on("head", targets)
    recording = record_tests(
        *(Assignment(setting, probed, it, request.test_files, *deadlines) for it in halves(tests))
    )

    names = {it.path: module_name(it.path, recording.imports) for it in targets}
    modules = {path: name for path, name in names.items() if name}
    setting, loaded = recording.imports
    setting.modules = list(loaded)
    setting.untested_modules = [name for name in modules.values() if name not in loaded]
    # In turn and the slow ones last, in case the time for seeds runs out.
    kinds = [
        [*script_seeds(request.scripts)],
        recording.seeds,
        written_seeds(targets, modules, project),
    ]
    return Seeding(sorted(in_turn(kinds), key=lambda seed: seed.is_slow), setting, modules)


def module_name(path: str, imports: Imports) -> str | None:
    """The name by which the tests import the file or, if none does, by which they could."""
    known = [name for name, file in imports.modules.items() if file == path]
    if known:
        return min(known, key=len)
    file = Path(imports.setting.root, path)
    homes = [it for it in import_roots(imports) if it in file.parents]
    # A package's own folder is no home to its modules, even if it is on the path.
    home = max(homes, key=lambda it: (not (it / "__init__.py").exists(), len(it.parts)))
    names = [name for name in file.relative_to(home).with_suffix("").parts if name != "__init__"]
    is_importable = names and all(map(str.isidentifier, names)) and names[-1] not in SCRIPTS
    return ".".join(names) if is_importable else None


def import_roots(imports: Imports) -> set[Path]:
    """An editable install need not show on the path, but the modules that it served tell of it."""
    root = Path(imports.setting.root)
    folders = {root, *map(Path, imports.setting.search_path)}
    for name, path in imports.modules.items():
        depth = name.count(".") + path.endswith("__init__.py")
        folders.update(list((root / path).parents)[depth:][:1])
    return {it for it in folders if it == root or root in it.parents}


def written_seeds(targets: list[Target], names: dict[str, str], root: Path) -> list[Seed]:
    """The examples of the changed files and of the README. Those that name a target come first."""
    modules = {target.path: target.head.module for target in targets}
    seeds = [it for path, name in names.items() for it in docstring_seeds(modules[path], name)]
    seeds += readme_seeds(root)
    words = {word for target in targets for word in target.name.split(".")}
    seeds.sort(key=lambda seed: not any(word in text for text in seed.program for word in words))
    return seeds[:MOST_WRITTEN_SEEDS]


def script_seeds(scripts: list[str]) -> Iterator[Seed]:
    for script in scripts:
        with suppress(SyntaxError, ValueError, RecursionError):
            yield Seed(tuple(ast.unparse(node).strip() for node in ast.parse(script).body))


def ways_in(target: Target) -> list[str]:
    """The function itself if it is public, and the public functions of its file that lead to it."""
    functions = target.head.module.functions
    mentions = target.head.module.mentions
    found = [target.name]
    for name in found:
        if name == target.name or is_private(name):
            own_name = name.rpartition(".")[2]
            found += [it for it in functions if it not in found and own_name in mentions[it]]
    return [name for name in found if not is_private(name)][: 1 + MOST_CALLERS]


def try_seeds(seeds: list[Seed], sides: Sides, deadline: float) -> list[Trial]:
    """Once a seed has hung, the others from its test are likely to, and are left out."""
    waiting = list({(seed.program, seed.promise): seed for seed in seeds}.values())
    trials: list[Trial] = []
    while waiting and time.monotonic() < deadline:
        tried = sides.race(waiting[:SEEDS_AT_ONCE], DESCRIBING, deadline)
        hanging = {it.seed.test.partition("[")[0] for it in tried if it.is_cut_short} - {""}
        rest = waiting[max(len(tried), 1) :]
        waiting = [seed for seed in rest if seed.test.partition("[")[0] not in hanging]
        trials += tried
    return trials
