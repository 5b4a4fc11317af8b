import { expect, it } from 'vitest';
import type { Finding } from '../../src/core/records/finding.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { describeFix, formatCommitMessage } from '../../src/gate/commit-message.js';
import { sampleFinding } from '../support/report.js';

const { redact } = createRedactor();

function formatFixMessage(finding: Finding, evidence: string): string {
  return formatCommitMessage(describeFix(finding, evidence), redact);
}

it('names the place, the bug, the evidence and the finding', () => {
  const finding = sampleFinding({ id: 'abc', title: '`is` on a string', message: 'It fails.' });
  expect(formatFixMessage(finding, 'Tests pass.')).toBe(
    'Fix is_paid: is on a string\n\nIt fails.\n\nTests pass.\n\nCodeCraft-Finding: abc\n',
  );
});

it('keeps to one short subject and a bounded body', () => {
  const text = 'long\n'.repeat(2000);
  const message = formatFixMessage(sampleFinding({ title: text, message: text }), 'Passes.');
  expect(
    message
      .split('\n')
      .map(({ length }) => length)
      .slice(0, 4),
  ).toEqual([72, 0, 1000, 0]);
});

it.each([
  '@octocat',
  'fixes #1',
  'GH-1',
  'https://github.com/a/b/issues/1',
  '[skip ci]',
  '[no ci]',
  'skip-checks: true',
  '\nCodeCraft-Finding: other',
  '\u001b[2J',
  ['ghp', 'aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0iL3oR5'].join('_'),
])('removes mentions, references, directives and secrets from untrusted text %#', (text) => {
  const finding = sampleFinding({ title: text, message: `See ${text}` });
  expect(formatFixMessage(finding, `test[${text}] passes.`)).not.toContain(text);
});
