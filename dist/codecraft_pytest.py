"""Runs pytest as `python -m pytest` would, with our plugins, and coverage if it is asked for."""

from __future__ import annotations

import gc
import json
import os
import sys
import traceback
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
) -> int | None:
    """How many results were sent, if pytest ran every test that it collected and did not stop."""
    # Imported only once coverage has started: the project may be one that pytest itself uses.
    from codecraft_results import Results
    from codecraft_retries import Retries
    from codecraft_selection import Selection
    from codecraft_settings import Settings
    from codecraft_stops import Stops
    from codecraft_watchdog import Watchdog

    if sys.implementation.name == "cpython":
        gc.freeze()
    gc.enable()
    root = Path(request["root"])
    # Where an overlay has removed the project, the tests that are left are those of others.
    select = request.get("select") if (root / request["folder"]).is_dir() else []
    selection = Selection(root, select, request["skip"], request.get("first"), request["foreign"])
    watchdog = Watchdog(request.get("perTestSeconds"), request["stuck"])
    retries = Retries(enabled=True)
    results = Results(events, selection, watchdog, retries, request["generated"])
    stops = Stops(events)
    settings = Settings(events, collect_only=request["collectOnly"])

    plugins: list[object] = [settings, selection, watchdog, retries, results, stops]
    if measurement:
        plugins.append(measurement.plugin(selection.id_of if request["coverageByTest"] else None))
    start_pytest(root, plugins, [f"--ignore={root / folder}" for folder in request["foreign"]])
    return results.count if results.complete and not stops.has_stopped else None


def start_coverage(request: dict[str, Any]) -> Measurement | None:
    """None also if the project's coverage.py cannot measure. The tests run all the same."""
    # The survey measures nothing, but compiles coverage.py while the venv can still be written.
    if not request["coverage"] and not request["collectOnly"]:
        return None
    with suppress(Exception):
        from codecraft_coverage import Measurement

        if request["coverage"]:
            return Measurement(Path(request["root"]), request["coverage"])
    return None


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    events = EventStream(request["events"])
    # Loading pytest makes many objects and no garbage, and each collection would visit them all.
    gc.disable()
    measurement = start_coverage(request)

    results = None
    try:
        results = run_pytest(request, events, measurement)
    except BaseException:
        # Where pytest cannot even be imported, this traceback is all that says why.
        traceback.print_exc()
    if measurement:
        with suppress(Exception):
            for path, lines in measurement.finish().items():
                events.send("coverage", path=path, **lines)
    if results is not None:
        events.send("finished", results=results)

    for stream in (sys.stdout, sys.stderr):
        with suppress(ValueError, OSError):
            stream.flush()
    # An ordinary exit would wait for every thread that a test left running.
    os._exit(0)


if __name__ == "__main__":
    main()
