import { beforeAll, describe, expect, it } from 'vitest';
import { isAtLeast } from '../../../src/core/finding.js';
import { RUFF_RULES } from '../../../src/scan/ruff/rules/table.js';
import type { Match } from '../../../src/scan/scanner.js';
import { scanFiles } from '../../support/scanners.js';

const MODULES =
  'ast asyncio base64 collections contextvars dataclasses datetime decimal hashlib html httpx ' +
  'itertools jinja2 json logging markupsafe marshal os pickle random re requests secrets shlex ssl ' +
  'subprocess sys tarfile tempfile threading time trio uuid yaml zipfile';

const examples = RUFF_RULES.flatMap((rule) => [
  ...rule.flags,
  ...(rule.lowers ?? []),
  ...rule.allows,
]);
let matches: Match[];

function withImports(example: string): string {
  const used = MODULES.split(' ').filter((name) =>
    new RegExp(`(?<![\\w.])${name}\\.`).test(example),
  );
  return [...used.map((name) => `import ${name}`), example, ''].join('\n');
}

function findingsIn(example: string, codes: readonly string[]) {
  const path = `example_${examples.indexOf(example)}.py`;
  return matches
    .map((match) => match.finding)
    .filter(
      (finding) => finding.path === path && codes.includes(finding.rule.replace('ruff/', '')),
    );
}

beforeAll(async () => {
  const files = examples.map((example, index) => [`example_${index}.py`, withImports(example)]);
  matches = await scanFiles(Object.fromEntries(files));
});

describe.each(RUFF_RULES)('$title', (rule) => {
  const { codes, flags, lowers = [], allows } = rule;

  it('flags its examples, which show every code', () => {
    for (const example of flags) {
      const severities = findingsIn(example, codes).map((finding) => finding.severity);
      expect(severities, example).toEqual([rule.severity]);
    }
    const shown = [...flags, ...lowers].flatMap((example) => findingsIn(example, codes));
    expect(new Set(shown.map((finding) => finding.rule))).toEqual(
      new Set(codes.map((code) => `ruff/${code}`)),
    );
  });

  it('allows their harmless twins, and lowers the doubtful ones', () => {
    expect(allows).not.toEqual([]);
    for (const example of allows) {
      expect(findingsIn(example, [...codes, 'invalid-syntax']), example).toEqual([]);
    }
    for (const example of lowers) {
      const asBad = findingsIn(example, codes).map(({ severity }) =>
        isAtLeast(severity, rule.severity),
      );
      expect(asBad, example).toEqual([false]);
    }
  });
});

it('gives each code to one rule', () => {
  const codes = RUFF_RULES.flatMap((rule) => rule.codes);
  expect(codes).toEqual([...new Set(codes)]);
});

it('never rates tidiness as a bug, nor a bug as tidiness', () => {
  for (const { category, severity, title } of RUFF_RULES) {
    if (category === 'performance') continue;
    expect(isAtLeast(severity, 'medium'), title).toBe(category !== 'quality');
  }
});
