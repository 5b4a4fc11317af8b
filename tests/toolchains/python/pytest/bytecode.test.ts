import { existsSync } from 'node:fs';
import { rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../../../support/directory.js';

const SCRIPTS = fileURLToPath(new URL('../../../../src/toolchains/python/pytest', import.meta.url));

it('restores the bytecode of installed files, and never lets it stand for an edited one', async () => {
  const names = ['kept', 'edited', 'young', 'removed/inner'];
  const root = await temporaryDirectory(
    Object.fromEntries(names.map((it) => [`${it}.py`, 'N = 1'])),
  );
  const venv = await temporaryDirectory({});
  for (const name of names) {
    const time = new Date(Date.now() + (name === 'young' ? 60_000 : -60_000));
    await utimes(join(root, `${name}.py`), time, time);
  }
  async function python(code: string) {
    const start = `import sys; sys.prefix, sys.path[:0] = sys.argv[1], sys.argv[2:]
from pathlib import Path
sys.dont_write_bytecode = True
from codecraft_bytecode import *
sys.dont_write_bytecode = False
root = Path(sys.argv[2])`;
    return (await execa('python3', ['-I', '-c', `${start}\n${code}`, venv, root, SCRIPTS])).stdout;
  }

  await python('import kept, edited, young, removed.inner; save_bytecode(root)');
  for (const name of ['__pycache__', 'removed']) await rm(join(root, name), { recursive: true });
  await writeFile(join(root, 'edited.py'), 'N = 2');
  const printed = await python(`restore_bytecode(root)
print(*sorted(it.name.partition(".")[0] for it in root.glob("__pycache__/*")))
import edited; print(edited.N)`);

  expect(printed).toBe('edited kept\n2');
  expect(existsSync(join(root, 'removed'))).toBe(false);
});
