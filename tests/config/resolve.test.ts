import { expect, it } from 'vitest';
import { resolveConfig } from '../../src/config/resolve.js';
import { usageErrorText } from './usage-error.js';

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

it('accepts a resolved config as overrides', () => {
  const config = resolveConfig({ fix: 'suggest' }, {});

  expect(resolveConfig({}, config)).toEqual(config);
});

it("checks a library caller's overrides", () => {
  const misspelt = JSON.parse('{ "failOn": "low" }');

  expect(usageErrorText(() => resolveConfig({}, misspelt))).toContain('Did you mean `fail-on`?');
  expect(usageErrorText(() => resolveConfig({}, { 'max-tokens': Number.NaN }))).toContain(
    'cannot be NaN',
  );
});
