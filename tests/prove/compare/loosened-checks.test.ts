import { expect, it } from 'vitest';
import {
  isLoosenedCheck,
  isLooseningIntended,
  isSecurityCheck,
} from '../../../src/prove/compare/loosened-checks.js';
import { changeOf } from '../../support/change.js';
import { def, lines } from '../python.js';
import { sampleDifference } from './sample-difference.js';

it.each([
  ['_validate_claim', 'InvalidIssuerError', 'raises InvalidIssuerError', 'security'],
  ['validate_age', 'ValueError', 'raises ValueError', 'check'],
  ['clean', 'ValidationError', 'raises ValidationError', 'check'],
  ['parse_date', 'ValueError', 'raises ValueError', 'none'],
  ['Parser._parse_value', 'InvalidDateError', 'raises InvalidDateError', 'none'],
  ['parse_token', 'InvalidSignature', 'raises InvalidSignature', 'security'],
  ['rename', 'InvalidName', 'raises InvalidName', 'check'],
  ['author_of', 'KeyError', 'raises KeyError', 'none'],
  ['tokenize', 'SyntaxError', 'raises SyntaxError', 'none'],
  ['role_of', 'rules.has_permission', 'False', 'security'],
  ['can_edit', 'can_edit', 'False', 'check'],
  ['is_expired', 'is_expired', 'False', 'none'],
  ['is_token_revoked', 'is_token_revoked', 'False', 'none'],
  ['validate', 'form.is_empty', 'False', 'none'],
  ['validate', undefined, 'raises TypeError', 'none'],
])('takes %s, with %s that %s, for: %s', (name, check, before, expected) => {
  const difference = sampleDifference({ function: name, check, before });

  expect(isLoosenedCheck(difference)).toBe(expected !== 'none');
  expect(isSecurityCheck(difference)).toBe(expected === 'security');
});

const TEST = def('test_long()', 'with raises(TooLong):', '    validate_name("x" * 9)');

async function isIntended({ title = 'Tidy up', note = 'pass', files = {} }) {
  const source = (limit: number, first: string) =>
    lines(
      def('validate_name(name)', first, `if len(name) > ${limit}:`, '    raise TooLong'),
      def('greet(name)', `return name[:${limit}]`),
    );
  const change = await changeOf(
    { 'app.py': source(5, 'pass'), 'test_app.py': TEST },
    { 'app.py': source(50, note), ...files },
  );
  const refused = { path: 'app.py', function: 'validate_name', before: 'raises TooLong' };
  const difference = sampleDifference({ ...refused, check: 'TooLong' });
  return isLooseningIntended({ ...change, titles: [title] }, difference);
}

it.each([
  { title: 'Allow longer names' },
  { title: 'Raise the length limit of a name' },
  { title: 'Fix the validation of names' },
  { note: '# Long ones are accepted now.' },
  { files: { 'CHANGELOG.md': '- Names are no longer rejected for their length.\n' } },
  { files: { 'test_app.py': def('test_short()', 'validate_name("x")') } },
])('sees that %j asks for it', async (change) => {
  expect(await isIntended(change)).toBe(true);
});

it.each([
  { title: 'Simplify validate_name' },
  { title: 'Support greetings in French' },
  { title: 'Fix a typo' },
  { title: 'Use a wider annotation, to accept more types of name' },
])('sees that %j does not', async (change) => {
  expect(await isIntended(change)).toBe(false);
});
