import { expect, it } from 'vitest';
import { kindOfError } from '../../../src/toolchains/results/describe-failure.js';

it.each([
  ['Error: expected 200 "OK", got 500 "Internal Server Error"', 'assertion'],
  ['Error: expected "Location" of "/a", got "/b"', 'assertion'],
  ['Error: expected "ETag" header field', 'assertion'],
  ['Error: expected { a: 1 } response body, got { a: 2 }', 'assertion'],
  ['Error: expected 1 to equal 2', 'assertion'],
  ['Error: expected a string', 'exception'],
  ['TypeError: expected 200 "OK"', 'exception'],
])('takes `%s` for an %s', (message, kind) => {
  expect(kindOfError(message)).toBe(kind);
});
