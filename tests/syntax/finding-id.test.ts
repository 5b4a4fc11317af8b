import { expect, it } from 'vitest';
import { newSource } from '../../src/core/text/source.js';
import { identifyFinding } from '../../src/syntax/finding-id.js';
import { sampleFinding } from '../support/report.js';

const CODE = 'def a():\n    go()\n    go()\n\ndef b():\n    go()\n';

async function idOf(
  line: number,
  { text = CODE, path = 'a.py', basePath = path, ...fields }: Record<string, string> = {},
) {
  const { id: _, ...draft } = sampleFinding({ path, line, endLine: line, ...fields });
  const file = { head: newSource(path, text), base: newSource(basePath, '') };
  return (await identifyFinding(draft, file)).id;
}

it('keeps an id through rewording, moved lines, new line endings and a rename', async () => {
  const id = await idOf(2);

  expect(await idOf(2, { title: 'Other words', message: 'More.', severity: 'low' })).toBe(id);
  expect(await idOf(5, { text: `import os\ngo()\n\n${CODE}` })).toBe(id);
  expect(await idOf(2, { text: CODE.replaceAll('\n', '\r\n') })).toBe(id);
  expect(await idOf(2, { path: 'renamed.py', basePath: 'a.py' })).toBe(id);
});

it('gives different ids for identical lines, and for other definitions, rules and files', async () => {
  const ids = await Promise.all([
    idOf(2),
    idOf(3),
    idOf(6),
    idOf(2, { rule: 'other' }),
    idOf(2, { path: 'b.py' }),
  ]);

  expect(new Set(ids).size).toBe(ids.length);
});
