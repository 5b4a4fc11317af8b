"""Runs one program in this process, and records all that a test could have observed."""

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

from ..core.program import END, FIXTURES, Program, is_with_header, parse_node
from ..core.records import (
    ENDING,
    HANGS,
    MESSAGE,
    PRINTED,
    RAISES,
    RETURNS,
    VALUE,
    ProjectSetup,
    Run,
    RunOptions,
)
from .coverage_features import branch_features, shape_features
from .describe_exception import PROGRAM_FILE, describe_failure
from .import_names import ImportNames
from .observe_values import Viewer
from .probes import Probes, function_of
from .public_members import PROGRAM_MODULE
from .resource_limits import Hang, time_limit
from .side_effect_guard import ForbiddenEffect, SideEffectGuard
from .web_frameworks import lacks_setup

MAX_REPR_LENGTH = 2000
MAX_TEXTS = 8
#: A tight loop hits millions of probes a second, and a copy of them all may not fit in memory.
MAX_HASHED_STEPS = 100_000
#: After this many steps, a `MemoryError` comes from our own list of them, and means a hang.
ENDLESS_STEPS = 10_000_000
HASHED_TYPES = (str, bytes, int, bool, float)
ENTERED = "__entered__"


@lru_cache(maxsize=4000)
def compile_statement(text: str) -> CodeType:
    if not is_with_header(text):
        with suppress(SyntaxError):
            return compile(text, PROGRAM_FILE, "eval", dont_inherit=True)
        return compile(text, PROGRAM_FILE, "exec", dont_inherit=True)
    header = cast(ast.With, parse_node(text))
    (item,) = header.items
    target = f"{ast.unparse(item.optional_vars)} = " if item.optional_vars else "_ = "
    return compile_statement(f"{target}{ENTERED}({ast.unparse(item.context_expr)})")


class WorkerContext:
    def __init__(
        self, setup: ProjectSetup, scratch: str, probes: Probes, guard: SideEffectGuard
    ) -> None:
        self.root = setup.root
        self.wall_scale = setup.wall_scale
        self.scratch = scratch
        self.probes = probes
        self.guard = guard
        self.names = ImportNames(self.root)
        self.viewer = Viewer(self.names, os.path.dirname(self.root))


class Execution:
    def __init__(self, context: WorkerContext, program: Program, options: RunOptions) -> None:
        self.run = Run()
        self.namespace: dict[str, object] = {"__name__": PROGRAM_MODULE, ENTERED: self._enter}
        self._context = context
        self._program = program
        self._options = options
        self._open_blocks: list[ExitStack] = []
        self._output = io.BytesIO()
        self._index = 0

    def execute(self, afterwards: Callable[[], None]) -> Run:
        """`afterwards` may look at the variables, within the same limits."""
        context, run = self._context, self.run
        context.probes.clear()
        context.viewer.in_progress = None
        random.seed(self._options.random_seed)
        try:
            with context.guard, time_limit(self._options, context.wall_scale), self._redirect_io():
                if run.info:
                    # The set-up is not counted, since its calls depend on the environment.
                    run.info.calls = 0
                for text in self._program:
                    self._step(text)
                    self._index += 1
                self._view_variables()
                afterwards()
        except Hang:
            view = context.viewer.in_progress or ENDING
            run.observed[self._index, view] = HANGS
            run.timed_out = True
        except (ForbiddenEffect, Exception):
            run.is_invalid = True
        self._record_probes()
        self._record_values()
        run.is_invalid = run.is_invalid or context.guard.has_refused
        return run

    @contextmanager
    def _redirect_io(self) -> Iterator[None]:
        streams = sys.stdin, sys.stdout, sys.stderr
        # The wrapper is kept in a field, because it closes its buffer when it is collected.
        self._stdout = io.TextIOWrapper(self._output, "utf-8", newline="", write_through=True)
        sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(), "utf-8"), self._stdout
        with ExitStack() as cleanup:
            if any("tmp_path" in text for text in self._program):
                self.namespace["tmp_path"] = Path(self._context.scratch, "tmp_path")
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
        if is_with_header(text):
            self._open_blocks.append(ExitStack())
        return eval(compile_statement(text), self.namespace)

    def _step(self, text: str) -> None:
        context, index, observed = self._context, self._index, self.run.observed
        try:
            value = self._evaluate(text)
        except (Hang, ForbiddenEffect):
            raise
        except MemoryError:
            if len(context.probes.passed) > ENDLESS_STEPS:
                raise Hang from None
            raise
        except BaseException as error:
            if lacks_setup(error):
                raise ForbiddenEffect("a service or a context of the tests") from None
            failure = describe_failure(error, context.root, context.names)
            self.run.failures[index] = failure
            observed[index, ENDING] = RAISES + failure.name
            if failure.is_deliberate and context.viewer.is_portable(failure.message):
                observed[index, MESSAGE] = repr(failure.message)
        else:
            observed[index, ENDING] = RETURNS
            if not text.startswith(("import ", "from ")):
                observed.update(((index, view), it) for view, it in self._views(value, VALUE))
            if self._options.records_reprs:
                with suppress(Exception):
                    self.run.reprs[index] = repr(value)[:MAX_REPR_LENGTH]
        self._record_output()
        self._record_probes()

    def _views(self, value: object, expression: str) -> Iterator[tuple[str, str]]:
        passed = self._context.probes.passed
        steps = len(passed)
        for view, text in self._context.viewer.views(value, expression, self._options.views):
            # A generator, a coroutine or a property runs only when it is observed.
            if len(passed) > steps and text.startswith(RAISES):
                self.run.failed_views.add(self._index)
            steps = len(passed)
            yield view, text

    def _view_variables(self) -> None:
        for name, value in list(self.namespace.items()):
            if not name.startswith("_") and name not in FIXTURES and not self._is_imported(name):
                views = self._views(value, name)
                self.run.observed.update(((self._index, view), text) for view, text in views)

    def _is_imported(self, name: str) -> bool:
        imports = (text for text in self._program if text.startswith(("import ", "from ")))
        return any(text.endswith(f" {name}") for text in imports)

    def _record_output(self) -> None:
        printed = repr(self._output.getvalue().decode("utf-8", "replace"))
        self._output.seek(0)
        self._output.truncate()
        if printed == "''" or self._context.viewer.is_portable(printed):
            self.run.observed[self._index, PRINTED] = printed

    def _record_probes(self) -> None:
        passed = self._context.probes.passed
        if passed:
            self.run.probes[self._index] = frozenset(passed)
            self.run.features |= branch_features(passed)
            self.run.steps += len(passed)
            self.run.path_hash = hash((self.run.path_hash, *passed[:MAX_HASHED_STEPS]))
            passed.clear()

    def _record_values(self) -> None:
        probes, run = self._context.probes, self.run
        for number, arguments in probes.entries:
            run.features |= shape_features(number, arguments)
        for probe, variables in probes.value_reads:
            run.value_reads |= shape_features(probe, variables)
            given = ((name, type(it).__name__) for name, it in variables.items() if it is not None)
            run.read_types.update((function_of(probe), *each) for each in given)
        values = [it for _, each in (*probes.value_reads, *probes.entries) for it in each.values()]
        texts = dict.fromkeys(value for value in values if type(value) is str and value.strip())
        run.texts = list(texts)[:MAX_TEXTS]
        # A `nan` is left out, because its hash is its address.
        scalars = [it for it in values if type(it) in HASHED_TYPES and it == it]
        run.path_hash = hash((run.path_hash, *scalars))
