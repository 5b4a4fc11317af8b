"""Holds a program that is being mutated, and chooses which part of it to edit."""

from __future__ import annotations

import math
from collections import Counter
from random import Random
from typing import Iterable, Iterator, Sequence, Tuple, TypeVar, Union

from ..core.program import (
    SUBSCRIPT,
    ItemList,
    Literal,
    Statement,
    is_mock_setup,
    last_name,
    parse,
    with_imports,
    with_statement,
)
from ..core.records import Parameter, Signature
from .argument_pool import parameter_name
from .corpus import CorpusEntry

Part = TypeVar("Part")
#: How likely a statement is to be edited, by its position relative to the one that runs the changed
#: code. A later one can only show a difference, and not cause one.
BEFORE, REACHING, AFTER = 1.5, 3.0, 0.4
#: A kind of edit, or a callee and one of its parameters.
EditChoice = Tuple[Union[str, int], ...]

#: An edit that only shows a difference, and causes none, must still be made now and then.
MIN_WEIGHT = 0.08


class EditWeights:
    """Learns which edits affect the changed function. Most of a test's arguments never reach it."""

    def __init__(self) -> None:
        self._uses: Counter[EditChoice] = Counter()
        self._effects: Counter[EditChoice] = Counter()

    def note(self, choices_made: Iterable[EditChoice], *, had_effect: bool) -> None:
        for choice in choices_made:
            self._uses[choice] += 1
            self._effects[choice] += had_effect

    def of(self, choice: EditChoice) -> float:
        """The share of its uses that changed the function's path. An untried choice gets 1."""
        return max(MIN_WEIGHT, (self._effects[choice] + 2) / (self._uses[choice] + 2))


class NothingToEdit(Exception):
    """The program has no part that this kind of edit applies to."""


class ProgramDraft:
    def __init__(self, random: Random, entry: CorpusEntry, edit_weights: EditWeights) -> None:
        self.program = entry.program
        self.info = entry.info
        self.cost = entry.cost
        #: The choices that the current edit has made.
        self.choices_made: list[EditChoice] = []
        self._random = random
        self._edit_weights = edit_weights
        self._reaching = entry.reaching

    def put(self, index: int, *statements: str, imports: tuple[str, ...] = ()) -> None:
        """Replaces the statement at `index`."""
        self.program = with_imports(with_statement(self.program, index, *statements), imports)

    def insert(self, index: int, statement: str, imports: tuple[str, ...] = ()) -> None:
        self.put(index, statement, *self.program[index : index + 1], imports=imports)

    def parameter_of(self, literal: Literal) -> Parameter | None:
        signature = self.info.signatures.get(literal.callee, Signature(()))
        name = parameter_name(literal.parameter, signature)
        return next((each for each in signature.parameters if each.name == name), None)

    def choose_literal(self) -> tuple[int, Literal]:
        choices = [
            (index, literal, weight * literal_weight(literal), choice_for(literal, statement))
            for index, statement, weight in self._weighted()
            for literal in statement.literals
        ]
        return self._choose(choices)

    def choose_item_list(self) -> tuple[int, ItemList]:
        choices = [
            (index, item_list, weight, (last_name(item_list.callee),))
            for index, statement, weight in self._weighted()
            for item_list in statement.item_lists
        ]
        return self._choose(choices)

    def _weighted(self) -> Iterator[tuple[int, Statement, float]]:
        reaching = [at for at, text in enumerate(self.program) if text in self._reaching]
        last = max(reaching, default=len(self.program))
        for index, text in enumerate(self.program):
            if not is_mock_setup(text):
                weight = BEFORE if index < last else AFTER
                yield index, parse(text), REACHING if index in reaching else weight

    def _choose(self, choices: Sequence[tuple[int, Part, float, EditChoice]]) -> tuple[int, Part]:
        if not choices:
            raise NothingToEdit
        weights = [weight * self._edit_weights.of(choice) for _, _, weight, choice in choices]
        index, part, _, choice = self._random.choices(choices, weights)[0]
        self.choices_made.append(choice)
        return index, part


def choice_for(literal: Literal, statement: Statement) -> EditChoice:
    """A literal that is not itself an argument counts for the call that contains it."""
    callees = [literal.callee, *(item_list.callee for item_list in statement.item_lists)]
    return last_name(next(filter(None, callees), "")), literal.parameter


def literal_weight(literal: Literal) -> float:
    """Favours long literals, which have more to change. Changing a key mostly finds nothing."""
    is_key = literal.callee == SUBSCRIPT and isinstance(literal.value, str)
    return 0.3 if is_key else math.sqrt(literal.span.end - literal.span.start + 4)
