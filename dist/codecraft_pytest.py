"""Runs a project's tests with our plugins, and with coverage if it is asked for."""

from __future__ import annotations

import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any

from codecraft_bytecode import restore_bytecode, save_bytecode
from codecraft_run import ReportedRun
from codecraft_test_command import TestCommand, start_pytest


def run_with_pytest(run: ReportedRun, request: dict[str, Any], command: TestCommand) -> bool:
    from codecraft_xdist import WorkerTracker

    workers = WorkerTracker(run.events)
    options = [f"--ignore={command.root / folder}" for folder in request["foreign"]]
    if request["allowsWorkers"]:
        options += workers.options(request_file=sys.argv[1])
    start_pytest(command, [*run.plugins, workers], options)
    return run.results.complete and workers.complete


def run_with_unittest(run: ReportedRun, request: dict[str, Any], command: TestCommand) -> bool:
    from codecraft_django import run_in_workers
    from codecraft_unittest_host import UnittestHost

    host = UnittestHost(command, run.plugins, request.get("select"), request["added"])
    host.collects_only = request["collectOnly"]
    host.on_unknown_label = lambda error: run.events.send("unknown-label", message=str(error))
    if request["allowsWorkers"]:
        host.run_in_workers = lambda suite, shares: run_in_workers(run, suite, shares)
    try:
        host.run_command()
    except BaseException as error:
        run.errors.report(error)
    return run.results.complete or host.has_used_workers


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    command = TestCommand.parse(request)
    run_tests = run_with_pytest if command.runner == "pytest" else run_with_unittest
    restore_bytecode(command.root)
    # If pytest cannot be imported, Python's traceback is the only report of the cause.
    run = ReportedRun(request)
    is_complete = False
    try:
        is_complete = run_tests(run, request, command)
    except BaseException:
        traceback.print_exc()
    run.finish(is_complete=is_complete)
    if request["collectOnly"]:
        save_bytecode(command.root)
    # An ordinary exit would wait for every thread that a test left running.
    os._exit(0)


if __name__ == "__main__":
    main()
