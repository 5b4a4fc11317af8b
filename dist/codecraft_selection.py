"""Names tests from the repository's root, and narrows a run to the ones that were asked for."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any, Generator, Iterable

import pytest

# Where an id can be cut to name a folder, a file, a class or all the cases of a function.
BOUNDARY = re.compile(r"/|::|\[|$")
XDIST_GROUP = re.compile(r"@[^\]]*$")


def with_ancestors(test_id: str) -> set[str]:
    return {".", *(test_id[: boundary.start()] for boundary in BOUNDARY.finditer(test_id))}


class Selection:
    """Gives pytest files and filters the tests, since one unknown id would abort the run."""

    def __init__(
        self,
        root: Path,
        select: list[str] | None,
        skip: list[str],
        first: str | None,
        foreign: Iterable[str] = (),
    ) -> None:
        self.root = root
        #: What a whole run collects besides pytest's `testpaths`.
        self.extra_targets: list[str] = []
        self._first = first
        self._select = None if select is None else {entry.rstrip("/") for entry in select}
        self._skip = set(skip)
        self._foreign = set(foreign)
        self._ancestors_of_selected = {
            name for entry in select or [] for name in with_ancestors(entry)
        }

    def path_of(self, node: pytest.Item | pytest.Collector) -> str:
        # `path` came with pytest 7.
        path = getattr(node, "path", None) or getattr(node, "fspath")  # noqa: B009
        return os.path.relpath(str(path), self.root)

    def id_of(self, node: pytest.Item | pytest.Collector) -> str:
        _, separator, name = node.nodeid.partition("::")
        if getattr(node.config.option, "loadgroup", False):
            name = XDIST_GROUP.sub("", name)
        return self.path_of(node) + separator + name

    def includes(self, test_id: str) -> bool:
        names = with_ancestors(test_id)
        if not self._skip.isdisjoint(names) or not self._foreign.isdisjoint(names):
            return False
        return self._select is None or not self._select.isdisjoint(names)

    def depends_on(self, collector_id: str) -> bool:
        return collector_id in self._ancestors_of_selected or self.includes(collector_id)

    def _arguments(self, select: set[str]) -> list[str]:
        paths = set()
        for entry in select:
            path = entry.partition("::")[0]
            if not os.path.exists(self.root / path):
                continue
            # Pytest takes a bracket in an argument for the start of a parameter.
            if "[" in path:
                path = os.path.dirname(path.partition("[")[0])
            paths.add(str(self.root / path))
        return sorted(paths)

    def _with_extra_targets(self, config: pytest.Config) -> list[str]:
        start = config.invocation_params.dir
        targets = {os.path.relpath(start / it, self.root): it for it in config.args}
        for target in self.extra_targets:
            if (self.root / target.partition("::")[0]).exists():
                targets.setdefault(os.path.normpath(target), str(self.root / target))
        # Given a folder and a path inside it, some versions of pytest collect only the latter.
        return [
            argument
            for path, argument in targets.items()
            if (with_ancestors(path) - {path}).isdisjoint(targets)
        ]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        self._session = session
        if self._select is not None:
            session.config.args = self._arguments(self._select)
        elif self.extra_targets:
            session.config.args = self._with_extra_targets(session.config)

    def pytest_collectreport(self) -> None:
        # A file that no plugin collects, or one below a broken conftest.py, must not end the run.
        getattr(self._session, "_notfound", []).clear()

    # This filter runs last, so that the project's hooks see whole files as in a full run.
    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, Any, None]:
        yield
        items[:] = [item for item in items if self.includes(self.id_of(item))]
        items.sort(key=lambda item: self.path_of(item) != self._first)
