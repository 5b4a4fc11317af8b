import { expect, it } from 'vitest';
import { resolveConfig } from '../../src/config/resolve.js';
import { refusal } from './refusal.js';

it('prefers an override to the file, and the file to the default', () => {
  const config = resolveConfig(
    { fix: 'off', ignore: ['a'], 'max-comments': 3, 'commit-tests': true },
    { fix: undefined, ignore: ['b'], 'max-comments': 0, 'commit-tests': false },
  );

  expect(config).toMatchObject({
    fix: 'off',
    ignore: ['b'],
    'max-comments': 0,
    'commit-tests': false,
    'fail-on': 'high',
  });
});

it('takes its own result as overrides', () => {
  const config = resolveConfig({ fix: 'suggest' }, {});

  expect(resolveConfig({}, config)).toEqual(config);
});

it("checks a library caller's overrides", () => {
  const misspelt = JSON.parse('{ "failOn": "low" }');

  expect(refusal(() => resolveConfig({}, misspelt))).toContain('Did you mean `fail-on`?');
  expect(refusal(() => resolveConfig({}, { 'max-tokens': Number.NaN }))).toContain('cannot be NaN');
});
