"""Makes a new program from a known one, by one to three edits in place."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from random import Random
from typing import Callable, NamedTuple

from ..change.changed_functions import Target
from ..change.source_tokens import changes_type_handling, collect_tokens
from ..core.literals import NotData, to_source, types_in
from ..core.program import (
    ItemList,
    is_mock_setup,
    last_name,
    parse,
    replace_span,
    unused_name,
    with_item,
    without_item,
)
from ..core.records import CallTarget, Example, Parameter, Seed, Signature
from .argument_pool import ArgumentPool, parameter_name
from .corpus import CorpusEntry
from .generate_calls import CallGenerator, is_restricted
from .mutate_values import ValueMutator, lookalikes_of
from .program_draft import EditChoice, EditWeights, NothingToEdit, ProgramDraft

MAX_STATEMENTS = 40
MAX_ATTEMPTS = 9
REPEATS = (3, 20, 300, 5000)


class Mutant(NamedTuple):
    seed: Seed
    parent: CorpusEntry
    #: Empty after several edits, since none of them can be credited with the outcome.
    choices_made: list[EditChoice]


class Mutator:
    def __init__(self, random: Random, target: Target, pool: ArgumentPool) -> None:
        tokens = collect_tokens(target, random)
        self._random = random
        self._own_name = target.own_name
        self._mention_counts = Counter(tokens.names)
        self._mentioned_names = tokens.names
        self._pool = pool
        self._corpus: list[CorpusEntry] = []
        self._values = ValueMutator(random, tokens, pool)
        self._calls = CallGenerator(random, pool, self._values)
        self.edit_weights = EditWeights()
        self._edits: dict[Callable[[ProgramDraft], None], int] = {
            self._change_literal: 52,
            self._add_optional: 17,
            self._call_method: 10,
            self._borrow_argument: 8,
            self._crossover: 6,
            self._change_items: 5,
            self._rearrange: 5,
            self._change_type: 10 if changes_type_handling(target) else 3,
            self._name_argument: 3,
            self._enlarge: 1,
        }

    def generate_seed(self, call_target: CallTarget) -> Seed:
        self._values.has_guessed = False
        program = self._calls.program(call_target)
        return Seed(program, is_guessed=self._values.has_guessed)

    def mutate(self, entry: CorpusEntry, corpus: list[CorpusEntry]) -> Mutant:
        self._corpus = corpus or [entry]
        self._values.has_guessed = entry.is_guessed
        self._values.texts.focus = entry.texts
        self._values.nearby = entry.numbers
        draft = ProgramDraft(self._random, entry, self.edit_weights)
        wanted = self._random.choice((1, 1, 1, 2, 2, 3))
        made: list[list[EditChoice]] = []
        for _ in range(MAX_ATTEMPTS):
            if len(made) < wanted and self._edit(draft):
                made.append(draft.choices_made)
        seed = Seed(draft.program, is_guessed=self._values.has_guessed)
        return Mutant(seed, entry, made[0] if len(made) == 1 else [])

    def _edit(self, draft: ProgramDraft) -> bool:
        """Makes one edit, and returns whether it changed the program."""
        edits = list(self._edits)
        weights = [self._edits[it] * self.edit_weights.of((it.__name__,)) ** 0.5 for it in edits]
        edit = self._random.choices(edits, weights)[0]
        before, draft.choices_made = draft.program, [(edit.__name__,)]
        with suppress(NothingToEdit, NotData, OverflowError):
            edit(draft)
        if any(parse(text).kind == "invalid" for text in set(draft.program) - set(before)):
            draft.program = before
        return draft.program != before

    def avoid_large_values(self) -> None:
        self._values.avoids_large = True

    def _repeat_count(self, draft: ProgramDraft) -> int:
        max_cost = 6000 if self._random.random() < 0.15 and not self._values.avoids_large else 400
        affordable = [times for times in REPEATS if times * draft.cost <= max_cost]
        return self._random.choice(affordable or REPEATS[:1])

    def _change_literal(self, draft: ProgramDraft) -> None:
        self._rewrite_literal(draft, lambda value: Example(to_source(self._values.mutate(value))))

    def _change_type(self, draft: ProgramDraft) -> None:
        def write(value: object) -> Example:
            other = Example(to_source(self._values.other_type(value)))
            lookalikes = lookalikes_of(value)
            is_alike = lookalikes and self._random.random() < 0.35
            return self._random.choice(lookalikes) if is_alike else other

        self._rewrite_literal(draft, write)

    def _rewrite_literal(self, draft: ProgramDraft, write: Callable[[object], Example]) -> None:
        """Never guesses a type against an annotation, except for the contents of a dictionary."""
        index, literal = draft.choose_literal()
        was_guessed, self._values.has_guessed = self._values.has_guessed, False
        try:
            source, imports, _ = write(literal.value)
            declared = draft.parameter_of(literal)
            self._values.has_guessed |= bool(declared and is_restricted(declared, literal.value))
            stays_dictionary = isinstance(literal.value, dict) and source.startswith("{")
            is_typed = declared and declared.is_typed and not stays_dictionary
            if self._values.has_guessed and is_typed:
                self._values.has_guessed = False
            else:
                text = replace_span(draft.program[index], literal.span, source)
                draft.put(index, text, imports=imports)
        finally:
            self._values.has_guessed |= was_guessed

    def _enlarge(self, draft: ProgramDraft) -> None:
        def write(value: object) -> Example:
            if not isinstance(value, (list, str)):
                raise NothingToEdit
            size = self._repeat_count(draft)
            if {type(item) for item in value} == {int}:
                return Example(f"list(range({size}))")
            return Example(f"{to_source(value)} * {size}")

        self._rewrite_literal(draft, write)

    def _borrow_argument(self, draft: ProgramDraft) -> None:
        """Uses another value that the parameter is known or declared to take."""
        index, literal = draft.choose_literal()
        span, value, callee, name = literal
        declared = draft.parameter_of(literal)
        if declared:
            source, imports, _ = self._calls.argument(callee, declared)
        else:
            pool = self._pool
            known = pool.arguments_of(callee, name) if callee else pool.values_of(type(value))
            borrowed = self._random.choice(known or [value])
            self._values.has_guessed |= types_in(borrowed) - types_in(value) != set()
            source, imports = to_source(borrowed), ()
        draft.put(index, replace_span(draft.program[index], span, source), imports=imports)

    def _crossover(self, draft: ProgramDraft) -> None:
        """Takes an argument from another corpus entry, so that two rare conditions can meet."""
        index, own = draft.choose_literal()
        donor = self._random.choice(self._corpus)
        place = (last_name(own.callee), own.parameter)
        literals = (literal for text in donor.program for literal in parse(text).literals)
        values = [it.value for it in literals if (last_name(it.callee), it.parameter) == place]
        if not own.callee or not values or any(map(is_mock_setup, donor.program)):
            return
        self._values.has_guessed |= donor.is_guessed
        value = self._values.crossover(own.value, self._random.choice(values))
        draft.put(index, replace_span(draft.program[index], own.span, to_source(value)))

    def _add_optional(self, draft: ProgramDraft) -> None:
        """Adds an omitted parameter, preferring names that the changed function mentions."""
        choices, weights = [], []
        for index, item_list in (draft.choose_item_list() for _ in range(3)):
            omitted = self._omitted(item_list, draft.info.signatures.get(item_list.callee))
            choices += [(index, item_list, parameter) for parameter in omitted]
            weights += [1 + self._mention_counts[parameter.name] for parameter in omitted]
        if not choices:
            return
        index, item_list, parameter = self._random.choices(choices, weights)[0]
        draft.choices_made[1:] = [(last_name(item_list.callee),)]
        source, imports, _ = self._calls.argument(item_list.callee, parameter)
        argument = f"{parameter.name}={source}" if parameter.is_keyword else source
        draft.put(index, with_item(draft.program[index], item_list, argument), imports=imports)

    def _omitted(self, item_list: ItemList, signature: Signature | None) -> list[Parameter]:
        declared = {it.name: it for it in signature.parameters} if signature else {}
        if item_list.callee and (not signature or signature.takes_any_keyword):
            keywords = self._pool.keywords_of(item_list.callee)
            # An attribute that the changed function reads may have come in as a keyword.
            if signature and self._mentioned_names and self._random.random() < 0.3:
                keywords.append(self._random.choice(self._mentioned_names))
            declared = {**{name: Parameter(name) for name in keywords}, **declared}
        given = {parameter_name(each, signature) for each in item_list.parameters}
        return [parameter for name, parameter in declared.items() if name not in given]

    def _change_items(self, draft: ProgramDraft) -> None:
        """Drops, repeats or overwrites an argument or an item."""
        index, item_list = draft.choose_item_list()
        text, items = draft.program[index], item_list.items
        if not items:
            return
        at, other = (self._random.randrange(len(items)) for _ in range(2))
        chance = self._random.random()
        if chance < 0.55:
            self._values.has_guessed |= item_list.shifts_without(at)
            draft.put(index, without_item(text, item_list, at))
        elif not item_list.callee or isinstance(item_list.parameters[max(at, other)], int):
            # One argument's value may have the wrong type for another parameter.
            self._values.has_guessed |= bool(item_list.callee)
            item = text[slice(*items[other])]
            edits = (replace_span(text, items[at], item), with_item(text, item_list, item))
            draft.put(index, self._random.choice(edits))

    def _call_method(self, draft: ProgramDraft) -> None:
        program, random = draft.program, self._random
        receivers = [
            (index, name)
            for index, text in enumerate(program)
            for name in sorted(parse(text).binds)
            if draft.info.methods.get(name)
        ]
        if not receivers or len(program) >= MAX_STATEMENTS:
            return
        made_at, receiver = random.choice(receivers)
        methods = draft.info.methods[receiver]
        is_own = self._own_name in methods and random.random() < 0.5
        name = self._own_name if is_own else random.choice(list(methods))
        draft.info.signatures.setdefault(f"{receiver}.{name}", methods[name])
        index = random.choice((len(program), random.randint(made_at + 1, len(program))))
        source, imports, _ = self._calls.method_call(receiver, name, methods[name])
        draft.insert(index, source, imports)

    def _rearrange(self, draft: ProgramDraft) -> None:
        """Drops, repeats or postpones a statement, or makes a loop of it."""
        program, random = draft.program, self._random
        movable = [at for at, it in enumerate(program) if parse(it).kind in ("expression", "other")]
        if not movable or not 2 < len(program) < MAX_STATEMENTS:
            return
        index = random.choice(movable)
        text = program[index]
        edit = random.choices(("drop", "repeat", "postpone", "loop"), (8, 8, 3, 2))[0]
        if edit in ("repeat", "postpone"):
            draft.insert(random.randint(index + 1, len(program)), text)
        if edit in ("drop", "postpone"):
            draft.put(index)
        if edit == "loop" and "\n" not in text:
            draft.put(index, f"for _ in range({self._repeat_count(draft)}):\n    {text}")

    def _name_argument(self, draft: ProgramDraft) -> None:
        """Moves an argument to a variable, whose final state shows whether the call changes it."""
        index, (span, value, callee, _) = draft.choose_literal()
        if callee and type(value) in (list, dict, set):
            name = unused_name(draft.program, "argument")
            call = replace_span(draft.program[index], span, name)
            draft.put(index, f"{name} = {to_source(value)}", call)
