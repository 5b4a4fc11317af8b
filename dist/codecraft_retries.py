"""Retries a failing test as the project declares, also when its retry plugin is not installed."""

from __future__ import annotations

import argparse
import re
import time
from contextlib import suppress
from typing import Any, Generator

import pytest
from _pytest.runner import runtestprotocol

PLUGIN_MODULES = {"pytest_rerunfailures", "flaky", "pytest_retry"}
#: An option that only pytest-rerunfailures, flaky or pytest-retry adds.
PLUGIN_OPTIONS = ["only_rerun", "force_flaky", "cumulative_timing"]
PLUGIN_NAMES = ["rerunfailures", "flaky", "pytest-retry"]

SWITCHES = ["--force-flaky", "--no-flaky-report", "--no-success-flaky-report", "--fail-on-flaky"]
NUMBERS = ["--reruns", "--retries", "--max-runs", "--min-passes", "--reruns-delay", "--retry-delay"]
FILTERS = ["--only-rerun", "--rerun-except"]
INI_NUMBERS = ["reruns", "retries", "reruns_delay", "retry_delay"]


def split_retry_options(
    arguments: list[str], among: list[str] | None = None
) -> tuple[dict[str, Any], list[str]]:
    """The values of the retry options, or of those that are also in `among`, and what is left."""
    given = {argument.partition("=")[0] for argument in (arguments if among is None else among)}
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for name in given.intersection(SWITCHES):
        parser.add_argument(name, action="store_true")
    for name in given.intersection(NUMBERS):
        parser.add_argument(name, type=float)
    for name in given.intersection(FILTERS):
        parser.add_argument(name, action="append")
    values, rest = parser.parse_known_args(arguments)
    return vars(values), rest


def count_retries(policy: dict[str, Any]) -> int:
    if not policy.get("condition", True):
        return 0
    if "max_runs" in policy or policy.get("force_flaky"):
        return int(policy.get("max_runs") or 2) - 1
    return int(policy.get("reruns", policy.get("retries", 0)))


def matches(error: BaseException, filters: str | type | list[str | type]) -> bool:
    return any(
        isinstance(error, each)
        if isinstance(each, type)
        else re.search(each, f"{type(error).__name__}: {error}")
        for each in ([filters] if isinstance(filters, (str, type)) else filters)
    )


def is_retried(error: BaseException, policy: dict[str, Any]) -> bool:
    wanted = policy.get("only_rerun") or policy.get("only_on")
    unwanted = policy.get("rerun_except") or policy.get("exclude") or []
    return (not wanted or matches(error, wanted)) and not matches(error, unwanted)


class Retries:
    """Replaces a retry plugin that only the project's CI installs. An installed one is kept."""

    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._defaults: dict[str, Any] = {}
        self._handles_flaky_marks = False
        self._errors: list[BaseException] = []
        #: Whether the project fails a run in which a test needed a retry.
        self.fails_on_retry = False

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(
        self, early_config: pytest.Config, parser: pytest.Parser, args: list[str]
    ) -> Generator[None, Any, None]:
        # Our options are read after the hook, since a conftest.py may add one of the same name.
        yield
        self._ini = [name for name in INI_NUMBERS if not self._is_known(early_config, name)]
        for name in self._ini:
            parser.addini(name, "read by CodeCraft")
        unknown = parser.parse_known_and_unknown_args(args)[1]
        self._defaults, args[:] = split_retry_options(args, among=unknown)

    @staticmethod
    def _is_known(config: pytest.Config, ini_name: str) -> bool:
        try:
            config.getini(ini_name)
        except ValueError:
            return False
        return True

    def pytest_configure(self, config: pytest.Config) -> None:
        for name in self._ini:
            with suppress(TypeError, ValueError):
                self._defaults.setdefault(name, float(config.getini(name)))
        options = {**vars(config.option), **self._defaults}
        self.fails_on_retry = bool(options.get("fail_on_flaky"))
        is_installed = any(hasattr(config.option, name) for name in PLUGIN_OPTIONS)
        is_turned_off = any(map(config.pluginmanager.is_blocked, PLUGIN_NAMES))
        self._handles_flaky_marks = not is_installed and not is_turned_off
        if self._handles_flaky_marks:
            config.addinivalue_line("markers", "flaky: run the test again if it fails")

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        if self._enabled:
            return
        # Retry plugins are removed only now, so that their options and markers stay declared.
        plugins = session.config.pluginmanager
        for plugin in plugins.get_plugins():
            module = getattr(plugin, "__name__", type(plugin).__module__)
            if module.partition(".")[0] in PLUGIN_MODULES:
                plugins.unregister(plugin)

    def _policy_of(self, item: pytest.Item) -> dict[str, Any]:
        mark = item.get_closest_marker("flaky") if self._handles_flaky_marks else None
        if mark is None:
            return self._defaults
        counts = ("reruns", "retries", "max_runs", "force_flaky")
        inherited = {name: value for name, value in self._defaults.items() if name not in counts}
        # A mark may be the project's own label, as in `flaky("slow on Windows")`.
        count = next((each for each in mark.args[:1] if isinstance(each, int)), 1)
        return {**inherited, "reruns": mark.kwargs.get("retries", count), **mark.kwargs}

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo:
            self._errors = [call.excinfo.value]

    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> bool | None:
        policy = self._policy_of(item)
        retries = count_retries(policy) if self._enabled else 0
        if retries < 1:
            return None
        for retries_left in range(retries, -1, -1):
            self._errors = []
            item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
            reports = runtestprotocol(item, nextitem=nextitem, log=False)
            has_failed = bool(self._errors) or any(report.failed for report in reports)
            is_wanted = all(is_retried(error, policy) for error in self._errors)
            if not (retries_left and has_failed and is_wanted):
                break
            time.sleep(
                policy.get("reruns_delay", policy.get("retry_delay", policy.get("delay", 0)))
            )
        for report in reports:
            item.ihook.pytest_runtest_logreport(report=report)
        item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        return True
