import { expect, it } from 'vitest';
import { prepare } from './comparing.js';

it('outlasts code that exits, eats memory or deletes files, and repeats its own results', async () => {
  const project = await prepare({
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

  const everything = await project.run(7000);

  expect(await project.confirmed(everything)).toEqual(['ending']);
  const inputs = Object.fromEntries(everything.functions.map((it) => [it.function, it.inputs]));
  expect(everything.functions.find((it) => it.function === 'launch')?.isCompared).toBe(false);
  expect(Math.min(inputs.leave ?? 0, inputs.hoard ?? 0)).toBeGreaterThan(0);

  // With time to spare, the search ends by a count and not by the clock.
  const only = [{ path: 'unruly.py', function: 'ending' }];
  const first = await project.run(90_000, { only });
  expect(first.differences).toHaveLength(1);
  expect(await project.run(90_000, { only })).toEqual(first);
});
