import { expect, it } from 'vitest';
import { applyScannerFixes } from '../../../src/fix/proposed-fix.js';
import { inspectEdit } from '../../../src/gate/static/inspect-edit.js';
import { createRescan } from '../../../src/gate/static/rescan.js';
import { createScanners } from '../../../src/scan/create-scanners.js';
import { scannersFor, settingsOf } from '../../support/scanners.js';
import { editOf, source, targetIn } from '../edits.js';

const rescan = createRescan(scannersFor(settingsOf()));
const BUG = '    a = s is "paid"\n';

async function objectionTo(body: string, old: string, text: string, rule = 'ruff/F632') {
  const head = source(`def f(s):\n${body}    return a\n`);
  const refusal = await inspectEdit(
    editOf(head, old, text),
    targetIn(head, 'a =', { rule }),
    rescan,
  );
  return refusal?.reason;
}

it('tells apart two identical findings on neighbouring lines', async () => {
  const fixed = BUG.replace(' is ', ' == ');
  expect(await objectionTo(BUG + BUG, BUG + BUG, fixed + BUG)).toBeUndefined();
  expect(await objectionTo(BUG + BUG, BUG + BUG, BUG + fixed)).toMatch(/still matches/);
});

it('follows a finding that is only pushed down, or into a block', async () => {
  expect(await objectionTo(BUG, BUG, `    if s:\n    ${BUG}`)).toMatch(/still matches/);
  expect(await objectionTo(BUG, BUG, '    b = s\n    a = b is "paid"\n')).toMatch(/still matches/);
});

it('refuses a new finding, but not an old one that shares the line', async () => {
  expect(await objectionTo(BUG, 's is "paid"', 'eval(s)')).toMatch(/new finding.*S307/);
  const both = '    a = eval(s) is "paid"\n';
  expect(await objectionTo(both, both, '    s += ""\n    a = eval(s) == "paid"\n')).toBeUndefined();
});

it('does not blame the fix of a syntax error for the findings that it reveals', async () => {
  const body = '    a = s +\n    a = eval(a)\n';
  expect(await objectionTo(body, 's +', 's', 'ruff/invalid-syntax')).toBeUndefined();
});

it('repairs every match of the rule on the line, and none on the next', async () => {
  const head = source('def f(s):\r\n\ta = s is "x" or s is "y"\r\n\treturn a, s is "z"');
  const repaired = await applyScannerFixes(
    targetIn(head, 'a =', { rule: 'ruff/F632' }),
    head,
    rescan,
  );
  expect(repaired?.file.text).toBe(
    'def f(s):\r\n\ta = s == "x" or s == "y"\r\n\treturn a, s is "z"',
  );
});

it('leaves an edit unverified if a scanner cannot run', async () => {
  const ruff = () => Promise.reject(new Error('Ruff is missing.'));
  const broken = createRescan(
    createScanners({ settings: settingsOf(), toolbox: { ruff, linter: ruff }, env: {} }),
  );
  const head = source(`def f(s):\n${BUG}`);

  const refusal = await inspectEdit(editOf(head, ' is ', ' == '), targetIn(head, 'a ='), broken);

  expect(refusal).toEqual({ kind: 'unverified', reason: expect.stringMatching(/Ruff is missing/) });
});
