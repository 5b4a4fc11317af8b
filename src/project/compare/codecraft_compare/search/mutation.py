"""Makes a new program from a known one, by one to three edits in place."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import Callable, Optional

from codecraft_compare.change.targets import Target
from codecraft_compare.change.tokens import harvest
from codecraft_compare.core.literals import NotData, spell
from codecraft_compare.core.program import (
    Listing,
    Literal,
    Program,
    Span,
    free_name,
    parse,
    replace,
    with_imports,
    with_item,
    with_statement,
    without_item,
)
from codecraft_compare.core.records import Description, Parameter
from codecraft_compare.search.calls import CallWriter
from codecraft_compare.search.pool import Pool, parameter_name
from codecraft_compare.search.values import ValueMutator

MOST_STATEMENTS = 40
#: What these are given arranges the test, and is no input of the project's.
ARRANGERS = ("monkeypatch.", "patch(", "patch.", "Mock(", "freeze_time(")
REPEATS = (3, 20, 300, 5000)


@dataclass
class Entry:
    """A program worth mutating, and what running it showed."""

    program: Program
    description: Description
    is_loose: bool
    #: The statements that ran the changed function.
    reaching: set[str] = field(default_factory=set)
    texts: list[str] = field(default_factory=list)


Edit = Callable[[Program], Optional[Program]]


class Mutator:
    def __init__(self, target: Target, pool: Pool) -> None:
        random = self.random = Random(f"{target.path}:{target.name}")
        tokens = harvest(target, random)
        self._own_name = target.own_name
        self._names = tokens.names
        self._pool = pool
        self.values = ValueMutator(random, tokens, pool)
        self.calls = CallWriter(random, pool, self.values)
        weighted: list[tuple[Edit, int]] = [
            (self._change_literal, 52),
            (self._borrow_argument, 8),
            (self._add_optional, 14),
            (self._change_listing, 5),
            (self._call_method, 10),
            (self._rearrange, 5),
            (self._change_type, 4),
            (self._name_argument, 1),
            (self._enlarge, 1),
        ]
        self._edits = [edit for edit, weight in weighted for _ in range(weight)]

    def mutate(self, entry: Entry) -> tuple[Program, bool]:
        """The mutant, and whether some argument's type is now a guess."""
        self._entry = entry
        self.values.has_strayed = entry.is_loose
        self.values.texts.focus = entry.texts
        program = entry.program
        wanted = self.random.choice((1, 1, 1, 2, 2, 3))
        for _ in range(wanted + 6):
            try:
                edited = self.random.choice(self._edits)(program)
            except (NotData, OverflowError):
                continue
            if edited and edited != program and len(edited) <= MOST_STATEMENTS:
                program, wanted = edited, wanted - 1
            if wanted == 0:
                break
        return program, self.values.has_strayed

    def _weights(self, program: Program) -> list[float]:
        """What follows the last statement that runs the changed code can only show, not cause."""
        reaching = self._entry.reaching
        last = max(
            (at for at, text in enumerate(program) if text in reaching), default=len(program)
        )
        return [
            0
            if any(mark in text for mark in ARRANGERS)
            else 3
            if text in reaching
            else 1.5
            if at < last
            else 0.4
            for at, text in enumerate(program)
        ]

    def _choose_literal(self, program: Program) -> tuple[int, Literal] | None:
        choices, weights = [], []
        for index, weight in enumerate(self._weights(program)):
            for literal in parse(program[index]).literals if weight else []:
                choices.append((index, literal))
                weights.append(weight * (literal.span.end - literal.span.start + 4) ** 0.5)
        return self.random.choices(choices, weights)[0] if choices else None

    def _choose_listing(self, program: Program) -> tuple[int, Listing] | None:
        choices, weights = [], []
        for index, weight in enumerate(self._weights(program)):
            for listing in parse(program[index]).listings if weight else []:
                choices.append((index, listing))
                weights.append(weight)
        return self.random.choices(choices, weights)[0] if choices else None

    def _rewrite(self, program: Program, write: Callable[[Literal], str | None]) -> Program | None:
        chosen = self._choose_literal(program)
        source = chosen and write(chosen[1])
        if not chosen or not source:
            return None
        return replaced(program, chosen[0], chosen[1].span, source)

    def _change_literal(self, program: Program) -> Program | None:
        return self._rewrite(program, lambda it: spell(self.values.mutate(it.value)))

    def _change_type(self, program: Program) -> Program | None:
        def write(literal: Literal) -> str:
            source = spell(self.values.stray(literal.value))
            is_wrapped = type(literal.value) in (list, tuple) and self.random.random() < 0.4
            return f"iter({spell(literal.value)})" if is_wrapped else source

        return self._rewrite(program, write)

    def _enlarge(self, program: Program) -> Program | None:
        def write(literal: Literal) -> str | None:
            size = self.random.choice(REPEATS)
            if type(literal.value) is list and {type(item) for item in literal.value} == {int}:
                return f"list(range({size}))"
            return (
                f"({spell(literal.value)} * {size})" if type(literal.value) in (list, str) else None
            )

        return self._rewrite(program, write)

    def _borrow_argument(self, program: Program) -> Program | None:
        chosen = self._choose_literal(program)
        if not chosen:
            return None
        index, (span, value, callee, position) = chosen
        signature = self._entry.description.signatures.get(callee)
        name = parameter_name(position, signature)
        declared = [it for it in signature.parameters if it.name == name] if signature else []
        if declared:
            source, imports = self.calls.argument(callee, declared[0])
            return with_imports(replaced(program, index, span, source), imports)
        known = (
            self._pool.arguments_of(callee, name) if callee else self._pool.values_of(type(value))
        )
        return replaced(program, index, span, spell(self.random.choice(known))) if known else None

    def _add_optional(self, program: Program) -> Program | None:
        chosen = self._choose_listing(program)
        omitted = self._omitted(chosen[1]) if chosen else []
        if not chosen or not omitted:
            return None
        index, listing = chosen
        mentioned = [parameter for parameter in omitted if parameter.name in self._names]
        parameter = self.random.choice(
            mentioned if mentioned and self.random.random() < 0.5 else omitted
        )
        source, imports = self.calls.argument(listing.callee, parameter)
        argument = f"{parameter.name}={source}" if parameter.is_keyword else source
        text = with_item(program[index], listing, argument)
        return with_imports(with_statement(program, index, text), imports)

    def _omitted(self, listing: Listing) -> list[Parameter]:
        signature = self._entry.description.signatures.get(listing.callee)
        declared = list(signature.parameters) if signature else []
        if listing.callee and (not signature or signature.takes_any_keyword):
            keywords = self._pool.keywords_of(listing.callee)
            if signature and self._names and self.random.random() < 0.3:
                keywords.append(self.random.choice(self._names))
            known = {parameter.name for parameter in declared}
            declared += [
                Parameter(it, False, True, False, ()) for it in keywords if it not in known
            ]
        given = {parameter_name(each, signature) for each in listing.parameters}
        return [parameter for parameter in declared if parameter.name not in given]

    def _change_listing(self, program: Program) -> Program | None:
        chosen = self._choose_listing(program)
        if not chosen or not chosen[1].items:
            return None
        index, listing = chosen
        text, items = program[index], listing.items
        at, other = (self.random.randrange(len(items)) for _ in range(2))
        item = text[slice(*items[other])]
        chance = self.random.random()
        if chance < 0.55:
            return with_statement(program, index, without_item(text, listing, at))
        if listing.callee and not isinstance(listing.parameters[max(at, other)], int):
            return None
        # One argument's value may not suit another's place.
        self.values.has_strayed |= bool(listing.callee)
        if chance < 0.8:
            return replaced(program, index, items[at], item)
        return with_statement(program, index, with_item(text, listing, item))

    def _call_method(self, program: Program) -> Program | None:
        methods = self._entry.description.methods
        places = [
            (at, it)
            for at, text in enumerate(program)
            for it in sorted(parse(text).binds)
            if methods.get(it)
        ]
        if not places:
            return None
        made_at, receiver = self.random.choice(places)
        is_own = self._own_name in methods[receiver] and self.random.random() < 0.5
        name = self._own_name if is_own else self.random.choice(list(methods[receiver]))
        source, imports = self.calls.method_call(receiver, name, methods[receiver][name])
        self._entry.description.signatures.setdefault(f"{receiver}.{name}", methods[receiver][name])
        at = self.random.choice((len(program), self.random.randint(made_at + 1, len(program))))
        return with_imports((*program[:at], source, *program[at:]), imports)

    def _rearrange(self, program: Program) -> Program | None:
        movable = [
            at for at, text in enumerate(program) if parse(text).kind in ("expression", "other")
        ]
        if not movable or len(program) < 3:
            return None
        index = self.random.choice(movable)
        text, chance = program[index], self.random.random()
        if chance < 0.35:
            return with_statement(program, index)
        if chance < 0.85 or "\n" in text:
            at = self.random.randint(index, len(program))
            copied = (*program[:at], text, *program[at:])
            return copied if chance < 0.7 else with_statement(copied, index)
        loop = f"for _ in range({self.random.choice(REPEATS)}):\n    {text}"
        return with_statement(program, index, loop)

    def _name_argument(self, program: Program) -> Program | None:
        """A variable's last state is looked at, so this shows a call that changes its argument."""
        chosen = self._choose_literal(program)
        if not chosen or not chosen[1].callee or type(chosen[1].value) not in (list, dict, set):
            return None
        index, literal = chosen
        name = free_name(program, "argument")
        use = replace(program[index], literal.span, name)
        return with_statement(program, index, f"{name} = {spell(literal.value)}", use)


def replaced(program: Program, index: int, span: Span, source: str) -> Program:
    return with_statement(program, index, replace(program[index], span, source))
