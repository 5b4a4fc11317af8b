import { expect, it } from 'vitest';
import { prepareComparison } from './compare-project.js';

it('survives code that exits, exhausts memory or deletes files', async () => {
  const project = await prepareComparison({
    'data/keep.txt': 'kept',
    'unruly.py': `
import os, shutil, subprocess


def leave(code: int):
    «|code += 0»
    return os._exit(3) if code == 0 else code


def hoard(size: int):
    «|size += 0»
    return len(bytearray(size * 10**9)) if size == 10 else size


def wipe(folder: str = "data"):
    «|folder += ""»
    shutil.rmtree(folder)


def launch(program: str = "true"):
    «|program += ""»
    return subprocess.run([program]).returncode


def ending(length: int):
    with open("data/keep.txt") as file:
        return file.read()[«len("kept") - length|-length» :]
`,
  });

  const everything = await project.run(180);

  expect(await project.confirmed(everything)).toEqual(['ending']);
  const inputs = Object.fromEntries(everything.functions.map((it) => [it.function, it.inputs]));
  expect(everything.functions.find((it) => it.function === 'launch')?.isCompared).toBe(false);
  expect(Math.min(inputs.leave ?? 0, inputs.hoard ?? 0)).toBeGreaterThan(0);
  expect(everything.differences).toHaveLength(1);
});

it('gives the same result twice for one input budget, and tries more for a larger one', async () => {
  const project = await prepareComparison({
    'shop.py': `
def slug(title: str):
    return title.lower().replace(" ", "-"«|, 2»)


def newest(orders: "list[int]"):
    return orders[-1]« if orders else None|»


def scale(price: float, count: int = 1):
    return «price * count|count * price»
`,
    'test_shop.py': 'import shop\ndef test_slug(): assert shop.slug("A b") == "a-b"\n',
  });

  const first = await project.run(200);

  expect(first.differences.map((each) => each.function).sort()).toEqual(['newest', 'slug']);
  expect(await project.run(200)).toEqual(first);

  const fewer = await project.run(20, { only: [{ path: 'shop.py', function: 'scale' }] });
  expect(fewer.functions).toMatchObject([{ function: 'scale', isCompared: true }]);
  expect(fewer.functions[0]?.inputs).toBeLessThan(first.functions[2]?.inputs ?? 0);
});

it('ends a search without an input budget by itself, once it finds nothing new', async () => {
  const project = await prepareComparison({
    'shop.py': 'def label(is_paid: bool):\n    return "«paid|settled»" if is_paid else "open"\n',
    'test_shop.py': 'import shop\ndef test_label(): assert shop.label(True)\n',
  });

  // The time budget is longer than this test may take, so only the search itself can end it.
  const { differences } = await project.run(undefined);

  expect(differences).toMatchObject([{ function: 'label', before: "'paid'", after: "'settled'" }]);
});
