"""Overrides those of a project's pytest settings that would hide or shuffle results."""

from __future__ import annotations

import argparse
from typing import Any, Generator

import pytest
from codecraft_events import EventStream
from codecraft_retries import split_retry_options

OVERRIDES: dict[str, object] = {
    "maxfail": 0,
    "continue_on_collection_errors": True,
    "lf": False,
    "failedfirst": False,
    "newfirst": False,
    "stepwise": False,
    "stepwise_skip": False,
    "stepwise_reset": False,
    "usepdb": False,
    "trace": False,
    "testmon": False,
    "looponfail": False,
    # pytest-randomly, pytest-random-order and Hypothesis
    "randomly_seed": 1,
    "random_order_seed": "default:1",
    "hypothesis_seed": "1",
    # Each result holds its failure's report, so the terminal need not repeat it.
    "tbstyle": "short",
    "no_summary": True,
    "color": "no",
}

WITHOUT_XDIST: dict[str, object] = {"numprocesses": 0, "dist": "no", "tx": []}

DROPPED_SWITCHES = ["--cov-append", "--cov-branch", "--cov-reset", "--no-cov", "--no-cov-on-fail"]
DROPPED_OPTIONS = [
    "--cov",
    "--cov-report",
    "--cov-config",
    "--cov-fail-under",
    "--cov-context",
    "--cov-precision",
]
XDIST_OPTIONS = ["-n", "--numprocesses", "--maxprocesses", "--dist", "--max-worker-restart"]


def without_dropped_options(arguments: list[str], *, keeps_xdist: bool) -> list[str]:
    """Removes options before pytest parses them, so their plugins need not be installed."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument(*DROPPED_SWITCHES, action="store_true")
    parser.add_argument(*DROPPED_OPTIONS, *([] if keeps_xdist else XDIST_OPTIONS), nargs="?")
    return parser.parse_known_args(arguments)[1]


class Settings:
    def __init__(
        self, events: EventStream, *, collect_only: bool, allows_xdist: bool = False
    ) -> None:
        self._events = events
        self._allows_xdist = allows_xdist
        self._overrides = {**OVERRIDES, "collectonly": collect_only}

    # This is a wrapper so that it runs before pytest-cov, which starts measuring in this hook.
    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(
        self, early_config: pytest.Config, parser: pytest.Parser, args: list[str]
    ) -> Generator[None, Any, None]:
        keeps_xdist = self._allows_xdist and hasattr(early_config.known_args_namespace, "dist")
        if not keeps_xdist:
            self._overrides.update(WITHOUT_XDIST)
        args[:] = without_dropped_options(args, keeps_xdist=keeps_xdist)
        early_config.known_args_namespace.cov_source = []
        # Pytest takes the value of an option that it does not know for a path.
        known = parser.parse_known_args(split_retry_options(args)[1])
        early_config.known_args_namespace.file_or_dir = known.file_or_dir
        self._events.send(
            "settings",
            pytest=pytest.__version__,
            testpaths=early_config.getini("testpaths"),
            patterns=early_config.getini("python_files"),
        )
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, None]:
        for name, value in self._overrides.items():
            if hasattr(config.option, name):
                setattr(config.option, name, value)
        yield
