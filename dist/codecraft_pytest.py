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
    from codecraft_coverage import CoverageMeasurement

SETTINGS_HEADERS = {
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
        (folder / name).is_file() and header in (folder / name).read_text("utf-8", "replace")
        for name, header in SETTINGS_HEADERS.items()
    )


def pytest_arguments(root: Path, project: Path) -> list[str]:
    """These ignore the selection, so a test has the same settings alone as in the suite."""
    if has_settings(project):
        return [f"--rootdir={project}"]
    for name in ("tests", "test"):
        if has_settings(project / name):
            return [name]
    # Settings from further up apply. Their `testpaths` do not, where pytest starts below its root.
    return [f"--rootdir={root}"]


def start_pytest(root: Path, plugins: list[object], options: list[str]) -> None:
    import pytest

    # This file ends pytest's search for settings before it reaches folders outside the workspace.
    (root.parent / "pytest.ini").touch()
    project = project_in(root)
    os.chdir(project)
    sys.path.insert(0, str(project))
    if (project / "src").is_dir():
        sys.path.append(str(project / "src"))
    program = Path(pytest.__file__).with_name("__main__.py")
    sys.argv = [str(program), *pytest_arguments(root, project)]
    pytest.main([*sys.argv[1:], *options], plugins=plugins)


def run_pytest(
    request: dict[str, Any], events: EventStream, measurement: CoverageMeasurement | None
) -> int | None:
    """Returns the number of results sent, or None if pytest did not run every collected test."""
    # Imported only once coverage has started: the project may be one that pytest itself uses.
    from codecraft_pytest_errors import PytestErrorReporter
    from codecraft_results import ResultReporter
    from codecraft_retries import Retries
    from codecraft_selection import Selection
    from codecraft_settings import Settings
    from codecraft_watchdog import Watchdog

    if sys.implementation.name == "cpython":
        gc.freeze()
    gc.enable()
    root = Path(request["root"])
    # If an overlay has removed the project, the remaining tests belong to other projects.
    select = request.get("select") if (root / request["folder"]).is_dir() else []
    selection = Selection(root, select, request["skip"], request.get("first"), request["foreign"])
    watchdog = Watchdog(request.get("perTestSeconds"), request["stuck"])
    retries = Retries(enabled=True)
    results = ResultReporter(events, selection, watchdog, retries, request["generated"])
    errors = PytestErrorReporter(events)
    settings = Settings(events, collect_only=request["collectOnly"])

    plugins: list[object] = [settings, selection, watchdog, retries, results, errors]
    if measurement:
        plugins.append(measurement.plugin(selection.id_of if request["coverageByTest"] else None))
    start_pytest(root, plugins, [f"--ignore={root / folder}" for folder in request["foreign"]])
    return results.count if results.complete and not errors.has_stopped else None


def start_coverage(request: dict[str, Any]) -> CoverageMeasurement | None:
    """Returns None if coverage is not wanted or cannot start. The tests run either way."""
    # A collect-only run imports coverage.py too, to compile it while the venv is writable.
    if not request["coverage"] and not request["collectOnly"]:
        return None
    with suppress(Exception):
        from codecraft_coverage import CoverageMeasurement

        if request["coverage"]:
            return CoverageMeasurement(Path(request["root"]), request["coverage"])
    return None


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    events = EventStream(request["events"])
    # Garbage collection only slows the loading of pytest, which makes many long-lived objects.
    gc.disable()
    measurement = start_coverage(request)

    results = None
    try:
        results = run_pytest(request, events, measurement)
    except BaseException:
        # If pytest cannot be imported, this traceback is the only report of the cause.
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
