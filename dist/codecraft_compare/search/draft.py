"""A program that is being mutated, and the choice of where."""

from __future__ import annotations

import math
from random import Random
from typing import Iterator, Sequence, TypeVar

from codecraft_compare.core.program import (
    SUBSCRIPT,
    Listing,
    Literal,
    Statement,
    is_arranging,
    last_name,
    parse,
    with_imports,
    with_statement,
)
from codecraft_compare.core.records import Parameter, Signature
from codecraft_compare.search.corpus import Entry
from codecraft_compare.search.influence import Influence, Lever
from codecraft_compare.search.pool import parameter_name

Part = TypeVar("Part")
#: How likely a statement is to be edited. One that follows the changed code can only show a
#: difference, and not cause one.
BEFORE, REACHING, AFTER = 1.5, 3.0, 0.4


class NothingToEdit(Exception):
    """The program has no part that this kind of edit applies to."""


class Draft:
    def __init__(self, random: Random, entry: Entry, influence: Influence) -> None:
        self.program = entry.program
        self.description = entry.description
        self.cost = entry.cost
        #: Where the edit in hand has chosen to act.
        self.levers: list[Lever] = []
        self._random = random
        self._influence = influence
        self._reaching = entry.reaching

    def put(self, index: int, *statements: str, imports: tuple[str, ...] = ()) -> None:
        """In place of the statement at `index`."""
        self.program = with_imports(with_statement(self.program, index, *statements), imports)

    def insert(self, index: int, statement: str, imports: tuple[str, ...] = ()) -> None:
        self.put(index, statement, *self.program[index : index + 1], imports=imports)

    def parameter_of(self, literal: Literal) -> Parameter | None:
        signature = self.description.signatures.get(literal.callee, Signature(()))
        name = parameter_name(literal.parameter, signature)
        return next((each for each in signature.parameters if each.name == name), None)

    def choose_literal(self) -> tuple[int, Literal]:
        choices = [
            (index, literal, weight * appeal_of(literal), lever_of(literal, statement))
            for index, statement, weight in self._weighted()
            for literal in statement.literals
        ]
        return self._choose(choices)

    def choose_listing(self) -> tuple[int, Listing]:
        choices = [
            (index, listing, weight, (last_name(listing.callee),))
            for index, statement, weight in self._weighted()
            for listing in statement.listings
        ]
        return self._choose(choices)

    def _weighted(self) -> Iterator[tuple[int, Statement, float]]:
        reaching = [at for at, text in enumerate(self.program) if text in self._reaching]
        last = max(reaching, default=len(self.program))
        for index, text in enumerate(self.program):
            if not is_arranging(text):
                weight = BEFORE if index < last else AFTER
                yield index, parse(text), REACHING if index in reaching else weight

    def _choose(self, choices: Sequence[tuple[int, Part, float, Lever]]) -> tuple[int, Part]:
        if not choices:
            raise NothingToEdit
        weights = [weight * self._influence.of(lever) for _, _, weight, lever in choices]
        index, part, _, lever = self._random.choices(choices, weights)[0]
        self.levers.append(lever)
        return index, part


def lever_of(literal: Literal, statement: Statement) -> Lever:
    """One that is no argument itself goes by the call that it stands in."""
    callees = [literal.callee, *(listing.callee for listing in statement.listings)]
    return last_name(next(filter(None, callees), "")), literal.parameter


def appeal_of(literal: Literal) -> float:
    """A long one has more that can be changed. A changed key mostly finds nothing."""
    is_key = literal.callee == SUBSCRIPT and isinstance(literal.value, str)
    return 0.3 if is_key else math.sqrt(literal.span.end - literal.span.start + 4)
