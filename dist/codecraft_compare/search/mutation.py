"""Makes a new program from a known one, by one to three edits in place."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from random import Random
from typing import Callable, NamedTuple

from codecraft_compare.change.targets import Target
from codecraft_compare.change.tokens import harvest, is_about_types
from codecraft_compare.core.literals import NotData, spell, types_in
from codecraft_compare.core.program import (
    Listing,
    free_name,
    is_arranging,
    last_name,
    parse,
    replace,
    with_item,
    without_item,
)
from codecraft_compare.core.records import Entrance, Example, Parameter, Seed, Signature
from codecraft_compare.search.calls import CallWriter, is_closed
from codecraft_compare.search.corpus import Entry
from codecraft_compare.search.draft import Draft, NothingToEdit
from codecraft_compare.search.influence import Influence, Lever
from codecraft_compare.search.likenesses import likenesses_of
from codecraft_compare.search.pool import Pool, parameter_name
from codecraft_compare.search.values import ValueMutator

MOST_STATEMENTS = 40
MOST_ATTEMPTS = 9
REPEATS = (3, 20, 300, 5000)


class Mutant(NamedTuple):
    seed: Seed
    parent: Entry
    #: Empty after several edits, since none of them can be credited with the outcome.
    levers: list[Lever]


class Mutator:
    def __init__(self, random: Random, target: Target, pool: Pool) -> None:
        tokens = harvest(target, random)
        self._random = random
        self._own_name = target.own_name
        self._mentions = Counter(tokens.names)
        self._mentioned = tokens.names
        self._pool = pool
        self._kin: list[Entry] = []
        self._values = ValueMutator(random, tokens, pool)
        self._calls = CallWriter(random, pool, self._values)
        self.influence = Influence()
        self._edits: dict[Callable[[Draft], None], int] = {
            self._change_literal: 52,
            self._add_optional: 17,
            self._call_method: 10,
            self._borrow_argument: 8,
            self._cross: 6,
            self._change_listing: 5,
            self._rearrange: 5,
            self._change_type: 10 if is_about_types(target) else 3,
            self._name_argument: 3,
            self._enlarge: 1,
        }

    def invent(self, entrance: Entrance) -> Seed:
        self._values.has_strayed = False
        program = self._calls.program(entrance)
        return Seed(program, is_loose=self._values.has_strayed)

    def mutate(self, entry: Entry, kin: list[Entry]) -> Mutant:
        self._kin = kin or [entry]
        self._values.has_strayed = entry.is_loose
        self._values.texts.focus = entry.texts
        self._values.nearby = entry.numbers
        draft = Draft(self._random, entry, self.influence)
        wanted = self._random.choice((1, 1, 1, 2, 2, 3))
        made: list[list[Lever]] = []
        for _ in range(MOST_ATTEMPTS):
            if len(made) < wanted and self._edit(draft):
                made.append(draft.levers)
        seed = Seed(draft.program, is_loose=self._values.has_strayed)
        return Mutant(seed, entry, made[0] if len(made) == 1 else [])

    def _edit(self, draft: Draft) -> bool:
        """Whether it came to a new program."""
        edits = list(self._edits)
        weights = [self._edits[it] * self.influence.of((it.__name__,)) ** 0.5 for it in edits]
        edit = self._random.choices(edits, weights)[0]
        before, draft.levers = draft.program, [(edit.__name__,)]
        with suppress(NothingToEdit, NotData, OverflowError):
            edit(draft)
        if any(parse(text).kind == "invalid" for text in set(draft.program) - set(before)):
            draft.program = before
        return draft.program != before

    def beware(self) -> None:
        """Some mutants took too long, so make fewer large ones."""
        self._values.is_wary = True

    def _times(self, draft: Draft) -> int:
        most = 6000 if self._random.random() < 0.15 and not self._values.is_wary else 400
        affordable = [times for times in REPEATS if times * draft.cost <= most]
        return self._random.choice(affordable or REPEATS[:1])

    def _change_literal(self, draft: Draft) -> None:
        self._rewrite_literal(draft, lambda value: Example(spell(self._values.mutate(value))))

    def _change_type(self, draft: Draft) -> None:
        def write(value: object) -> Example:
            other, likenesses = Example(spell(self._values.stray(value))), likenesses_of(value)
            is_alike = likenesses and self._random.random() < 0.35
            return self._random.choice(likenesses) if is_alike else other

        self._rewrite_literal(draft, write)

    def _rewrite_literal(self, draft: Draft, write: Callable[[object], Example]) -> None:
        """No type is guessed against an annotation. One seldom says what a dictionary may hold."""
        index, literal = draft.choose_literal()
        was_loose, self._values.has_strayed = self._values.has_strayed, False
        try:
            source, imports, _ = write(literal.value)
            declared = draft.parameter_of(literal)
            self._values.has_strayed |= bool(declared and is_closed(declared, literal.value))
            stays_dictionary = isinstance(literal.value, dict) and source.startswith("{")
            is_typed = declared and declared.is_typed and not stays_dictionary
            if self._values.has_strayed and is_typed:
                self._values.has_strayed = False
            else:
                text = replace(draft.program[index], literal.span, source)
                draft.put(index, text, imports=imports)
        finally:
            self._values.has_strayed |= was_loose

    def _enlarge(self, draft: Draft) -> None:
        def write(value: object) -> Example:
            if not isinstance(value, (list, str)):
                raise NothingToEdit
            size = self._times(draft)
            are_integers = {type(item) for item in value} == {int}
            return Example(f"list(range({size}))" if are_integers else f"{spell(value)} * {size}")

        self._rewrite_literal(draft, write)

    def _borrow_argument(self, draft: Draft) -> None:
        """Another value that the parameter is known or declared to take."""
        index, literal = draft.choose_literal()
        span, value, callee, name = literal
        declared = draft.parameter_of(literal)
        if declared:
            source, imports, _ = self._calls.argument(callee, declared)
        else:
            pool = self._pool
            known = pool.arguments_of(callee, name) if callee else pool.values_of(type(value))
            borrowed = self._random.choice(known or [value])
            self._values.has_strayed |= types_in(borrowed) - types_in(value) != set()
            source, imports = spell(borrowed), ()
        draft.put(index, replace(draft.program[index], span, source), imports=imports)

    def _cross(self, draft: Draft) -> None:
        """An argument of another program that was kept, so that two rare conditions can meet."""
        index, own = draft.choose_literal()
        donor = self._random.choice(self._kin)
        place = (last_name(own.callee), own.parameter)
        literals = (literal for text in donor.program for literal in parse(text).literals)
        values = [it.value for it in literals if (last_name(it.callee), it.parameter) == place]
        if not own.callee or not values or any(map(is_arranging, donor.program)):
            return
        self._values.has_strayed |= donor.is_loose
        value = self._values.blend(own.value, self._random.choice(values))
        draft.put(index, replace(draft.program[index], own.span, spell(value)))

    def _add_optional(self, draft: Draft) -> None:
        """A parameter whose name the changed function mentions is likelier to matter."""
        choices, weights = [], []
        for index, listing in (draft.choose_listing() for _ in range(3)):
            omitted = self._omitted(listing, draft.description.signatures.get(listing.callee))
            choices += [(index, listing, parameter) for parameter in omitted]
            weights += [1 + self._mentions[parameter.name] for parameter in omitted]
        if not choices:
            return
        index, listing, parameter = self._random.choices(choices, weights)[0]
        draft.levers[1:] = [(last_name(listing.callee),)]
        source, imports, _ = self._calls.argument(listing.callee, parameter)
        argument = f"{parameter.name}={source}" if parameter.is_keyword else source
        draft.put(index, with_item(draft.program[index], listing, argument), imports=imports)

    def _omitted(self, listing: Listing, signature: Signature | None) -> list[Parameter]:
        declared = {it.name: it for it in signature.parameters} if signature else {}
        if listing.callee and (not signature or signature.takes_any_keyword):
            keywords = self._pool.keywords_of(listing.callee)
            # What the changed function reads from its object may have come in as a keyword.
            if signature and self._mentioned and self._random.random() < 0.3:
                keywords.append(self._random.choice(self._mentioned))
            declared = {**{name: Parameter(name) for name in keywords}, **declared}
        given = {parameter_name(each, signature) for each in listing.parameters}
        return [parameter for name, parameter in declared.items() if name not in given]

    def _change_listing(self, draft: Draft) -> None:
        """Drops, repeats or overwrites an argument or an item."""
        index, listing = draft.choose_listing()
        text, items = draft.program[index], listing.items
        if not items:
            return
        at, other = (self._random.randrange(len(items)) for _ in range(2))
        chance = self._random.random()
        if chance < 0.55:
            self._values.has_strayed |= listing.shifts_without(at)
            draft.put(index, without_item(text, listing, at))
        elif not listing.callee or isinstance(listing.parameters[max(at, other)], int):
            # One argument's value may not suit another's place.
            self._values.has_strayed |= bool(listing.callee)
            item = text[slice(*items[other])]
            edits = (replace(text, items[at], item), with_item(text, listing, item))
            draft.put(index, self._random.choice(edits))

    def _call_method(self, draft: Draft) -> None:
        program, random = draft.program, self._random
        receivers = [
            (index, name)
            for index, text in enumerate(program)
            for name in sorted(parse(text).binds)
            if draft.description.methods.get(name)
        ]
        if not receivers or len(program) >= MOST_STATEMENTS:
            return
        made_at, receiver = random.choice(receivers)
        methods = draft.description.methods[receiver]
        is_own = self._own_name in methods and random.random() < 0.5
        name = self._own_name if is_own else random.choice(list(methods))
        draft.description.signatures.setdefault(f"{receiver}.{name}", methods[name])
        index = random.choice((len(program), random.randint(made_at + 1, len(program))))
        source, imports, _ = self._calls.method_call(receiver, name, methods[name])
        draft.insert(index, source, imports)

    def _rearrange(self, draft: Draft) -> None:
        """Drops, repeats or postpones a statement, or makes a loop of it."""
        program, random = draft.program, self._random
        movable = [at for at, it in enumerate(program) if parse(it).kind in ("expression", "other")]
        if not movable or not 2 < len(program) < MOST_STATEMENTS:
            return
        index = random.choice(movable)
        text = program[index]
        edit = random.choices(("drop", "repeat", "postpone", "loop"), (8, 8, 3, 2))[0]
        if edit in ("repeat", "postpone"):
            draft.insert(random.randint(index + 1, len(program)), text)
        if edit in ("drop", "postpone"):
            draft.put(index)
        if edit == "loop" and "\n" not in text:
            draft.put(index, f"for _ in range({self._times(draft)}):\n    {text}")

    def _name_argument(self, draft: Draft) -> None:
        """A variable's last state is looked at, so this shows a call that changes its argument."""
        index, (span, value, callee, _) = draft.choose_literal()
        if callee and type(value) in (list, dict, set):
            name = free_name(draft.program, "argument")
            draft.put(index, f"{name} = {spell(value)}", replace(draft.program[index], span, name))
