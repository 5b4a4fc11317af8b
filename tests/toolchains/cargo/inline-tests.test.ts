import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { addsForbidden, editsInlineTests } from '../../../src/gate/static/detect-cheating.js';
import { editOf } from '../../gate/edits.js';

const FILE = newSource(
  'src/lib.rs',
  `#[cfg(test)]
use fake::rate;

/// The price.
/// \`\`\`
/// assert_eq!(price(), 2);
/// \`\`\`
pub fn price() -> u8 { 1 }

#[cfg(test)]
mod tests {
    const WANTED: u8 = 2;
    #[test]
    fn costs() { assert_eq!(super::price(), WANTED); }
}
`,
);

it.for([
  ['{ 1 }', '{ 2 }', false],
  ['The price.', 'Its price.', false],
  ['fake::rate', 'real::rate', true],
  ['price(), 2', 'price(), 1', true],
  ['u8 = 2', 'u8 = 1', true],
  ['    #[test]\n', '', true],
] as const)('tells whether replacing %j with %j edits a test: %s', ([old, text, isTest]) => {
  expect(editsInlineTests(editOf(FILE, old, text))).toBe(isTest);
});

it('sees a fix that behaves differently in tests', () => {
  const edit = editOf(FILE, '{ 1 }', '{ if cfg!(test) { 2 } else { 1 } }');

  expect(addsForbidden(edit, 'testRunDetection')).toBe(true);
});
