"""Generates calls that no test makes, with arguments from the pool, annotations and defaults."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from ..core.literals import NotData, from_source, to_source
from ..core.program import Program, with_imports
from ..core.records import CallTarget, Example, Parameter, Signature
from ..seeds.write_script import variable_for
from .argument_pool import ArgumentPool
from .mutate_values import MIXED_VALUES, ValueMutator

BUILT_INS = ("len", "str", "repr", "bool", "int", "float", "abs", "reversed", "next")
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%"}
SIGNS = {**COMPARISONS, **ARITHMETIC, "and": "&", "or": "|", "xor": "^"}
#: How a user calls a special method: `{0}` is the receiver.
OPERATORS = {
    "__call__": "{0}({1})",
    "__getitem__": "{0}[{1}]",
    "__setitem__": "{0}[{1}] = {2}",
    "__delitem__": "del {0}[{1}]",
    "__contains__": "{1} in {0}",
    "__iter__": "list({0})",
    "__neg__": "-{0}",
    **{f"__{name}__": name + "({0})" for name in BUILT_INS},
    **{f"__{name}__": "{0} " + sign + " {1}" for name, sign in SIGNS.items()},
}
GUESSES = (
    *MIXED_VALUES,
    0,
    1,
    2,
    3,
    10,
    2.5,
    "a b",
    "1",
    [1, 2, 3],
    ["a", "b"],
    {"a": 1},
    [{"a": 1}],
)


def is_restricted(parameter: Parameter, value: object) -> bool:
    """Whether only certain values of this type are allowed, so that a mutated one is not legal."""
    if isinstance(value, str) and parameter.has_format:
        return True
    return any(example.certainty == "exact" for example in parameter.examples)


def fits_annotation(value: object, parameter: Parameter) -> bool:
    """Filters the pool by type, since it mixes the arguments of functions with the same name."""
    allowed = {float, int} if any("." in it.source for it in parameter.examples) else set()
    for example in parameter.examples:
        with suppress(NotData):
            allowed.add(type(from_source(example.source)))
    return not parameter.is_typed or type(value) in allowed


class CallGenerator:
    def __init__(self, random: Random, pool: ArgumentPool, values: ValueMutator) -> None:
        self._random = random
        self._pool = pool
        self._values = values

    def argument(self, callee: str, parameter: Parameter, position: int = -1) -> Example:
        random = self._random
        known = [
            *self._pool.arguments_of(callee, parameter.name),
            *self._pool.arguments_of(callee, position),
        ]
        known = [value for value in known if fits_annotation(value, parameter)]
        examples = [it for it in parameter.examples if it.source != "None" or random.random() < 0.3]
        examples += self._pool.objects_of(callee, parameter.name)
        if examples and (not known or random.random() < 0.5):
            return self._varied(random.choice(examples), parameter)
        if known and (any(it is not None for it in known) or random.random() < 0.3):
            return self._varied(Example(to_source(random.choice(known))), parameter)
        self._values.has_guessed = True
        same_named = self._pool.values_by_name(parameter.name)
        guess = random.choice(same_named if same_named and random.random() < 0.6 else GUESSES)
        return self._varied(Example(to_source(guess)), parameter)

    def _varied(self, example: Example, parameter: Parameter) -> Example:
        self._values.has_guessed |= example.certainty == "guess"
        try:
            value = from_source(example.source)
        except NotData:
            return example
        is_kept = value is None or is_restricted(parameter, value) or self._random.random() < 0.5
        if is_kept:
            return example
        was_guessed, self._values.has_guessed = self._values.has_guessed, False
        mutated = Example(to_source(self._values.mutate(value)))
        if self._values.has_guessed and parameter.is_typed:
            self._values.has_guessed = was_guessed
            return example
        self._values.has_guessed |= was_guessed
        return mutated

    def _arguments(self, callee: str, signature: Signature) -> list[Example]:
        arguments = []
        for position, parameter in enumerate(signature.parameters):
            if parameter.is_required:
                source, imports, _ = self.argument(callee, parameter, position)
                keyword = "" if parameter.is_positional else f"{parameter.name}="
                arguments.append(Example(keyword + source, imports))
        if signature.variadic and all(
            it.is_required for it in signature.parameters if it.is_positional
        ):
            extras = [
                self.argument(callee, signature.variadic) for _ in range(self._random.randrange(3))
            ]
            at = sum(parameter.is_positional for parameter in signature.parameters)
            arguments[at:at] = extras
        return arguments

    def method_call(self, receiver: str, name: str, signature: Signature | None) -> Example:
        """A `signature` of `None` means a property."""
        if signature is None:
            return Example(f"{receiver}.{name}")
        arguments = self._arguments(name, signature)
        sources = [argument.source for argument in arguments]
        imports = tuple(text for argument in arguments for text in argument.imports)
        template = OPERATORS.get(name, "")
        if template and template.count("{") == len(sources) + 1:
            is_binary = name.strip("_") in SIGNS and self._random.random() < 0.3
            operands = [receiver] if is_binary and len(sources) == 1 else sources
            return Example(template.format(receiver, *(f"({it})" for it in operands)), imports)
        return Example(f"{receiver}.{name}({', '.join(sources)})", imports)

    def _function_call(self, call_target: CallTarget) -> Example:
        arguments = self._arguments(call_target.name, call_target.signature or Signature(()))
        imports = (*call_target.callee.imports, *(it for each in arguments for it in each.imports))
        item_list = ", ".join(argument.source for argument in arguments)
        return Example(f"{call_target.callee.source}({item_list})", imports)

    def program(self, call_target: CallTarget) -> Program:
        constructor = call_target.constructor
        if constructor is None:
            call = self._function_call(call_target)
            return with_imports((call.source,), call.imports)
        receiver, construction = variable_for(constructor.name), self._function_call(constructor)
        call = self.method_call(receiver, call_target.name, call_target.signature)
        statements = (f"{receiver} = {construction.source}", call.source)
        return with_imports(statements, (*construction.imports, *call.imports))
