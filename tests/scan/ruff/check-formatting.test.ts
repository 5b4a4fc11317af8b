import { expect, it } from 'vitest';
import { scanChange } from '../../../src/scan/scan-change.js';
import { changeOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';
import { scannersFor } from '../../support/scanners.js';

const LONG_LINE = `print(${'1000, '.repeat(14)}1000)\n`;
const BLACK_HOOK = 'repos:\n- hooks:\n  - id: black\n    args: [-S, --line-length=100]\n';

async function formatFindings(base: Files, head: Files) {
  const change = await changeOf(base, head);
  const { matches, skipped } = await scanChange(change, scannersFor(change.base ?? change.head));
  expect(skipped).toEqual([]);
  return matches.map(({ finding }) => finding).filter(({ rule }) => rule === 'ruff/format');
}

it('reports one finding for all the new lines that the formatter would change', async () => {
  const notes = await formatFindings(
    { 'requirements-dev.txt': 'black==24.1.0\n', 'a.py': 'a=1\n', 'old.py': 'c=1\n' },
    { 'a.py': 'a=1\nb=2\n', 'b.py': LONG_LINE, 'old.py': 'c=1\nd = 2\n', 'broken.py': 'def (\n' },
  );
  expect(notes).toMatchObject([{ path: 'a.py', line: 2, severity: 'info' }]);
  expect(notes[0]?.message).toMatch(/^2 new lines in `a.py`, `b.py` .* Run Black\.$/);
});

it.each([
  ['ruff.toml', 'line-length = 100\n[format]\nquote-style = "single"\nexclude = ["made/*"]'],
  [
    'pyproject.toml',
    '[tool.black]\nline-length = 100\nskip-string-normalization = true\nextend-exclude = "/made/"',
  ],
  ['.pre-commit-config.yaml', BLACK_HOOK],
])('follows the style in %s', async (path, settings) => {
  const made = settings.includes('made') ? { 'made/a.py': 'a=1\n' } : undefined;
  const head = { 'a.py': `${LONG_LINE}a = 'b'\n`, 'z.py': 'z=1\n', ...made };
  expect(await formatFindings({ [path]: settings }, head)).toMatchObject([{ path: 'z.py' }]);
});

it('reports nothing unless the base uses a formatter', async () => {
  const base = { 'pyproject.toml': '[tool.ruff]\n[tool.isort]\nprofile = "black"\n' };
  expect(await formatFindings(base, { 'ruff.toml': '[format]\n', 'a.py': 'a=1\n' })).toEqual([]);
});
