"""Records each outermost use of other code by the rewritten test code as a step."""

from __future__ import annotations

import asyncio
import re
import sys
import threading
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from types import ModuleType
from typing import Awaitable, Callable, ContextManager, Iterator

from ..core.literals import CONTAINERS, SCALARS, NotData
from ..core.program import END
from ..running.import_hook import file_of, path_in
from ..running.import_names import ImportNames
from ..running.probes import Probes
from .instrument_tests import Definition
from .object_origins import ObjectOrigins, Source, Step

MAX_STEPS = 1500
DATA_MODULES = ("posixpath", "genericpath", "json", "glob")
FRAMEWORKS = ("_pytest", "pytest", "unittest.case")
COMPARISONS = {"assertEqual": "_0 == _1", "assertNotEqual": "_0 != _1", "assertIn": "_0 in _1"}
#: These call a callable that they are given. The number is that argument's position.
CALLERS = {"raises": 1, "assertRaises": 1, "assertRaisesRegex": 2, "warns": 1}
Function = Callable[..., object]
OPERAND = re.compile(r"(?<![\w.])_(\d+)\b")


@lru_cache(maxsize=None)
def function_for(body: str, arity: int) -> Function:
    namespace: dict[str, Function] = {}
    exec(f"def operation({', '.join(f'_{at}' for at in range(arity))}): {body}", namespace)
    return namespace["operation"]


