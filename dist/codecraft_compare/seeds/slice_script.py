"""Cuts a long test down to short programs, each around one statement, called the pivot."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..core.program import Program, parse

MAX_FOLLOWERS = 5
MAX_SETUP_STATEMENTS = 14


@dataclass
class Script:
    statements: list[str]
    #: The statements that were run for their effect alone.
    effects: set[int]
    #: The statements that ran changed code. Each is a seed of its own, and not set-up for another.
    reaching: set[int] = field(default_factory=set)

    def slice_around(self, pivot: int, *, is_lean: bool) -> tuple[Program, int]:
        """Returns a program and the pivot's index. A lean one omits calls that may only read."""
        kept = self._with_dependencies({pivot, *self._followers(pivot)}, pivot, is_lean)
        kept |= {end for start, end in self._blocks().items() if start in kept and end < max(kept)}
        order = sorted(kept)
        return tuple(self.statements[index] for index in order), order.index(pivot)

    def _variables(self) -> set[str]:
        statements = map(parse, self.statements)
        return {name for each in statements if each.kind != "import" for name in each.binds}

    def _followers(self, pivot: int) -> list[int]:
        """Later statements that use the pivot's result or receiver, and may show a difference."""
        first = parse(self.statements[pivot])
        names = (first.reads | first.binds) & self._variables()
        followers: list[int] = []
        for index in range(pivot + 1, len(self.statements)):
            statement = parse(self.statements[index])
            # The next case of a table is a seed of its own.
            is_same_call = statement.kind == "expression" and statement.reads == first.reads
            if is_same_call and statement.literals:
                break
            if statement.reads & names and len(followers) < MAX_FOLLOWERS:
                followers.append(index)
                names |= statement.binds
        return followers

    def _with_dependencies(self, kept: set[int], pivot: int, is_lean: bool) -> set[int]:
        variables, blocks = self._variables(), self._blocks()
        needed: set[str] = set()
        spare = MAX_SETUP_STATEMENTS
        for index in range(max(kept), -1, -1):
            statement = parse(self.statements[index])
            is_related = bool(statement.reads & needed & variables)
            is_around = statement.kind == "with" and index < pivot < blocks.get(index, pivot + 1)
            if index in self.effects:
                may_matter = is_related or not (is_lean or index in self.reaching)
            else:
                may_matter = is_related and not is_lean and bool(statement.item_lists)
            is_wanted = index in kept or is_around or bool(statement.binds & needed)
            if is_wanted or (may_matter and spare > 0):
                spare -= not is_wanted
                kept.add(index)
                needed = (needed - statement.binds) | statement.reads
        return kept

    def _blocks(self) -> dict[int, int]:
        """Maps the start of each `with` block to its end."""
        blocks: dict[int, int] = {}
        starts: list[int] = []
        for index, text in enumerate(self.statements):
            if parse(text).kind == "with":
                starts.append(index)
            elif parse(text).kind == "end" and starts:
                blocks[starts.pop()] = index
        return blocks
