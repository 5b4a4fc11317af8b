"""Runs one program in this process, and notes all that a test could have seen of it."""

from __future__ import annotations

import ast
import io
import os
import random
import sys
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType
from typing import Callable, Iterator, cast

from codecraft_compare.core.program import END, FIXTURES, Program, is_header, syntax_of
from codecraft_compare.core.records import (
    ENDING,
    HANGS,
    MESSAGE,
    PRINTED,
    RAISES,
    RETURNS,
    VALUE,
    Manner,
    Run,
)
from codecraft_compare.running.failures import PROGRAM_FILE, describe_failure
from codecraft_compare.running.features import branch_features, shape_features
from codecraft_compare.running.guard import Guard, Refused
from codecraft_compare.running.limits import Hang, time_limit
from codecraft_compare.running.names import Names
from codecraft_compare.running.probes import Probes
from codecraft_compare.running.surface import PROGRAM_MODULE
from codecraft_compare.running.views import Viewer

MOST_SHOWN = 2000
MOST_TEXTS = 8
#: A tight loop passes millions of probes a second, and a copy of them all may not fit in memory.
MOST_COURSE_STEPS = 100_000
#: After so many steps, it is our own record of them that has used the memory up.
ENDLESS_STEPS = 10_000_000
HASHED = (str, bytes, int, bool, float)
ENTERED = "__entered__"


@lru_cache(maxsize=4000)
def compile_statement(text: str) -> CodeType:
    if not is_header(text):
        with suppress(SyntaxError):
            return compile(text, PROGRAM_FILE, "eval", dont_inherit=True)
        return compile(text, PROGRAM_FILE, "exec", dont_inherit=True)
    header = cast(ast.With, syntax_of(text))
    (item,) = header.items
    target = f"{ast.unparse(item.optional_vars)} = " if item.optional_vars else "_ = "
    return compile_statement(f"{target}{ENTERED}({ast.unparse(item.context_expr)})")


class Stage:
    """What every program of a worker shares."""

    def __init__(self, root: str, scratch: str, probes: Probes, guard: Guard) -> None:
        self.root = root
        self.scratch = scratch
        self.probes = probes
        self.guard = guard
        self.names = Names(root)
        self.viewer = Viewer(self.names, os.path.dirname(root))


class Execution:
    def __init__(self, stage: Stage, program: Program, manner: Manner) -> None:
        self.run = Run()
        self.namespace: dict[str, object] = {"__name__": PROGRAM_MODULE, ENTERED: self._enter}
        self._stage = stage
        self._program = program
        self._manner = manner
        self._open_blocks: list[ExitStack] = []
        self._output = io.BytesIO()
        self._index = 0

    def perform(self, afterwards: Callable[[], None]) -> Run:
        """`afterwards` may look at the variables, within the same limits."""
        stage, run = self._stage, self.run
        stage.probes.clear()
        stage.viewer.in_progress = None
        random.seed(self._manner.random_seed)
        try:
            with stage.guard, time_limit(self._manner), self._surroundings():
                for text in self._program:
                    self._step(text)
                    self._index += 1
                self._view_variables()
                afterwards()
        except Hang:
            view = stage.viewer.in_progress or ENDING
            run.seen[self._index, view] = HANGS
            run.is_cut_short = True
        except (Refused, Exception):
            run.is_void = True
        self._note_probes()
        self._note_values()
        run.is_void = run.is_void or stage.guard.has_refused
        return run

    @contextmanager
    def _surroundings(self) -> Iterator[None]:
        streams = sys.stdin, sys.stdout, sys.stderr
        # Kept, because a wrapper closes its buffer when it is collected.
        self._stdout = io.TextIOWrapper(self._output, "utf-8", newline="", write_through=True)
        sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(), "utf-8"), self._stdout
        with ExitStack() as cleanup:
            if any("tmp_path" in text for text in self._program):
                self.namespace["tmp_path"] = Path(self._stage.scratch, "tmp_path")
            if any("monkeypatch" in text for text in self._program):
                import pytest

                self.namespace["monkeypatch"] = cleanup.enter_context(pytest.MonkeyPatch.context())
            try:
                yield
            finally:
                while self._open_blocks:
                    with suppress(Exception):
                        self._open_blocks.pop().close()
                sys.stdin, sys.stdout, sys.stderr = streams

    def _enter(self, manager: AbstractContextManager[object]) -> object:
        return self._open_blocks[-1].enter_context(manager)

    def _evaluate(self, text: str) -> object:
        if text == END:
            if self._open_blocks:
                self._open_blocks.pop().close()
            return None
        if is_header(text):
            self._open_blocks.append(ExitStack())
        return eval(compile_statement(text), self.namespace)

    def _step(self, text: str) -> None:
        stage, index, seen = self._stage, self._index, self.run.seen
        try:
            value = self._evaluate(text)
        except (Hang, Refused):
            raise
        except MemoryError:
            if len(stage.probes.passed) > ENDLESS_STEPS:
                raise Hang from None
            raise
        except BaseException as error:
            failure = self.run.failures[index] = describe_failure(error, stage.root, stage.names)
            seen[index, ENDING] = RAISES + failure.name
            if failure.is_deliberate and stage.viewer.is_portable(failure.message):
                seen[index, MESSAGE] = repr(failure.message)
        else:
            seen[index, ENDING] = RETURNS
            if not text.startswith(("import ", "from ")):
                seen.update(((index, view), it) for view, it in self._views(value, VALUE))
            if self._manner.shows:
                with suppress(Exception):
                    self.run.shown[index] = repr(value)[:MOST_SHOWN]
        self._note_output()
        self._note_probes()

    def _views(self, value: object, expression: str) -> Iterator[tuple[str, str]]:
        passed = self._stage.probes.passed
        steps = len(passed)
        for view, text in self._stage.viewer.views(value, expression, self._manner.views):
            # A generator, a coroutine or a property runs only now.
            if len(passed) > steps and text.startswith(RAISES):
                self.run.failed_views.add(self._index)
            steps = len(passed)
            yield view, text

    def _view_variables(self) -> None:
        for name, value in list(self.namespace.items()):
            if not name.startswith("_") and name not in FIXTURES and not self._is_imported(name):
                views = self._views(value, name)
                self.run.seen.update(((self._index, view), text) for view, text in views)

    def _is_imported(self, name: str) -> bool:
        imports = (text for text in self._program if text.startswith(("import ", "from ")))
        return any(text.endswith(f" {name}") for text in imports)

    def _note_output(self) -> None:
        printed = repr(self._output.getvalue().decode("utf-8", "replace"))
        self._output.seek(0)
        self._output.truncate()
        if printed == "''" or self._stage.viewer.is_portable(printed):
            self.run.seen[self._index, PRINTED] = printed

    def _note_probes(self) -> None:
        passed = self._stage.probes.passed
        if passed:
            self.run.probes[self._index] = frozenset(passed)
            self.run.features |= branch_features(passed)
            self.run.steps += len(passed)
            self.run.course = hash((self.run.course, *passed[:MOST_COURSE_STEPS]))
            passed.clear()

    def _note_values(self) -> None:
        probes, run = self._stage.probes, self.run
        for number, arguments in probes.entries:
            run.features |= shape_features(number, arguments)
        for probe, variables in probes.readings:
            run.readings |= shape_features(probe, variables)
        values = [it for _, each in (*probes.readings, *probes.entries) for it in each.values()]
        texts = dict.fromkeys(value for value in values if type(value) is str and value.strip())
        run.texts = list(texts)[:MOST_TEXTS]
        run.course = hash((run.course, *(it for it in values if type(it) in HASHED)))
