"""Asks live objects what can be called on them, and watches a program's calls."""

from __future__ import annotations

import importlib
import inspect
import re
import sys
from contextlib import contextmanager, suppress
from functools import reduce
from types import FrameType
from typing import Callable, ContextManager, Iterator

from codecraft_compare.core.literals import NotData, spell
from codecraft_compare.core.program import Program, parse
from codecraft_compare.core.records import Description, Entrance, Example, Exit, Run, Signature
from codecraft_compare.running.examples import Examples
from codecraft_compare.running.execution import Execution, Stage
from codecraft_compare.running.names import is_private
from codecraft_compare.running.probes import function_of, is_probe
from codecraft_compare.running.views import CODE

MOST_EXITS = 300
MOST_ARGUMENT = 2000
#: Special methods that only Python itself calls.
UNCALLED = (
    "__init__",
    "__new__",
    "__post_init__",
    "__del__",
    "__exit__",
    "__setstate__",
    "__getattr__",
)
DOTTED_NAME = re.compile(r"[\w.]+")


class Inspector:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._examples = Examples(stage.names)
        self._signatures: dict[object, Signature | None] = {}
        self._methods: dict[type, dict[str, Signature]] = {}

    def describe(self, program: Program, execution: Execution, description: Description) -> None:
        namespace = execution.namespace
        callees = {it.callee for text in program for it in parse(text).listings}
        for callee in sorted(filter(DOTTED_NAME.fullmatch, callees)):
            with suppress(Exception):
                signature = self._signature_of(eval(callee, namespace))
                if signature:
                    description.signatures[callee] = signature
        for name in (name for text in program for name in sorted(parse(text).binds)):
            value = namespace.get(name)
            if not isinstance(value, CODE) and self._stage.viewer.surface_of(type(value)).classes:
                description.methods[name] = self._methods_of(value)

        probes = self._stage.probes
        names = {it.number: it.name.rpartition(".")[2] for it in probes.probed}
        for number, arguments in probes.entries:
            for parameter, value in arguments.items():
                with suppress(NotData):
                    if len(source := spell(value)) <= MOST_ARGUMENT:
                        description.arguments.append((names[number], parameter, source))

    def _signature_of(self, function: object) -> Signature | None:
        # A bound method is a new object each time.
        key = (type(function), getattr(function, "__func__", function))
        if not isinstance(function, CODE):
            return self._examples.signature_of(function)
        if key not in self._signatures:
            self._signatures[key] = self._examples.signature_of(function)
        return self._signatures[key]

    def _methods_of(self, value: object) -> dict[str, Signature]:
        kind = type(value)
        if kind not in self._methods:
            classes = self._stage.viewer.surface_of(kind).classes
            members = (item for each in classes for item in vars(each).items())
            self._methods[kind] = {}
            for name, member in members:
                if inspect.isfunction(member) and not is_private(name) and name not in UNCALLED:
                    signature = self._examples.signature_of(getattr(value, name, None))
                    self._methods[kind].setdefault(name, signature or Signature(()))
        return self._methods[kind]

    def entrance(self, module: str, name: str) -> Entrance | None:
        """Nothing for a private function, or one that cannot be imported."""
        with suppress(Exception, SystemExit):
            *outer, own_name = name.split(".")
            owner: object = reduce(getattr, outer, importlib.import_module(module))
            if is_private(name):
                return None
            if isinstance(owner, type):
                return self._member(owner, own_name)
            # A module's `__getattr__` is for Python to call.
            return None if own_name in UNCALLED else self._function(owner, own_name)
        return None

    def _function(self, owner: object, name: str) -> Entrance | None:
        function = getattr(owner, name)
        callee = self._stage.names.find(function)
        return callee and Entrance(name, callee, self._examples.signature_of(function))

    def _member(self, kind: type, name: str) -> Entrance | None:
        owner = self._stage.names.find(kind)
        if owner is None:
            return None
        maker = Entrance(kind.__name__, owner, self._examples.signature_of(kind))
        if name in ("__init__", "__new__", "__post_init__"):
            return maker
        member = getattr(kind, name)
        signature = self._examples.signature_of(member) if callable(member) else None
        if isinstance(inspect.getattr_static(kind, name), (staticmethod, classmethod)):
            return Entrance(name, Example(f"{owner.source}.{name}", owner.imports), signature)
        bound = signature and signature._replace(parameters=signature.parameters[1:])
        return Entrance(name, Example(name), bound, maker)


@contextmanager
def profiling(listener: Callable[[FrameType, str, object], None]) -> Iterator[None]:
    sys.setprofile(listener)
    try:
        yield
    finally:
        sys.setprofile(None)


def counting_calls(description: Description) -> ContextManager[None]:
    """A measure of cost that, unlike time, is the same in every run."""

    def listen(_frame: FrameType, event: str, _argument: object) -> None:
        description.calls += event == "call"

    return profiling(listen)


def noting_exits(run: Run) -> ContextManager[None]:
    """The first probed function to end differently on the two sides is where they part."""

    def listen(frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if event != "return" or "__entry__" not in code.co_names or len(run.exits) >= MOST_EXITS:
            return
        probe = next(each for each in code.co_consts if is_probe(each))
        receiver = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        run.exits.append(Exit(function_of(probe), sketch(result), sketch_state(receiver)))

    return profiling(listen)


def sketch(value: object) -> str:
    try:
        return spell(value, lambda each: type(each).__name__)
    except NotData:
        return type(value).__name__


def sketch_state(receiver: object) -> dict[str, str]:
    with suppress(Exception):
        fields = dict(object.__getattribute__(receiver, "__dict__"))
        return {name: sketch(value) for name, value in fields.items()}
    return {}
