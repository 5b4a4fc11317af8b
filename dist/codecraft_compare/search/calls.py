"""Writes calls that no test makes, with arguments from the pool, annotations and defaults."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from codecraft_compare.core.literals import NotData, read, spell
from codecraft_compare.core.program import Program, with_imports
from codecraft_compare.core.records import Entrance, Example, Parameter, Signature
from codecraft_compare.search.pool import Pool
from codecraft_compare.search.values import ASSORTED, ValueMutator
from codecraft_compare.seeds.transcript import variable_for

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
GUESSES = (*ASSORTED, 0, 1, 2, 3, 10, 2.5, "a b", "1", [1, 2, 3], ["a", "b"], {"a": 1}, [{"a": 1}])


def is_closed(parameter: Parameter, value: object) -> bool:
    """Whether only certain values of this type will do, so that a mutated one is no legal input."""
    if isinstance(value, str) and parameter.has_grammar:
        return True
    return any(example.standing == "exact" for example in parameter.examples)


def fits(value: object, parameter: Parameter) -> bool:
    """The pool knows a function by its last name alone, so a namesake's arguments are in it too."""
    allowed = {float, int} if any("." in it.source for it in parameter.examples) else set()
    for example in parameter.examples:
        with suppress(NotData):
            allowed.add(type(read(example.source)))
    return not parameter.is_typed or type(value) in allowed


class CallWriter:
    def __init__(self, random: Random, pool: Pool, values: ValueMutator) -> None:
        self._random = random
        self._pool = pool
        self._values = values

    def argument(self, callee: str, parameter: Parameter, position: int = -1) -> Example:
        random = self._random
        known = [
            *self._pool.arguments_of(callee, parameter.name),
            *self._pool.arguments_of(callee, position),
        ]
        known = [value for value in known if fits(value, parameter)]
        examples = [it for it in parameter.examples if it.source != "None" or random.random() < 0.3]
        examples += self._pool.objects_of(callee, parameter.name)
        if examples and (not known or random.random() < 0.5):
            return self._varied(random.choice(examples), parameter)
        if known and (any(it is not None for it in known) or random.random() < 0.3):
            return self._varied(Example(spell(random.choice(known))), parameter)
        self._values.has_strayed = True
        namesakes = self._pool.namesakes_of(parameter.name)
        guess = random.choice(namesakes if namesakes and random.random() < 0.6 else GUESSES)
        return self._varied(Example(spell(guess)), parameter)

    def _varied(self, example: Example, parameter: Parameter) -> Example:
        self._values.has_strayed |= example.standing == "guess"
        try:
            value = read(example.source)
        except NotData:
            return example
        is_kept = value is None or is_closed(parameter, value) or self._random.random() < 0.5
        if is_kept:
            return example
        was_loose, self._values.has_strayed = self._values.has_strayed, False
        mutated = Example(spell(self._values.mutate(value)))
        defies_annotation = self._values.has_strayed and parameter.is_typed
        self._values.has_strayed = was_loose or (self._values.has_strayed and not defies_annotation)
        return example if defies_annotation else mutated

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
        """With no signature it is a property."""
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

    def _function_call(self, entrance: Entrance) -> Example:
        arguments = self._arguments(entrance.name, entrance.signature or Signature(()))
        imports = (*entrance.callee.imports, *(it for each in arguments for it in each.imports))
        listing = ", ".join(argument.source for argument in arguments)
        return Example(f"{entrance.callee.source}({listing})", imports)

    def program(self, entrance: Entrance) -> Program:
        maker = entrance.maker
        if maker is None:
            call = self._function_call(entrance)
            return with_imports((call.source,), call.imports)
        receiver, making = variable_for(maker.name), self._function_call(maker)
        call = self.method_call(receiver, entrance.name, entrance.signature)
        statements = (f"{receiver} = {making.source}", call.source)
        return with_imports(statements, (*making.imports, *call.imports))
