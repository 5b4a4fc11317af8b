import { expect, it } from 'vitest';
import { prepareComparison } from './compare-project.js';

it('reports no difference for clocks, randomness, addresses, ordering or private state', async () => {
  const project = await prepareComparison({
    'noisy.py': `
import datetime, os, random, secrets, tempfile, time, uuid


def stamp(label: str):
    «|label = str(label)»
    return label, time.time(), time.perf_counter_ns(), str(datetime.datetime.now())


def toss(times: int):
    «|random.random()»
    return random.random() < 0.5, secrets.randbelow(2)


def token(size: int):
    «|size += 0»
    return uuid.uuid4().hex, os.getpid(), tempfile.mkdtemp()


def address(size: int):
    «|spare = [object() for _ in range(9)]»
    thing = object()
    return repr(thing), id(thing), hash(thing)


def distinct(words: "list[str]"):
    return «sorted(set(words), key=str)|list(set(words))»


def table(a: int, b: int):
    return «{"a": a, "b": b}|{"b": b, "a": a}»


def tenths(count: int):
    return «count * 0.1 + 0.2 + 0.3|count * 0.1 + (0.2 + 0.3)»


def pad(text: str«|, width: int = 0»):
    return text«|.ljust(width)»


class Stack:
    def __init__(self, first: int):
        self._items = «[first]|(first,)»
        «|self.depth = 1»

    def top(self):
        return self._items[«-1|len(self._items) - 1»]
`,
  });

  const { differences, functions } = await project.run(180);

  expect(differences).toEqual([]);
  expect(functions).toHaveLength(10);
  expect(functions.filter(({ inputs }) => inputs === 0)).toEqual([]);
});

it('has nothing to compare in code that is only reformatted, annotated or documented', async () => {
  const project = await prepareComparison({
    'tidy.py': `
def half(«n|
    n: int,
»)«| -> int»:
    «|"""Rounds down."""»
    return «n//2|(n // 2)  # floor»
`,
  });

  expect(await project.run(60)).toMatchObject({ differences: [], functions: [], inputs: 0 });
});

it('does not call an error a crash if it is raised on purpose, tested or due to a wrong type', async () => {
  const project = await prepareComparison({
    'strict.py': `
def positive(n: int):
    «|if n < 0: raise ValueError("negative")»
    return n


def last(items):
    return items[-1]« if items else None|»


def shout(text: str):
    return «str(text)|text».upper()


def total(order):
    return order.get("price", 0)«| + order["tax"]»


def double(n: int):
    return «n * 2|n * 2 if n != 7 else 15»


def third(n: int):
    return «n // 3|round(n / 3)»
`,
    'tests/test_strict.py': `
import pytest
from strict import double, last, third, total


def test_last():
    assert last([1, 2]) == 2
    «|with pytest.raises(IndexError): last([])»


def test_total():
    assert total({"price": 1, "tax": 0}) == 1


def test_double():
    assert double(7) == «14|15»


def test_third():
    assert third(5) > 0
`,
  });

  const { differences } = await project.run(180);

  const of = (name: string) => differences.find((each) => each.function === name);
  const legalCrashes = differences.filter(({ kind, isLegal }) => kind === 'crash' && isLegal);
  expect(legalCrashes).toEqual([]);
  for (const name of ['positive', 'last', 'total']) {
    expect(of(name)?.after, name).toMatch(/^raises /);
  }
  expect(of('shout')).toBeUndefined();
  expect(of('double')).toMatchObject({ call: 'double(7)', isAsserted: true });
  expect(of('third')).toMatchObject({ isAsserted: false });
});

it('does not blame an updated docstring, or treat a mutated format string as legal', async () => {
  const project = await prepareComparison({
    'conftest.py': 'import sys\n\nsys.path.insert(0, "backend")\n',
    'test_app.py': 'from app import VERSION\n\n\ndef test_version():\n    assert VERSION\n',
    'backend/app/__init__.py': 'VERSION = 1\n',
    'backend/app/numbers.py': `
def digits(text):
    """
    >>> digits("1,000")
    «5|4»
    """
    return len(text«|.replace(",", "")»)


def short(number: int, format: str = "%d"):
    return «str(number) if number < 10 else format % number|format % number»


def width(text="a"):
    return len(«str(text)|text»)
`,
  });

  const { differences } = await project.run(180);

  const of = (name: string) => differences.filter((each) => each.function === name);
  expect(of('digits')).toMatchObject([{ kind: 'outcome', isAsserted: true }]);
  expect(of('short').filter(({ isLegal }) => isLegal)).toEqual([]);
  // The change is about types, so a guessed one is worth a row.
  expect(of('width')).toContainEqual(expect.objectContaining({ isLegal: false }));
});
