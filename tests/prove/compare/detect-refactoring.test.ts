import { expect, it } from 'vitest';
import { isRefactoring, isUpkeep } from '../../../src/prove/compare/detect-refactoring.js';

it.each([
  'refactor: split the parser',
  'refactor(fix): split the gate',
  'Refactor error handling',
  'Refactor the fix agent',
  'Refactored `add` to use pathlib',
  '[refactor] Split the parser',
  'Split the parser (refactoring)',
  'Refactoring of the cart',
  'Small refactor of the cart',
  'Parser refactoring',
  '♻️ Refactor the cart',
  'SHOP-12 Refactor the cart (#34)',
  'chore: refactor the cart',
  'REF: refactor the cart and add tests',
  'fixup! refactor: split the parser',
  'refactor: remove dead code',
  'Split the parser, no functional change',
  'Inline `total`. No behavior changes intended.',
  'Simplify the loop without changing behaviour',
  '[NFC] Split the parser',
  'Split the parser. NFC',
])('treats %j as a refactoring', (title) => {
  expect(isRefactoring({ titles: [title] })).toBe(true);
});

it.each([
  '',
  'Split the parser',
  'refactor!: split the parser',
  'refactor(cart)!: split it',
  'Refactor the cart (BREAKING)',
  'Refactor the cart and fix rounding',
  'Refactor the cart to support coupons',
  'Refactor the cart (fixes #12)',
  'Refactor the cart, with a small behaviour change',
  'Refactor the cart; totals are now rounded',
  'Refactor the cart and reject negative prices',
  'refactor: handle empty carts',
  'refactor: drop support for tuples',
  'fix: refactor the cart',
  'feat(cart): refactor and add coupons',
  'Add a refactor command',
  'Speed up the refactor command',
  'Refactor command crashes on an empty file',
  'refactor-tool: skip hidden files',
  'Prepare for refactoring',
  'Revert "refactor: split the parser"',
  'Undo refactoring',
  'Read NFC tags',
  'nfc: retry a failed read',
  'Normalize names (NFC)',
])('does not treat %j as a refactoring', (title) => {
  expect(isRefactoring({ titles: [title] })).toBe(false);
});

it('needs every commit of a branch to be titled as a refactoring', () => {
  expect(isRefactoring({ titles: ['refactor: a', 'Refactor b'] })).toBe(true);
  expect(isRefactoring({ titles: ['refactor: a', 'Round totals'] })).toBe(false);
  expect(isRefactoring({ titles: [] })).toBe(false);
  expect(isRefactoring({})).toBe(false);
});

it.each([
  ['[pre-commit.ci] pre-commit autoupdate (#12)', true],
  ['style(cart): apply Ruff fixes', true],
  ['Add type hints to shop/views.py', true],
  ['Fix typos', false],
  ['Fix a typo in the greeting', false],
  ['Add a black theme', false],
  ['Add typing indicators', false],
  ['Update the tax rate', false],
])('takes %j for upkeep: %s', (title, expected) => {
  expect(isUpkeep({ titles: [title] })).toBe(expected);
});
