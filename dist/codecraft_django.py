"""What only Django's test runner has: test databases, and parallel workers with copies of them."""

from __future__ import annotations

import importlib
import inspect
import multiprocessing
import os
import sys
import traceback
import unittest
from itertools import groupby
from typing import TYPE_CHECKING, Any, Callable

if TYPE_CHECKING:
    from codecraft_run import ReportedRun

Tests = Callable[[unittest.TestSuite], "list[unittest.TestCase]"]


def before_databases(tests_of: Tests) -> list[tuple[object, str, object]]:
    """The method to replace so that `tests_of` sees the suite before any database is made."""
    runner_class = importlib.import_module("django.test.runner").DiscoverRunner
    original = vars(runner_class).get("get_databases")

    def get_databases(runner: Any, suite: unittest.TestSuite) -> object:  # noqa: ANN401
        # Nobody can answer whether to replace the database of an interrupted run.
        runner.interactive = False
        if getattr(runner, "parallel", 0) > 1:
            # Our workers are forks, for which Django must prepare its copies of the databases.
            multiprocessing.set_start_method("fork", force=True)
        return original(runner, unittest.TestSuite(tests_of(suite)))

    # The method came with Django 2.2.
    return [(runner_class, "get_databases", get_databases)] if original else []


def load_whole_site() -> None:
    """Imports what a run would import later, while its bytecode can still be saved."""
    loaders: dict[str, Callable[[Any], object]] = {
        "django.urls": lambda urls: urls.get_resolver().url_patterns,
        "django.template": lambda template: template.engines.all(),
        "django.db.migrations.loader": lambda loader: loader.MigrationLoader(None),
        "django.core.management.commands.migrate": lambda command: None,
    }
    for name, load in loaders.items():
        try:
            load(importlib.import_module(name))
        except Exception as error:
            # The install reads this, and adds a missing package if the project lists it.
            print(f"{name}: {error}", file=sys.stderr)


def split_for_workers(
    suite: unittest.TestSuite, tests: list[unittest.TestCase]
) -> list[list[unittest.TestCase]]:
    """Splits between classes, and keeps their order, in which those that empty tables are last."""
    is_parallel = hasattr(suite, "init_worker")
    shares: list[list[unittest.TestCase]] = [[] for _ in range(getattr(suite, "processes", 1))]
    for _, members in groupby(tests, type) if is_parallel else ():
        min(shares, key=len).extend(members)
    return [share for share in shares if share]


def run_in_workers(run: ReportedRun, suite: Any, shares: list[Callable[[], None]]) -> None:  # noqa: ANN401
    """Forks a worker for each share. Django's own pool would wait forever for one that died."""
    counter = multiprocessing.Value("i", 0)
    init_worker = type(suite).init_worker
    # Since Django 5, only the databases that the tests use are copied.
    parameters = inspect.signature(init_worker).parameters
    takes_aliases = hasattr(suite, "used_aliases") and {"used_aliases", "kwargs"} & set(parameters)
    options = {"used_aliases": suite.used_aliases} if takes_aliases else {}
    workers = []
    for share in shares:
        run.events.send("worker")
        sys.stdout.flush()
        workers.append(os.fork())
        if workers[-1] == 0:
            try:
                run.events.continue_in_fork()
                init_worker(counter, **options)
                share()
                run.finish(is_complete=run.results.complete)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(0)
    for worker in workers:
        os.waitpid(worker, 0)
