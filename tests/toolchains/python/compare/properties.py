"""Seeded properties of the comparison's parsers and edits. `properties.test.ts` runs them."""

import re
import unittest
from random import Random

from codecraft_compare.cases.shrink_program import shrink, simpler_values
from codecraft_compare.change.regex_samples import sample_matches
from codecraft_compare.change.source_tokens import Tokens
from codecraft_compare.core.literals import are_equivalent, from_source, to_source
from codecraft_compare.core.program import parse, replace_span, with_item, without_item
from codecraft_compare.search.argument_pool import ArgumentPool
from codecraft_compare.search.mutate_values import ValueMutator

STARTS = (0, -7, 2.5, True, "", "é = 1\n[a]\n", b"a\xff", [1, 2], ("a", 1), {"a": [1]}, {1, 2})


def values(count):
    """Each start, mutated over and over, with whether it has kept to its types."""
    random = Random(1)
    mutator = ValueMutator(random, Tokens(["中", "\\", "'"], [10, 0.5]), ArgumentPool())
    for start in STARTS:
        value = start
        for _ in range(count):
            mutator.has_guessed = False
            value, before = mutator.mutate(value if random.random() < 0.8 else start), value
            yield before, value, mutator.has_guessed


class Properties(unittest.TestCase):
    def test_data_round_trips_through_source_text(self):
        for _, value, _ in values(150):
            self.assertTrue(are_equivalent(from_source(to_source(value)), value), value)

    def test_a_mutant_keeps_its_type(self):
        for before, value, _ in values(150):
            self.assertIs(type(value), type(before))

    def test_a_list_of_integers_stays_one_unless_the_mutator_says_so(self):
        mutator = ValueMutator(Random(2), Tokens(), ArgumentPool())
        for _ in range(500):
            mutator.has_guessed = False
            mutant = mutator.mutate([3, 1, 2])
            self.assertTrue(mutator.has_guessed or all(type(it) is int for it in mutant), mutant)

    def test_a_simpler_value_keeps_its_type(self):
        for _, value, _ in values(10):
            self.assertLessEqual({type(it) for it in simpler_values(value)}, {type(value)})

    def test_an_argument_is_found_and_replaced_whatever_stands_before_it(self):
        for before, value, _ in values(40):
            text = f"def f():\n    return 'é'.g(x, {to_source(before)}, key={to_source(value)})"
            last = parse(text).literals[-1]
            self.assertEqual(last.parameter, "key")
            self.assertTrue(are_equivalent(last.value, value))
            self.assertTrue(replace_span(text, last.span, "y").endswith("key=y)"))

    def test_adding_and_removing_arguments_leaves_a_valid_call(self):
        for _, value, _ in values(20):
            text = f"f({to_source(value)}, [x], key=1)"
            item_list = parse(text).item_lists[0]
            edits = [without_item(text, item_list, at) for at in range(3)]
            edits.append(with_item(text, item_list, "more=2"))
            self.assertEqual([len(parse(it).item_lists[0].items) for it in edits], [2, 2, 2, 4])

    def test_shrinking_leaves_only_what_matters(self):
        def check(programs):
            return [bool(re.search(r"g\(.*#.*%", program[-1])) for program in programs]

        random = Random(3)
        for _ in range(10):
            left, middle, right = ("".join(random.choices("bc d\n", k=40)) for _ in range(3))
            program = ("h(1)", f"g({left + '#' + middle + '%' + right!r}, [1, 2], key=3)")
            self.assertEqual(shrink(program, check, 8), ("g('#%')",))

    def test_samples_match_their_pattern(self):
        for pattern in (r"\d{2,4}-[a-f]+", r"(?:ab|c)\s?\w*", r"\[([^\]]+)\]\.x"):
            samples = sample_matches(pattern, Random(4), 20)
            self.assertEqual(len(samples), 20)
            self.assertEqual([it for it in samples if not re.fullmatch(pattern, it)], [])


if __name__ == "__main__":
    unittest.main()
