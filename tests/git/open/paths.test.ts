import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openPaths } from '../../../src/git/open/paths.js';
import { TEST_ENV } from '../../support/change.js';
import { temporaryDirectory, writeFiles } from '../../support/directory.js';
import { createRepository } from '../../support/repository.js';

async function pathsIn(directory: string, ...paths: string[]) {
  const opened = await openPaths({ directory, paths, alsoRead: [], env: TEST_ENV });
  onTestFinished(opened.dispose);
  return opened.change.files.map(({ path }) => path);
}

it("names files from the repository's root, wherever the command was typed", async () => {
  const { path } = await createRepository({
    'src/a.py': 'a\n',
    'src/lib/b.py': 'b\n',
    'src/lib2/c.py': 'c\n',
  });

  expect(await pathsIn(join(path, 'src'), 'lib', './a.py')).toEqual(['src/a.py', 'src/lib/b.py']);
  expect(await pathsIn(await temporaryDirectory(), join(path, 'src/a.py'))).toEqual(['src/a.py']);
});

it('leaves ignored files out of a folder, and reads one that is named', async () => {
  const { path } = await createRepository({ '.gitignore': 'out/\n' });
  await writeFiles(path, { 'out/built.py': 'b\n' });

  expect(await pathsIn(path, '.')).toEqual(['.gitignore']);
  expect(await pathsIn(path, 'out/built.py')).toEqual(['out/built.py']);
});

it('treats wildcards in a name literally, outside any repository', async () => {
  const folder = await temporaryDirectory({ '*.py': 'star\n', 'other.py': 'o\n' });

  expect(await pathsIn(folder, '*.py')).toEqual(['*.py']);
});
