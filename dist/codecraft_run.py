"""One process's part in a test run: its plugins, its coverage, and the events that end it."""

from __future__ import annotations

import gc
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from codecraft_events import EventStream

if TYPE_CHECKING:
    from codecraft_coverage import CoverageMeasurement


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


class ReportedRun:
    def __init__(self, request: dict[str, Any]) -> None:
        self.events = EventStream(request["events"])
        # Garbage collection only slows the loading of pytest, which makes many long-lived objects.
        gc.disable()
        self._measurement = start_coverage(request)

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
        selection = Selection(
            root, select, request["skip"], request.get("first"), request["foreign"]
        )
        selection.extra_targets = request["extraTargets"]
        watchdog = Watchdog(request.get("perTestSeconds"), request["stuck"])
        retries = Retries(enabled=True)
        self.results = ResultReporter(
            self.events, selection, watchdog, retries, request["generated"]
        )
        self.errors = PytestErrorReporter(self.events)
        settings = Settings(
            self.events, collect_only=request["collectOnly"], allows_xdist=request["allowsWorkers"]
        )
        self.plugins = [settings, selection, watchdog, retries, self.results, self.errors]
        if self._measurement:
            id_of = selection.id_of if request["coverageByTest"] else None
            self.plugins.append(self._measurement.plugin(id_of))
        if request.get("observe"):
            from codecraft_observer import Observer

            label = self._measurement.label_lines if self._measurement else lambda label: None
            self.plugins.append(Observer(request, self.events.send, selection.id_of, label))

    def finish(self, *, is_complete: bool) -> None:
        """`is_complete` says that every test that this process was to run has run."""
        if self._measurement:
            with suppress(Exception):
                for path, lines in self._measurement.finish().items():
                    self.events.send("coverage", path=path, **lines)
        if is_complete and not self.errors.has_stopped:
            self.events.send("finished", results=self.results.count)
        for stream in (sys.stdout, sys.stderr):
            with suppress(ValueError, OSError):
                stream.flush()
