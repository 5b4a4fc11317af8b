import { count } from '../../core/text/words.js';
import { columns } from '../../report/columns.js';
import { plainText } from '../../report/plain-text.js';
import {
  leftOut,
  oneLine,
  type Page,
  paintSeverity,
  paragraph,
  SEPARATOR,
  section,
  stack,
} from '../../report/text/page.js';
import type { RuleEntry } from '../../scan/catalogue.js';

const MAX_EXAMPLE_LINES = 16;
const SHORT_LANGUAGE_NAMES: Readonly<Record<string, string>> = {
  javascript: 'js',
  typescript: 'ts',
};

export function formatRuleTable(page: Page, rules: readonly RuleEntry[]): string[] {
  const heading = ['Rule', 'Severity', 'Category', 'Languages', 'Title'].map(page.colors.dim);
  const rows = rules.map(({ id, severity, category, languages, title }) => [
    id,
    paintSeverity(page, severity, severity),
    category,
    languages.map((name) => SHORT_LANGUAGE_NAMES[name] ?? name).join(',') || 'any',
    oneLine(plainText(title)),
  ]);
  const footer = `${count(rules.length, 'rule')}. \`codecraft rules ID\` explains one.`;
  return stack([columns([heading, ...rows]), paragraph(page, footer)]);
}

export function formatRule(page: Page, rule: RuleEntry): string[] {
  const { id, severity, category, languages, title, explanation, related } = rule;
  const facts = [
    `at worst ${paintSeverity(page, severity, severity)}`,
    category,
    languages.join(', ') || 'any text file',
  ];
  return stack([
    [
      ...paragraph(page, `${page.colors.bold(id)}: ${plainText(title)}`),
      ...paragraph(page, facts.join(SEPARATOR)),
    ],
    paragraph(page, plainText(explanation)),
    related ? paragraph(page, `The examples are shared with ${related.join(', ')}.`) : [],
    formatExample(page, 'Pattern', rule.pattern),
    formatExample(page, 'Flagged', rule.flagged),
    formatExample(page, 'Allowed', rule.allowed),
  ]);
}

function formatExample(page: Page, heading: string, code: string | undefined): string[] {
  if (code === undefined) return [];
  const lines = plainText(code).trimEnd().split('\n');
  const more = lines.length - MAX_EXAMPLE_LINES;
  return section(page, heading, (inner) => [
    ...lines.slice(0, MAX_EXAMPLE_LINES),
    ...(more > 0 ? leftOut(inner, count(more, 'more line')) : []),
  ]);
}
