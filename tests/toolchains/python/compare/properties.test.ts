import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { parseComparison } from '../../../../src/toolchains/python/compare/result.js';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

it("passes the property tests of the engine's literals, edits and shrinking", async () => {
  const folders = ['toolchains/python/compare', 'toolchains/python/pytest', 'workspace'].map(
    (folder) => pathOf(`../../../../src/${folder}`),
  );

  const { stderr } = await execa('python3', ['-B', pathOf('properties.py')], {
    env: { PYTHONPATH: folders.join(delimiter) },
    reject: false,
  });

  expect(stderr).toMatch(/Ran [1-9]\d* tests.*\n\nOK$/);
});

it('refuses a result that is malformed or that names a file outside the project', () => {
  const resultFor = (path: string) =>
    JSON.stringify({
      kind: 'compared',
      differences: [],
      functions: [{ path, function: 'f', isEdited: true, inputs: 1, isCompared: true }],
      inputs: 1,
      agreed: 1,
    });

  expect(parseComparison(resultFor('a.py'))).toMatchObject({ kind: 'compared' });
  expect(parseComparison(resultFor('../a.py'))).toBeUndefined();
  expect(parseComparison(resultFor('a.py').slice(0, -1))).toBeUndefined();
  expect(parseComparison('')).toBeUndefined();
});
