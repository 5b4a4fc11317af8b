import { expect, it } from 'vitest';
import { parseTextSettings } from '../../src/config/parse-flags.js';
import { usageErrorText } from './usage-error.js';

function parse(values: Record<string, string | undefined>) {
  return parseTextSettings(values, (key) => `--${key}`);
}

it('leaves a blank input unset, so that the value in the file applies', () => {
  expect(parse({ fix: '', ignore: ' \n', model: undefined })).toStrictEqual({});
});

it.each([
  ['agents', 'Logic, security,', ['logic', 'security']],
  ['ignore', 'dist/**\r\n\r\nmy docs/*\n', ['dist/**', 'my docs/*']],
  ['ignore', '*.{js,{m,c}ts}, odd{, vendor/**', ['*.{js,{m,c}ts}', 'odd{', 'vendor/**']],
  ['fix', ' OFF ', 'off'],
  ['commit-tests', 'True', true],
  ['test-network', 'no', false],
  ['max-comments', '0', 0],
  ['max-minutes', '7.5', 7.5],
  ['max-tokens', '50_000', 50_000],
  ['model', 'groq/A,openai/b', 'groq/A,openai/b'],
  ['setup-command', 'true', 'true'],
])('reads %s from %j', (key, text, value) => {
  expect(parse({ [key]: text })).toEqual({ [key]: value });
});

it.each([
  ['agents', 'logic,perf', 'Did you mean `performance`?'],
  ['commit-tests', 'maybe', '`true` or `false`'],
  ['max-tokens', '300,000', 'a whole number above 0'],
  ['max-comments', '2.5', 'a whole number'],
  ['max-minutes', '15m', 'a number'],
  ['custom-prompt', 'a'.repeat(4001), 'at most 4000 characters'],
  ['fail-in', 'low', 'Did you mean `fail-on`?'],
])('refuses a bad %s by the name that was typed', (key, text, remedy) => {
  const message = usageErrorText(() => parse({ [key]: text }));

  expect(message).toMatch(new RegExp(`^--${key}: `));
  expect(message).toContain(remedy);
});
