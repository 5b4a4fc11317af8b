"""Finds out what can be called on live objects, and profiles a program's calls."""

from __future__ import annotations

import importlib
import inspect
import re
import sys
from contextlib import contextmanager, suppress
from functools import reduce
from types import FrameType
from typing import Callable, ContextManager, Iterator

from ..core.literals import NotData, to_source
from ..core.program import Program, parse
from ..core.records import CallTarget, Example, FunctionExit, Run, SeedInfo, Signature
from .import_names import is_private
from .observe_values import CODE
from .probes import function_of, is_probe
from .read_signatures import SignatureReader
from .run_program import Execution, WorkerContext

MAX_EXITS = 300
MAX_ARGUMENT_LENGTH = 2000
CONSTRUCTORS = ("__init__", "__new__", "__post_init__")
#: Special methods that only Python itself calls.
IMPLICIT_METHODS = (*CONSTRUCTORS, "__del__", "__exit__", "__setstate__", "__getattr__")
DOTTED_NAME = re.compile(r"[\w.]+")


class Inspector:
    def __init__(self, context: WorkerContext) -> None:
        self._context = context
        self._reader = SignatureReader(context.names)
        self._signatures: dict[object, Signature | None] = {}
        self._methods: dict[type, dict[str, Signature]] = {}

    def describe(self, program: Program, execution: Execution, info: SeedInfo) -> None:
        namespace, viewer = execution.namespace, self._context.viewer
        callees = {it.callee for text in program for it in parse(text).item_lists}
        for callee in sorted(filter(DOTTED_NAME.fullmatch, callees)):
            with suppress(Exception):
                signature = self._signature_of(eval(callee, namespace))
                if signature:
                    info.signatures[callee] = signature
        for name in (name for text in program for name in sorted(parse(text).binds)):
            value = namespace.get(name)
            if not isinstance(value, CODE) and viewer.public_members(type(value)).classes:
                info.methods[name] = self._methods_of(value)

        probes = self._context.probes
        names = {it.number: it.name.rpartition(".")[2] for it in probes.probed}
        for number, arguments in probes.entries:
            for parameter, value in arguments.items():
                with suppress(NotData):
                    if len(source := to_source(value)) <= MAX_ARGUMENT_LENGTH:
                        info.arguments.append((names[number], parameter, source))

    def _signature_of(self, function: object) -> Signature | None:
        # The cache key is the underlying function, since a bound method is new each time.
        key = (type(function), getattr(function, "__func__", function))
        if not isinstance(function, CODE):
            return self._reader.signature_of(function)
        if key not in self._signatures:
            self._signatures[key] = self._reader.signature_of(function)
        return self._signatures[key]

    def _methods_of(self, value: object) -> dict[str, Signature]:
        kind = type(value)
        if kind not in self._methods:
            classes = self._context.viewer.public_members(kind).classes
            members = (item for each in classes for item in vars(each).items())
            self._methods[kind] = {}
            for name, member in members:
                is_method = inspect.isfunction(member)
                if is_method and not is_private(name) and name not in IMPLICIT_METHODS:
                    signature = self._reader.signature_of(getattr(value, name, None))
                    self._methods[kind].setdefault(name, signature or Signature(()))
        return self._methods[kind]

    def call_target(self, module: str, name: str) -> CallTarget | None:
        """Returns `None` for a private function, or one that cannot be imported."""
        with suppress(Exception, SystemExit):
            *outer, own_name = name.split(".")
            owner: object = reduce(getattr, outer, importlib.import_module(module))
            if is_private(name):
                return None
            if isinstance(owner, type):
                return self._member(owner, own_name)
            # Only Python itself calls a module's `__getattr__`.
            return None if own_name in IMPLICIT_METHODS else self._function(owner, own_name)
        return None

    def _function(self, owner: object, name: str) -> CallTarget | None:
        function = getattr(owner, name)
        callee = self._context.names.find(function)
        return callee and CallTarget(name, callee, self._reader.signature_of(function))

    def _member(self, kind: type, name: str) -> CallTarget | None:
        owner = self._context.names.find(kind)
        if owner is None:
            return None
        constructor = CallTarget(kind.__name__, owner, self._reader.signature_of(kind))
        if name in CONSTRUCTORS:
            return constructor
        member = getattr(kind, name)
        signature = self._reader.signature_of(member) if callable(member) else None
        if isinstance(inspect.getattr_static(kind, name), (staticmethod, classmethod)):
            return CallTarget(name, Example(f"{owner.source}.{name}", owner.imports), signature)
        bound = signature and signature._replace(parameters=signature.parameters[1:])
        return CallTarget(name, Example(name), bound, constructor)


@contextmanager
def profiling(listener: Callable[[FrameType, str, object], None]) -> Iterator[None]:
    sys.setprofile(listener)
    try:
        yield
    finally:
        sys.setprofile(None)


def counting_calls(info: SeedInfo) -> ContextManager[None]:
    """Counts calls as a measure of cost that, unlike time, is the same in every run."""

    def listen(_frame: FrameType, event: str, _argument: object) -> None:
        info.calls += event == "call"

    return profiling(listen)


def recording_exits(run: Run) -> ContextManager[None]:
    """Records how each probed function ends, to find the first one in which the sides diverge."""

    def listen(frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if event != "return" or "__entry__" not in code.co_names or len(run.exits) >= MAX_EXITS:
            return
        probe = next(each for each in code.co_consts if is_probe(each))
        receiver = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        state = summarize_fields(receiver)
        run.exits.append(FunctionExit(function_of(probe), summarize(result), state))

    return profiling(listen)


def summarize(value: object) -> str:
    try:
        return to_source(value, lambda each: type(each).__name__)
    except NotData:
        return type(value).__name__


def summarize_fields(receiver: object) -> dict[str, str]:
    with suppress(Exception):
        fields = dict(object.__getattribute__(receiver, "__dict__"))
        return {name: summarize(value) for name, value in fields.items()}
    return {}
