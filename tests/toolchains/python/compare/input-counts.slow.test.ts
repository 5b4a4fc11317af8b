import { expect, it } from 'vitest';
import { summarize } from '../../../../src/prove/compare/summary.js';
import { prepareComparison } from './compare-project.js';

function names(functions: readonly { function: string }[] = []): string[] {
  return functions.map((each) => each.function).sort();
}

it('counts no input that misses the changed lines, or gives no result on them', async () => {
  const project = await prepareComparison({
    'shop.py': `
import hashlib, time


def hidden(code: str):
    size = len(code)«|  # in characters»
    if hashlib.md5(code.encode()).digest() == bytes(16):
        return «1|2»
    return size


def fails_before(n: int):
    n = n + None
    return n * «2|3»


def fails_within(n: int):
    return len(n.real) * «2|3»


def connect():
    raise RuntimeError("no database")


def refused(n: int):
    return connect().rows * «2|3»


def lazy(n: int):
    yield len(n.real) * «2|3»


async def awaited(n: int):
    return len(n.real) * «2|3»


def clock(n: int):
    return time.perf_counter_ns() + «1|2»


def handler(n: int):
    try:
        return repr(n)
    except «KeyError|IndexError»:
        return None


def spins(n: int):
    while «1|2»:
        pass
`,
  });

  const summary = summarize(await project.run(60));

  expect(summary).toMatchObject({ inputs: 0, agreed: 0, functions: 9, unreached: [] });
  expect(summary.inconclusive).toHaveLength(9);
});

it('counts values and intended errors, and counts only edited functions as changed', async () => {
  const project = await prepareComparison({
    'shop.py': `
RATE = «10|5 + 5»


def tax(n: int):
    return n * RATE


def rare(n: int):
    return n
    return RATE


def double(n: int):
    return «n * 2|2 * n»


def refuse(n: int):
    raise «ValueError("no")|ValueError("n" + "o")»
`,
  });

  const summary = summarize(await project.run(60));

  expect(summary).toMatchObject({ functions: 2, unreached: [], inconclusive: [] });
  expect(summary.agreed).toBeGreaterThan(0);
  expect(names(summary.uncheckedDependents)).toEqual(['rare']);
});
