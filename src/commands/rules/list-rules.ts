import { nearestName } from '../../config/nearest-name.js';
import { usageError } from '../../core/errors.js';
import { ruleOfCheck } from '../../core/ports/checks.js';
import type { Environment } from '../../core/ports/environment.js';
import { CATEGORIES, SEVERITIES } from '../../core/records/finding.js';
import { count } from '../../core/text/format.js';
import { readLocalSettings } from '../../pipeline/setup/local-settings.js';
import type { CommandOutput } from '../../report/command-output.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { columns } from '../../report/text/columns.js';
import {
  joinBlocks,
  omittedNote,
  oneLine,
  type Page,
  paintSeverity,
  paragraph,
  SEPARATOR,
  section,
} from '../../report/text/layout.js';
import { REVIEWERS } from '../../review/reviewers.js';
import { buildRuleCatalogue, type RuleEntry } from '../../scan/rule-catalogue.js';
import { LANGUAGES } from '../../syntax/languages.js';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';

const MAX_EXAMPLE_LINES = 16;
const SHORT_LANGUAGE_NAMES: Readonly<Record<string, string>> = {
  javascript: 'js',
  typescript: 'ts',
};
const SUITE_RULE_DEFAULTS = { severity: 'high', category: 'logic', languages: ['python'] } as const;

/** The rule ids of findings that come from model reviewers, checks and the suite, not from a scanner. */
const NON_SCANNER_RULES: readonly RuleEntry[] = [
  ...CATEGORIES.map((category) => ({
    id: `review/${category}`,
    severity: REVIEWERS[category].worst,
    category,
    languages: [],
    title: `A claim of the ${category} reviewer`,
    explanation: `A model looks for ${REVIEWERS[category].summary}. Its claim must quote real code, and survive the judge.`,
  })),
  ...LANGUAGE_TOOLCHAINS.flatMap(({ checks = [], dialect }) =>
    checks.map(({ id, name, noun }) => ({
      ...SUITE_RULE_DEFAULTS,
      id: ruleOfCheck(id),
      languages: dialect.languages,
      title: `The change adds a ${noun}`,
      explanation: `The project's own check (${name}) reports an error on the head that the base does not have.`,
    })),
  ),
  {
    ...SUITE_RULE_DEFAULTS,
    id: 'test/deleted',
    severity: 'medium',
    title: 'The change deletes a test that it would break',
    explanation:
      'A test that passes on the base is deleted with nothing in its place, and fails against the new code.',
  },
  {
    ...SUITE_RULE_DEFAULTS,
    id: 'test/disabled',
    severity: 'medium',
    title: 'The change disables a test',
    explanation:
      'A test that passes on the base is skipped or no longer collected. If it fails against the new code, the finding is `high`.',
  },
  {
    ...SUITE_RULE_DEFAULTS,
    id: 'test/failing',
    title: 'A test fails',
    explanation:
      'A test with no pass on the base to compare with, such as a new one, fails every time.',
  },
  {
    ...SUITE_RULE_DEFAULTS,
    id: 'test/regression',
    title: 'The change breaks a test',
    explanation: 'A test that passes on the base fails on the head, every time that it is run.',
  },
];

/** Lists all rules or those that match a filter. If the filter is a rule's id, explains it. */
export async function listRules(
  filter: string,
  flags: { readonly repoPath?: string; readonly config?: string },
  env: Environment,
): Promise<CommandOutput<{ rules: RuleEntry[] }>> {
  const { config } = await readLocalSettings(flags, env);
  const all = [...buildRuleCatalogue(config.rules), ...NON_SCANNER_RULES];
  const wanted = filter.trim().toLowerCase();

  const named = all.find(({ id }) => id.toLowerCase() === wanted);
  if (named) return { data: { rules: [named] }, lines: (page) => formatRule(page, named) };

  const words = wanted.split(/\s+/);
  const rules = all.filter((rule) => words.every((word) => matchesFilterWord(rule, word)));
  if (rules.length > 0) return { data: { rules }, lines: (page) => formatRuleTable(page, rules) };
  throw noSuchRule(wanted, all);
}

/** A language, category or severity must match exactly, so `java` does not find `javascript`. */
function matchesFilterWord(
  { id, title, severity, category, languages }: RuleEntry,
  word: string,
): boolean {
  const labels: string[] = [...SEVERITIES, ...CATEGORIES, ...LANGUAGES.map(({ name }) => name)];
  if (labels.includes(word)) return [severity, category, ...languages].includes(word);
  return `${id} ${title}`.toLowerCase().includes(word);
}

function noSuchRule(wanted: string, rules: readonly RuleEntry[]): Error {
  const ids = new Map(rules.map(({ id }) => [id.toLowerCase(), id]));
  const nearest = ids.get(nearestName(wanted, [...ids.keys()]) ?? '');
  return usageError({
    code: 'rule-not-found',
    message: `No rule matches "${wanted}".`,
    remedy: nearest
      ? `Did you mean \`${nearest}\`?`
      : 'Give part of an id or a title, or a language, category or severity.',
  });
}

function formatRuleTable(page: Page, rules: readonly RuleEntry[]): string[] {
  const heading = ['Rule', 'Severity', 'Category', 'Languages', 'Title'].map(page.colors.dim);
  const rows = rules.map(({ id, severity, category, languages, title }) => [
    id,
    paintSeverity(page, severity, severity),
    category,
    languages.map((name) => SHORT_LANGUAGE_NAMES[name] ?? name).join(',') || 'any',
    oneLine(logSafeText(title)),
  ]);
  const footer = `${count(rules.length, 'rule')}. \`codecraft rules ID\` explains one.`;
  return joinBlocks([columns([heading, ...rows]), paragraph(page, footer)]);
}

function formatRule(page: Page, rule: RuleEntry): string[] {
  const { id, severity, category, languages, title, explanation, related } = rule;
  const facts = [
    `at worst ${paintSeverity(page, severity, severity)}`,
    category,
    languages.join(', ') || 'any text file',
  ];
  return joinBlocks([
    [
      ...paragraph(page, `${page.colors.bold(id)}: ${logSafeText(title)}`),
      ...paragraph(page, facts.join(SEPARATOR)),
    ],
    paragraph(page, logSafeText(explanation)),
    related ? paragraph(page, `The examples are shared with ${related.join(', ')}.`) : [],
    formatExample(page, 'Pattern', rule.pattern),
    formatExample(page, 'Flagged', rule.flagged),
    formatExample(page, 'Allowed', rule.allowed),
  ]);
}

function formatExample(page: Page, heading: string, code: string | undefined): string[] {
  if (code === undefined) return [];
  const lines = logSafeText(code).trimEnd().split('\n');
  const more = lines.length - MAX_EXAMPLE_LINES;
  return section(page, heading, (inner) => [
    ...lines.slice(0, MAX_EXAMPLE_LINES),
    ...(more > 0 ? omittedNote(inner, count(more, 'more line')) : []),
  ]);
}
