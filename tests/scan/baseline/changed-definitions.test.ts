import { expect, it } from 'vitest';
import { scanChange } from '../../../src/scan/scan-change.js';
import { changeOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';
import { placesOf, scanFiles, scannersFor } from '../../support/scanners.js';

function branching(name: string, branches: number, comment = ''): string {
  const body = Array.from({ length: branches }, (_, at) => `    if x == ${at}: print(${at})\n`);
  return `def ${name}(x):${comment}\n${body.join('')}`;
}

function long(lines: number): string {
  return `def _run():\n${Array.from({ length: lines }, (_, at) => `    print(${at})\n`).join('')}`;
}

async function newMatches(base: Files, head: Files) {
  const change = await changeOf(base, head);
  return (await scanChange(change, scannersFor(change.base ?? change.head))).matches;
}

it('reports a function that crossed a limit, or grew further past it', async () => {
  const matches = await newMatches(
    { 'a.py': branching('_f', 9), 'b.py': branching('_g', 12), 'c.py': long(70) },
    { 'a.py': branching('_f', 10), 'b.py': branching('_g', 13), 'c.py': long(80) },
  );
  expect(placesOf(matches)).toEqual([
    'a.py:1 python/complex-function',
    'b.py:1 python/complex-function',
    'c.py:1 python/long-function',
  ]);
  expect(matches[1]?.finding.message).toContain('`_g` has a cyclomatic complexity of 14');
});

it('does not report a function that was renamed, moved, simplified or edited', async () => {
  const filler = 'print(0)\n'.repeat(30);
  const matches = await newMatches(
    {
      'moved.py': branching('old', 12) + filler,
      'simpler.py': branching('_f', 14),
      'long.py': long(70),
      'edited.py': 'def pay(bill):\n    return bill\n',
      'renamed.ts': 'export const pay = (bill) => bill;\n',
    },
    {
      'moved.py': filler + branching('new', 12),
      'simpler.py': branching('_f', 12),
      'long.py': long(71),
      'edited.py': 'def pay(bill, card):\n    return card\n',
      'renamed.ts': 'export const settle = (bill) => bill;\n',
    },
  );
  expect(placesOf(matches)).toEqual([]);
});

it('distinguishes a new function from the one that it replaces, and from its overload', async () => {
  const overload = (type: string, ifs: number) =>
    `void f(${type} a) {\n${'if (b) c();\n'.repeat(ifs)}}\n`;
  const matches = await newMatches(
    { 'a.py': 'def pay(bill):\n    return bill\n', 'A.java': `class A {\n${overload('int', 12)}}` },
    {
      'a.py': 'def ship(box):\n    print(box)\n',
      'A.java': `class A {\n${overload('long', 11)}${overload('int', 12)}}`,
    },
  );
  expect(placesOf(matches)).toEqual([
    'A.java:2 java/complex-function',
    'a.py:1 ruff/ANN201',
    'a.py:1 ruff/D103',
  ]);
});

it("obeys Ruff's settings and comments for our equivalents of its rules", async () => {
  const matches = await scanFiles({
    'ignored/ruff.toml': 'lint.ignore = ["C90"]',
    'ignored/a.py': branching('_f', 12),
    'raised/ruff.toml': 'lint.mccabe.max-complexity = 15',
    'raised/a.py': branching('_f', 12),
    'line.py': branching('_f', 12, '  # noqa: E501, C901'),
    'file.py': `# ruff: noqa: C901\n${branching('_f', 12)}`,
    'nosec.py': 'def _f(session):\n    session.verify = False  # nosec B501\n',
    'other.py': branching('_f', 12, '  # noqa: E501'),
  });
  expect(placesOf(matches)).toEqual(['other.py:1 python/complex-function']);
});
