import { expect, it } from 'vitest';
import { EMPTY_RECIPE } from '../../../src/core/records/recipe.js';
import {
  meetsChoice,
  pickVersion,
  versionChoices,
} from '../../../src/workspace/tools/version-choice.js';

function choices(tool, ...lines) {
  const versions = lines.map(([range, isRequired = false]) => ({ tool, range, isRequired }));
  return versionChoices({ ...EMPTY_RECIPE, versions }, tool);
}

it('tries an exact version, then its release line, then any that is allowed', () => {
  expect(choices('node', ['22.15.1'], ['>=20', true])).toEqual([
    ['22.15.1', '>=20'],
    ['22', '>=20'],
    ['>=20'],
  ]);
  expect(choices('go', ['1.22.3'])).toEqual([['1.22.3'], ['1.22'], []]);
});

it('ignores a range that it cannot read', () => {
  expect(choices('node', ['lts/*'], ['22; rm -rf .', true])).toEqual([[]]);
});

it.each([
  ['1.8.0_392', '8', true],
  ['17.0.15', '>=21', false],
  ['21', '>=21', true],
  ['1.26rc1', '>=1.26', true],
  ['1.8.0', '1.8', true],
])('reads %s against %s', (version, range, meets) => {
  expect(meetsChoice(version, [range])).toBe(meets);
});

const NODES = ['16.20.2', '18.9.0', '18.20.8', '22.9.0', '22.22.3', '25.2.1', '25.8.2', '26.10.0'];

it.each([
  [[], '22.22.3'],
  [['>=18'], '22.22.3'],
  [['<20'], '18.20.8'],
  [['>=25'], '25.8.2'],
  [['22.9.0'], '22.9.0'],
  [['>=30'], undefined],
])('for %j picks Node %s', (choice, version) => {
  expect(pickVersion('node', [...NODES, '27.0.0rc1'], choice, '20 || 22 || 24')).toBe(version);
});
