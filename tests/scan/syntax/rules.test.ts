import { describe, expect, it } from 'vitest';
import { isAtLeast } from '../../../src/core/finding.js';
import { newSource } from '../../../src/core/source.js';
import { syntaxScanner } from '../../../src/scan/syntax/scanner.js';
import { RULE_SETS } from '../../../src/scan/syntax/table.js';
import { outline } from '../../../src/syntax/outline.js';

describe.each(RULE_SETS)('$prefix', ({ prefix, rules, exampleFile }) => {
  async function severitiesIn(example: string, id: string) {
    const { name, text } = exampleFile(example);
    const file = newSource(`src/${name}`, text);
    expect((await outline(file)).parses, example).toBe(true);
    const findings = (await syntaxScanner.scan([file])).map((match) => match.finding);
    return findings
      .filter(({ rule }) => rule === `${prefix}/${id}`)
      .map(({ severity }) => severity);
  }

  it.each(rules)('$id flags its examples, and allows their harmless twins', async (rule) => {
    expect(rule.flags).not.toEqual([]);
    expect(rule.allows).not.toEqual([]);
    for (const example of rule.flags) {
      expect(await severitiesIn(example, rule.id), example).toEqual([rule.severity]);
    }
    for (const example of rule.lowers ?? []) {
      const severities = await severitiesIn(example, rule.id);
      expect(
        severities.map((severity) => isAtLeast(severity, rule.severity)),
        example,
      ).toEqual([false]);
    }
    for (const example of rule.allows) {
      expect(await severitiesIn(example, rule.id), example).toEqual([]);
    }
  });

  it('never rates style as a bug, nor a bug as style', () => {
    for (const { id, category, severity } of rules.filter(
      (rule) => rule.category !== 'performance',
    )) {
      expect(isAtLeast(severity, 'medium'), id).toBe(
        category === 'logic' || category === 'security',
      );
    }
  });
});
