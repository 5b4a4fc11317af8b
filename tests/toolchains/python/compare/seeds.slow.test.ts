import { expect, it } from 'vitest';
import { prepareComparison } from './compare-project.js';

// No parameter is annotated, so only what the tests pass can make an input legal.
const library = `
class Meter:
    def __init__(self, start):
        self._total = start

    def add(self, amount):
        self._total += «amount|abs(amount)»

    def total(self):
        return self._total

    def __sub__(self, other):
        return Meter(«self._total - other._total|abs(self._total - other._total)»)

    def __enter__(self):
        self._is_open = True
        return self

    def __exit__(self, *error):
        self._is_open = False

    def peek(self, scale):
        assert self._is_open
        return self._total * «scale|max(scale, 1)»


def count_lines(path):
    return len(path.read_text().«splitlines()|split("\\n")»)


def twice(function):
    def wrapper(value):
        return function(function(value))«| if value else None»

    return wrapper


async def fetch(number):
    return «number|number or 1»


def evens(numbers):
    for number in numbers:
        if number % 2 == 0«| and number > 0»:
            yield number


def greet(name):
    print("Hello,", name«|.strip()»)


def largest(numbers):
    «numbers = sorted(numbers)|numbers.sort()»
    return numbers[-1]
`;

const tests = `
import asyncio
import unittest

import pytest

import library
from library import Meter


@pytest.fixture
def meter():
    return Meter(5)


def test_add(meter):
    meter.add(2)


def test_peek(meter):
    with meter as opened:
        assert opened.peek(2) == 10


class Subtraction(unittest.TestCase):
    def setUp(self):
        self.left = Meter(7)

    def test_it(self):
        self.assertEqual((self.left - Meter(2)).total(), 5)


def test_count_lines(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("a\\nb")
    assert library.count_lines(file) == 2


def test_twice():
    step = 3

    @library.twice
    def advance(number):
        return number + step

    assert advance(1) == 7


def test_fetch():
    async def scenario():
        return await library.fetch(4)

    assert asyncio.run(scenario()) == 4


def check_evens(numbers, expected):
    assert list(library.evens(numbers)) == expected


@pytest.mark.parametrize("numbers, expected", [([1, 2], [2]), ([4], [4])])
def test_evens(numbers, expected):
    check_evens(numbers, expected)


def test_greet(capsys):
    library.greet("you")
    assert capsys.readouterr().out == "Hello, you\\n"


def test_largest():
    assert library.largest([1, 3, 2]) == 3
`;

it('takes inputs from tests of every style, and compares results, state and output', async () => {
  const project = await prepareComparison({
    'library.py': library,
    'tests/test_library.py': tests,
  });

  const comparison = await project.run(180);

  const legal = comparison.differences.filter(({ isLegal, isPublic }) => isLegal && isPublic);
  expect(await project.confirmed({ ...comparison, differences: legal })).toEqual([
    'Meter.__sub__',
    'Meter.add',
    'Meter.peek',
    'count_lines',
    'evens',
    'fetch',
    'greet',
    'largest',
    'twice',
  ]);
  expect(legal.find((each) => each.function === 'evens')?.call).toMatch(
    /^list\(evens\(\[(0|-\d+)\]\)\)$/,
  );
  expect(legal.filter(({ kind }) => kind === 'crash')).toEqual([]);
});

it('makes inputs for untested code from annotations, defaults, callers and examples', async () => {
  const project = await prepareComparison(
    {
      'shop/__init__.py': 'from shop.«old_home|names» import initial\n',
      'shop/limits.py': 'FREE_FROM = «50|60»\n',
      'shop/old_home.py': '«def initial(name: str):\n    return name[:1]\n|»KEPT = 1\n',
      'shop/cart.py': `
from dataclasses import dataclass

from shop.limits import FREE_FROM


@dataclass
class Line:
    price: int
    count: int = 1


def mean_price(lines: "list[Line]") -> float:
    return sum(line.price for line in lines) / «max(len(lines), 1)|len(lines)»


def shipping(total: int):
    return 0 if total >= FREE_FROM else 5


def _pad(text, width):
    return text.«ljust|rjust»(width)


def label(text="a", width=4):
    return _pad(text, width)


def slug(title):
    return title.lower().replace(" ", "-"«|, 1»)


def home_page():
    return slug("Our shop")


def rounded(cents):
    """
    >>> rounded(149)
    100
    """
    return «cents // 100 * 100|-(-cents // 100) * 100»


def weigh(parcel):
    return parcel.unwrap().grams * «2|3»
`,
    },
    { 'shop/names.py': 'def initial(name: str):\n    return name[0]\n' },
  );

  const { differences, functions } = await project.run(180);

  const kinds = differences.map((each) => `${each.function}: ${each.kind}`);
  expect(kinds).toEqual(
    expect.arrayContaining([
      'mean_price: crash',
      'initial: crash',
      'rounded: docstring',
      'shipping: outcome',
      '_pad: outcome',
      'slug: outcome',
    ]),
  );
  expect(differences.filter(({ isLegal, isPublic }) => !isLegal || !isPublic)).toEqual([]);
  expect(differences.find((each) => each.function === 'mean_price')).toMatchObject({
    call: 'mean_price([])',
    before: '0.0',
    after: 'raises ZeroDivisionError: division by zero',
  });
  expect(functions.filter(({ isCompared }) => !isCompared)).toMatchObject([{ function: 'weigh' }]);
});
