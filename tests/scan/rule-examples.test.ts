import { beforeAll, describe, expect, it } from 'vitest';
import { type FindingDraft, isAtLeast } from '../../src/core/records/finding.js';
import { BOM } from '../../src/core/text/encoding.js';
import { newSource, type SourceFile } from '../../src/core/text/source.js';
import { createLinterScanner } from '../../src/scan/linters/scanner.js';
import { LINTERS } from '../../src/scan/linters/table.js';
import { RUFF_EQUIVALENTS } from '../../src/scan/ruff/equivalent-rules.js';
import { RUFF_RULES } from '../../src/scan/ruff/rules/all-rules.js';
import { createRuffScanner } from '../../src/scan/ruff/scanner.js';
import type { RuleDescription, RuleExamples } from '../../src/scan/rule-description.js';
import { RULE_SETS } from '../../src/scan/syntax/rule-sets.js';
import { syntaxScanner } from '../../src/scan/syntax/scanner.js';
import { languageOf } from '../../src/syntax/languages.js';
import { outline } from '../../src/syntax/outline.js';
import { settingsOf } from '../support/scanners.js';
import { testToolbox } from '../support/tools.js';

interface RuleCase extends RuleDescription, RuleExamples {
  /** The rule ids that it reports. */
  readonly names: readonly string[];
  readonly files: ReadonlyMap<string, SourceFile>;
}

const MODULES =
  'ast asyncio base64 collections contextvars dataclasses datetime decimal hashlib html httpx ' +
  'itertools jinja2 json logging markupsafe marshal os pathlib pickle random re requests secrets ' +
  'shlex ssl subprocess sys tarfile tempfile threading time trio uuid yaml zipfile';

function withImports(example: string) {
  const used = MODULES.split(' ').filter((name) =>
    new RegExp(`(?<![\\w.])${name}\\.`).test(example),
  );
  const text = [...used.map((name) => `import ${name}`), example, ''].join('\n');
  return { name: 'example.py', text };
}

function caseOf(
  rule: RuleDescription & RuleExamples,
  names: readonly string[],
  fileOf: (example: string) => { name: string; text: string },
): RuleCase {
  const files = [...rule.flags, ...(rule.downgrades ?? []), ...rule.allows].map(
    (example, index) => {
      const { name, text } = fileOf(example);
      const file = newSource(`src/${names[0]}-${index}/${name}`, text.replace(BOM, ''));
      return [example, { ...file, hasBom: text.startsWith(BOM) }] as const;
    },
  );
  return { ...rule, names, files: new Map(files) };
}

const ruffRules = RUFF_RULES.map((rule) =>
  caseOf(
    rule,
    rule.codes.map((code) => `ruff/${code}`),
    withImports,
  ),
);
const syntaxRules = RULE_SETS.flatMap(({ prefix, rules, exampleFile }) =>
  rules.map((rule) => caseOf(rule, [`${prefix}/${rule.id}`], exampleFile)),
);
const linterRules = new Map(
  LINTERS.map((linter) => [
    linter,
    linter.rules.map((rule) =>
      caseOf(
        rule,
        rule.codes.map((code) => `${linter.id}/${code}`),
        linter.exampleFile,
      ),
    ),
  ]),
);
const cases = [...ruffRules, ...syntaxRules, ...[...linterRules.values()].flat()];
const unparsed = new Set<string>();
let findings: FindingDraft[];

function filesOf(rules: readonly RuleCase[]): SourceFile[] {
  return rules.flatMap(({ files }) => [...files.values()]);
}

function findingsIn(example: string, { files, names }: RuleCase): FindingDraft[] {
  const path = files.get(example)?.path;
  return findings.filter((finding) => finding.path === path && names.includes(finding.rule));
}

beforeAll(async () => {
  const toolbox = testToolbox();
  const ruff = createRuffScanner(
    { settings: settingsOf(), head: settingsOf() },
    { path: toolbox.ruff, env: process.env },
  );
  const matches = await Promise.all([
    ruff.scan(filesOf(ruffRules)),
    syntaxScanner.scan(filesOf(syntaxRules)),
    ...[...linterRules].map(([linter, rules]) => {
      const program = { path: () => toolbox.linter(linter.id), env: process.env };
      return createLinterScanner(linter, settingsOf(), program).scan(filesOf(rules), {
        unfinished: (path) => unparsed.add(path),
        unparsed: (path) => unparsed.add(path),
      });
    }),
  ]);
  findings = matches.flat().map((match) => match.finding);
}, 120_000);

describe.each(cases)('$names.0', (rule) => {
  const { names, severity, flags, downgrades = [], allows } = rule;

  it('flags its examples, which cover each of its ids', () => {
    expect(flags).not.toEqual([]);
    for (const example of flags) {
      const severities = findingsIn(example, rule).map((finding) => finding.severity);
      expect.soft(severities, example).toEqual([severity]);
    }
    const shown = [...flags, ...downgrades].flatMap((example) => findingsIn(example, rule));
    expect(new Set(shown.map((finding) => finding.rule))).toEqual(new Set(names));
  });

  it('allows its harmless examples, and downgrades the uncertain ones', async () => {
    expect(allows).not.toEqual([]);
    for (const example of allows) {
      const file = rule.files.get(example);
      const hasGrammar = file && languageOf(file.path);
      expect(!hasGrammar || (await outline(file)).parses, example).toBe(true);
      expect(unparsed.has(file?.path ?? ''), example).toBe(false);
      expect.soft(findingsIn(example, rule), example).toEqual([]);
    }
    for (const example of downgrades) {
      const isAsSevere = findingsIn(example, rule).map((found) =>
        isAtLeast(found.severity, severity),
      );
      expect.soft(isAsSevere, example).toEqual([false]);
    }
  });
});

it('never rates style as a bug, nor a bug as style', () => {
  for (const { names, category, severity } of cases) {
    if (category === 'performance') continue;
    const isBug = category === 'logic' || category === 'security';
    expect(isAtLeast(severity, 'medium'), names[0]).toBe(isBug);
  }
});

it('gives each id to only one rule', () => {
  const names = cases.flatMap((rule) => rule.names);
  expect(names).toEqual([...new Set(names)]);
});

it("gives Ruff's equivalents only to rules that exist", () => {
  const names = syntaxRules.flatMap((rule) => rule.names);
  expect(names).toEqual(expect.arrayContaining(Object.keys(RUFF_EQUIVALENTS)));
});
