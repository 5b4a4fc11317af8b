import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../../../support/directory.js';

const BATCH = `class Cart:
    def test_variant_000(self):
        total(a=1, a=2)

    def test_variant_001(self):
        total(1)


def test_variant_002():
    def add():
        nonlocal count


def test_variant_003():
    total(2)
`;

it('empties the variants that are not valid Python, and keeps the others', async () => {
  const path = join(await temporaryDirectory(), 'test_variants.py');
  await writeFile(path, BATCH);
  const program = `import pathlib, sys, codecraft_batches
path = pathlib.Path(sys.argv[1])
codecraft_batches.empty_invalid_variants(path)
compile(path.read_text(), "batch", "exec")`;

  await execa('python3', ['-B', '-c', program, path], { cwd: 'src/toolchains/python/variants' });

  expect((await readFile(path, 'utf8')).match(/total\(.*|nonlocal/g)).toEqual([
    'total(1)',
    'total(2)',
  ]);
});
