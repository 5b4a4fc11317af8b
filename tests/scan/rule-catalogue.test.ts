import { expect, it } from 'vitest';
import { PROVIDERS } from '../../src/core/secrets/detectors/token-providers.js';
import { findSecrets } from '../../src/core/secrets/find-secrets.js';
import { LINTER_RULES } from '../../src/scan/linters/table.js';
import { RUFF_RULES } from '../../src/scan/ruff/rules/all-rules.js';
import { buildRuleCatalogue } from '../../src/scan/rule-catalogue.js';
import { RULE_SETS } from '../../src/scan/syntax/rule-sets.js';
import { noise, privateKeyLines } from '../support/secrets.js';

const rules = buildRuleCatalogue([]);
const ids = rules.map(({ id }) => id);

it('lists every rule once, with a flagged and an allowed example', () => {
  const inTables = [
    ...RUFF_RULES.flatMap(({ codes }) => codes.map((code) => `ruff/${code}`)),
    ...LINTER_RULES.keys(),
    ...RULE_SETS.flatMap((set) => set.rules.map(({ id }) => `${set.prefix}/${id}`)),
    ...PROVIDERS.map(({ id }) => `secret/${id}`),
  ];

  expect(ids).toEqual(expect.arrayContaining(inTables));
  expect(new Set(ids).size).toBe(ids.length);
  expect(rules.filter(({ flagged, allowed }) => !flagged || !allowed)).toEqual([]);
});

it('gives secrets that have no provider the same title and severity as their findings', () => {
  const text = [
    ...privateKeyLines(),
    `password = "${noise(24, undefined, 'a')}"`,
    `api_key = "${noise(32, undefined, 'b')}"`,
    `url = "postgres://app:${noise(20, undefined, 'c')}@db.shop.io/shop"`,
  ].join('\n');

  const found = findSecrets(text, 'settings.py');

  expect(new Set(found.map(({ rule }) => rule)).size).toBe(4);
  for (const { rule, severity, kind } of found) {
    const title = `${kind} is committed`;
    expect(rules.find(({ id }) => id === rule)).toMatchObject({ severity, title });
  }
});