class StepRecorder:
    def __init__(self, root: str, is_test: Callable[[str], bool], probes: Probes) -> None:
        self.definitions: list[Definition] = []
        self.origins = ObjectOrigins(root, ImportNames(root, is_test))
        self.steps: list[Step] = []
        self.is_in_setup = True
        self._root = root
        self._is_test = is_test
        self._probes = probes
        self._thread = threading.get_ident()
        self._depth = 0

    def take_steps(self) -> list[Step]:
        self._attach_probes()
        steps, self.steps = self.steps, []
        return steps

    def _is_recording(self) -> bool:
        """False while the project calls back into the tests."""
        has_room = self.is_in_setup or len(self.steps) < MAX_STEPS
        return self._depth == 0 and has_room and threading.get_ident() == self._thread

    def _is_plain(self, value: object) -> bool:
        return type(value) in (*SCALARS, *CONTAINERS) and not self.origins.knows(value)

    def _attach_probes(self) -> None:
        """Gives the last step the probes hit since, as code also runs when a result is printed."""
        passed = self._probes.passed
        if passed and self.steps:
            self.steps[-1].probes |= frozenset(passed)
        passed.clear()

    def _add(self, step: Step) -> Step:
        self._attach_probes()
        self.steps.append(step)
        if self.is_in_setup and step.is_effect:
            for earlier in step.source.steps:
                earlier.setup_steps.append(step)
        return step

    def _write(
        self,
        template: str,
        operands: tuple[object, ...],
        *,
        is_effect: bool = False,
        is_header: bool = False,
    ) -> Step | None:
        source = Source()
        self._depth += 1
        try:
            texts = [self.origins.source_for(operand, source) for operand in operands]
        except (NotData, RecursionError):
            return None
        finally:
            self._depth -= 1
        source.text = OPERAND.sub(lambda match: f"({texts[int(match[1])]})", template)
        return self._add(Step(source, is_effect=is_effect, is_header=is_header))

    def _run_step(self, step: Step | None, action: Callable[[], object]) -> object:
        if step is None:
            # The action cannot be replayed, but the test code it calls may be, as in `asyncio.run`.
            self._attach_probes()
            try:
                return action()
            finally:
                self._probes.passed.clear()
        self._depth += 1
        try:
            result = action()
        finally:
            self._depth -= 1
            self._attach_probes()
        self._remember(result, step)
        return result

    def _remember(self, result: object, step: Step) -> None:
        step.hint = type(result).__name__
        self.origins.remember(result, step.result())

    def call(
        self, is_discarded: bool, function: Function, /, *args: object, **kwargs: object
    ) -> object:
        if not self._is_recording() or self._is_test_function(function):
            return function(*args, **kwargs)
        if str(getattr(function, "__module__", "")).startswith(FRAMEWORKS):
            return self._call_framework(function, args, kwargs)
        if self._is_data_loading(function, args):
            return function(*args, **kwargs)
        step = self._write_call("_0", function, args, kwargs, is_discarded)
        return self._run_step(step, partial(function, *args, **kwargs))

    def call_method(
        self, is_discarded: bool, owner: object, name: str, /, *args: object, **kwargs: object
    ) -> object:
        function = getattr(owner, name)
        is_skipped = not self._is_recording() or self._is_plain(owner)
        if is_skipped or self._is_data_loading(function, args):
            return function(*args, **kwargs)
        step = None
        # `isinstance` would wake a lazy object, such as Django's settings before they are set.
        is_module = issubclass(type(owner), ModuleType)
        if not (is_module and isinstance(owner, ModuleType) and self._is_imported_by_name(owner)):
            step = self._write_call(f"_0.{name}", owner, args, kwargs, is_discarded)
        if step is None:
            return self.call(is_discarded, function, *args, **kwargs)
        return self._run_step(step, partial(function, *args, **kwargs))

    def _is_data_loading(self, function: object, args: tuple[object, ...]) -> bool:
        """Finding and reading test data is skipped: it gives plain data, in thousands of calls."""
        is_reading = function is open and self.is_in_setup
        is_listed = is_reading or getattr(function, "__module__", None) in DATA_MODULES
        return is_listed and all(map(self._is_plain, args))

    def _is_imported_by_name(self, module: ModuleType) -> bool:
        """True for pytest and the project. Other functions are called through their module."""
        return module.__name__ == "pytest" or bool(path_in(self._root, file_of(module)))

    def _write_call(
        self,
        callee: str,
        first: object,
        args: tuple[object, ...],
        kwargs: dict[str, object],
        is_effect: bool,
    ) -> Step | None:
        if not all(map(str.isidentifier, kwargs)):
            return self._write(f"{callee}(*_1, **_2)", (first, args, kwargs), is_effect=is_effect)
        names = [*([""] * len(args)), *(f"{keyword}=" for keyword in kwargs)]
        item_list = ", ".join(f"{name}_{at}" for at, name in enumerate(names, start=1))
        operands = (first, *args, *kwargs.values())
        return self._write(f"{callee}({item_list})", operands, is_effect=is_effect)

    def _is_test_function(self, function: object) -> bool:
        code = getattr(getattr(function, "__func__", function), "__code__", None)
        path = path_in(self._root, getattr(code, "co_filename", None))
        return path is not None and self._is_test(path)

    def _call_framework(
        self, function: Function, args: tuple[object, ...], kwargs: dict[str, object]
    ) -> object:
        name = getattr(function, "__name__", "")
        if name in COMPARISONS and len(args) >= 2:
            with suppress(Exception):
                self.evaluate(COMPARISONS[name], *args[:2])
        at = CALLERS.get(name, len(args))
        called = args[at] if at < len(args) else None
        if callable(called):
            args = (*args[:at], partial(self.call, False, called), *args[at + 1 :])
        return function(*args, **kwargs)

    def _operate(
        self, template: str, body: str, operands: tuple[object, ...], *, is_effect: bool = False
    ) -> object:
        action = partial(function_for(body, len(operands)), *operands)
        if not self._is_recording() or all(map(self._is_plain, operands)):
            return action()
        return self._run_step(self._write(template, operands, is_effect=is_effect), action)

    def evaluate(self, template: str, *operands: object) -> object:
        if not isinstance(operands[0], ModuleType) or not template.startswith("_0."):
            return self._operate(template, f"return {template}", operands)
        value = function_for(f"return {template}", 1)(operands[0])
        if not callable(value) and not isinstance(value, ModuleType):
            source = Source()
            with suppress(NotData):
                source.text = self.origins.source_for(operands[0], source) + template[2:]
                self.origins.remember(value, source)
        return value

    def execute(self, template: str, *operands: object) -> None:
        self._operate(template, template, operands, is_effect=True)

    def update(self, operator: str, left: object, right: object) -> object:
        body = f"_0 {operator}= _1; return _0"
        written = len(self.steps)
        result = self._operate(f"_0 {operator} _1", body, (left, right))
        if result is left and len(self.steps) > written:
            step = self.steps[-1]
            step.source.text = step.source.text.replace(f") {operator} (", f") {operator}= (", 1)
        return result

    def define(self, number: int, value: object) -> object:
        if not self._is_recording():
            return value
        definition, frame = self.definitions[number], sys._getframe(1)
        nearby, module = frame.f_locals, frame.f_globals
        own = {name: nearby[name] for name in definition.free_names if name in nearby}
        repeat = partial(
            self.origins.repeat, definition, lambda name: own[name] if name in own else module[name]
        )
        if not definition.is_decorated:
            self.origins.remember(value, repeat)
            return value
        # A decorator may register the function, so it counts even if it is never named.
        source = repeat()
        source.steps[0].is_effect = True
        self._add(source.steps[0])
        self.origins.remember(value, source)
        return value

    async def wait_for(self, awaitable: Awaitable[object]) -> object:
        is_recorded = self._is_recording() and self.origins.knows(awaitable)
        step = self._write("_0.run(_1)", (asyncio, awaitable)) if is_recorded else None
        result = await awaitable
        if step:
            self._attach_probes()
            self._remember(result, step)
        return result

    def enter(self, manager: ContextManager[object]) -> object:
        is_recorded = self._is_recording() and self.origins.knows(manager)
        return self._block(manager) if is_recorded else manager

    @contextmanager
    def _block(self, manager: ContextManager[object]) -> Iterator[object]:
        step = self._write("_0", (manager,), is_header=True, is_effect=True)
        try:
            with manager as value:
                if step:
                    self._remember(value, step)
                yield value
        finally:
            self._add(Step(Source(END)))

    def iterate(self, items: object) -> object:
        if not self._is_recording() or type(items) in CONTAINERS or not self.origins.knows(items):
            return items
        return self._items(self.call(False, iter, items))

    def _items(self, iterator: object) -> Iterator[object]:
        while True:
            try:
                item = self.call(False, next, iterator)
            except StopIteration:
                return
            yield item
