"""Runs pytest as `python -m pytest` would, with our plugins, and coverage if it is asked for."""

from __future__ import annotations

import gc
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from codecraft_events import EventStream
from codecraft_reset import project_in

if TYPE_CHECKING:
    from codecraft_coverage import Measurement

SETTINGS_MARKS = {
    "pytest.ini": "",
    ".pytest.ini": "",
    "pytest.toml": "",
    ".pytest.toml": "",
    "pyproject.toml": "[tool.pytest",
    "tox.ini": "[pytest]",
    "setup.cfg": "[tool:pytest]",
}


def has_settings(folder: Path) -> bool:
    return any(
        (folder / name).is_file() and mark in (folder / name).read_text("utf-8", "replace")
        for name, mark in SETTINGS_MARKS.items()
    )


def pytest_arguments(root: Path, project: Path) -> list[str]:
    """The same for every run, so that a test meets the same settings alone and in the suite."""
    if has_settings(project):
        return [f"--rootdir={project}"]
    for name in ("tests", "test"):
        if has_settings(project / name):
            return [name]
    # Settings from further up apply. Their `testpaths` do not, where pytest starts below its root.
    return [f"--rootdir={root}"]


def start_pytest(root: Path, plugins: list[object], options: list[str]) -> None:
    import pytest

    project = project_in(root)
    os.chdir(project)
    sys.path.insert(0, str(project))
    if (project / "src").is_dir():
        sys.path.append(str(project / "src"))
    program = Path(pytest.__file__).with_name("__main__.py")
    sys.argv = [str(program), *pytest_arguments(root, project)]
    pytest.main([*sys.argv[1:], *options], plugins=plugins)


def run_pytest(
    request: dict[str, Any], events: EventStream, measurement: Measurement | None
) -> bool:
    """Whether every test that was collected ran to its end."""
    # Imported only once coverage has started: the project may be one that pytest itself uses.
    from codecraft_results import Results
    from codecraft_selection import Selection
    from codecraft_settings import Settings
    from codecraft_watchdog import Watchdog

    if sys.implementation.name == "cpython":
        gc.freeze()
    gc.enable()
    root = Path(request["root"])
    # Where an overlay has removed the project, the tests that are left are those of others.
    select = request.get("select") if (root / request["folder"]).is_dir() else []
    selection = Selection(root, select, request["skip"], request.get("first"), request["foreign"])
    watchdog = Watchdog(request.get("perTestSeconds"), request["stuck"])
    results = Results(events, selection, watchdog)
    settings = Settings(events, collect_only=request["collectOnly"])

    plugins: list[object] = [settings, selection, watchdog, results]
    if measurement and request["coverageByTest"]:
        plugins.append(measurement.by_test(selection.id_of))
    start_pytest(root, plugins, [f"--ignore={root / folder}" for folder in request["foreign"]])
    return results.complete


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    events = EventStream(request["events"])
    # Loading pytest makes many objects and no garbage, and each collection would visit them all.
    gc.disable()
    measurement = None
    # The survey measures nothing, but compiles coverage.py while the venv can still be written.
    if request["coverage"] or request["collectOnly"]:
        from codecraft_coverage import Measurement

        if request["coverage"]:
            measurement = Measurement(Path(request["root"]), request["coverage"])

    complete = run_pytest(request, events, measurement)
    if measurement:
        for path, lines in measurement.finish().items():
            events.send("coverage", path=path, **lines)
    if complete:
        events.send("finished")

    for stream in (sys.stdout, sys.stderr):
        with suppress(ValueError, OSError):
            stream.flush()
    # An ordinary exit would wait for every thread that a test left running.
    os._exit(0)


if __name__ == "__main__":
    main()
