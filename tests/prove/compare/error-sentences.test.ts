import { expect, it } from 'vitest';
import {
  announcesError,
  documentsError,
  promisesNoError,
  splitSentences,
} from '../../../src/prove/compare/error-sentences.js';

function announces(text: string): boolean {
  return splitSentences(text).some((it) => announcesError(it, ['ValueError', 'Exception']));
}

it.each([
  "Bad input is now the caller's to handle.",
  'Invalid text is the caller’s problem.',
  'Callers are responsible for validating the text.',
  'It is up to the caller to deal with bad input.',
  'The caller must\r\nhandle malformed values.',
  'Handling bad input is left to the caller.',
  'Errors propagate.',
  'Let parse errors bubble up',
  'Invalid input is no longer caught here.',
  'Stop swallowing errors',
  "fix(config): don't silently ignore bad ports",
  'feat!: raise on invalid input',
  'Fix parse to raise ValueError on junk',
  'Now raises instead of returning None.',
  'Raises if the text is not a number.',
  'Throws an exception for anything else.',
  'A :exc:`ValueError` is raised for bad input.',
  'Malformed input is now an error.',
  'Fail fast on a bad port',
  'Parse it.\n\nRaises:\n    ValueError: if it cannot be read.',
  'Raises\n------\nTypeError\n    Never.\nValueError\n    If it is no number.',
  ':raises ValueError: if it is not a number',
  '@raise ValueError: on junk',
  '- `parse` no longer returns None for bad input',
])('finds an error announced in %j', (text) => {
  expect(announces(text)).toBe(true);
});

it.each([
  'Parse a port number.',
  'Simplify parse',
  'Remove an unneeded try/except',
  'Never raises.',
  'Returns None instead of raising an error.',
  'This cannot raise ValueError.',
  'Fix ValueError raised on empty input',
  'Avoid raising on bad input',
  'Raise the limit to 10',
  "Don't ignore case in names",
  'Errors do not propagate.',
  'Raises KeyError for an unknown name.',
  'Raises:\n    TypeError: if it is no string.\n\nIt is quick.',
  'Improve error messages',
  '# raise ValueError("bad")',
  '# TODO: raise on bad input',
  'Users can now handle several ports.',
])('finds none in %j', (text) => {
  expect(announces(text)).toBe(false);
});

it.each([
  ['Returns None if the text is invalid.', 'None', true],
  ['Gives the default when parsing fails.', '80', true],
  ['Never raises.', '0', true],
  ['The number, or 0 if it cannot be read.', '0', true],
  ['errors (str or None): what to log, by default nothing.', 'None', false],
  ['Returns None on a ValueError or other error.', 'None', true],
  ['Returns None if it is empty, and raises on bad input.', 'None', false],
  ['No longer returns None for bad input.', 'None', false],
  ['Bad input fails instead of giving None.', 'None', false],
  ['Bad input used to give None.', 'None', false],
  ['Returns None if the text is invalid.', '3', false],
])('reads %j as a promise of %s: %s', (sentence, result, isPromise) => {
  expect(promisesNoError(sentence, result)).toBe(isPromise);
});

it.each([
  ['ValueError: could not read it', true],
  ['Anything else is met with a ValueError.', true],
  ['Catches ValueError.', false],
  ['Returns None on ValueError.', false],
  ['Does not raise ValueError.', false],
])('reads %j as documenting the class: %s', (sentence, isDocumented) => {
  expect(documentsError(sentence, 'ValueError')).toBe(isDocumented);
});
