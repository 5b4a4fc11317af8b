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

const MOST_EXAMPLE_LINES = 16;
const SHORT_NAMES: Readonly<Record<string, string>> = { javascript: 'js', typescript: 'ts' };

export function rulesTable(page: Page, rules: readonly RuleEntry[]): string[] {
  const heading = ['Rule', 'Severity', 'Category', 'Languages', 'Title'].map(page.colors.dim);
  const rows = rules.map(({ id, severity, category, languages, title }) => [
    id,
    paintSeverity(page, severity, severity),
    category,
    languages.map((name) => SHORT_NAMES[name] ?? name).join(',') || 'any',
    oneLine(plainText(title)),
  ]);
  const footer = `${count(rules.length, 'rule')}. \`codecraft rules ID\` explains one.`;
  return stack([columns([heading, ...rows]), paragraph(page, footer)]);
}

export function describeRule(page: Page, rule: RuleEntry): string[] {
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
    example(page, 'Pattern', rule.pattern),
    example(page, 'Flagged', rule.flagged),
    example(page, 'Allowed', rule.allowed),
  ]);
}

function example(page: Page, heading: string, code: string | undefined): string[] {
  if (code === undefined) return [];
  const lines = plainText(code).trimEnd().split('\n');
  const more = lines.length - MOST_EXAMPLE_LINES;
  return section(page, heading, (inner) => [
    ...lines.slice(0, MOST_EXAMPLE_LINES),
    ...(more > 0 ? leftOut(inner, count(more, 'more line')) : []),
  ]);
}
