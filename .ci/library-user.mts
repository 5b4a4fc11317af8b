// A user's program, which package.sh compiles and runs against the installed package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { type Report, reviewCode } from 'codecraft';

const analysis: Report = JSON.parse(readFileSync('report.json', 'utf8'));
assert.ok(analysis.tests.passed > 0);
assert.ok(analysis.fixes.some(({ status }) => status === 'verified'));

const { findings } = await reviewCode('print(nmae)\n', {
  language: 'python',
  settings: { model: 'none' },
});
assert.equal(findings[0]?.rule, 'ruff/F821');

// @ts-expect-error: were the types missing, or `any`, this would compile.
analysis.status = 'unknown';
