import type { CustomRule } from '../config/custom-rules.js';
import { type Category, type Severity, SYNTAX_ERROR_TITLE } from '../core/records/finding.js';
import { PROVIDERS, type TokenProvider } from '../core/secrets/detectors/token-providers.js';
import { CALLER_LANGUAGES, CALLER_RULES, CALLERS_SCANNER } from './callers/rules.js';
import type { LinterRule } from './linters/linter.js';
import { LINTERS } from './linters/table.js';
import type { RuffRule } from './ruff/rule.js';
import { RUFF_RULES } from './ruff/rules/all-rules.js';
import type { RuleDescription, RuleExamples } from './rule-description.js';
import type { SyntaxRuleSet } from './syntax/rule.js';
import { RULE_SETS } from './syntax/rule-sets.js';

/** A rule, as `codecraft rules` shows it. */
export interface RuleEntry {
  /** The full id, as findings show it. */
  readonly id: string;
  /** The highest severity that the rule reports. */
  readonly severity: Severity;
  readonly category: Category;
  /** Empty for a rule that reads any text file. */
  readonly languages: readonly string[];
  readonly title: string;
  readonly explanation: string;
  /** The regular expression or query, if the rule is defined by one. */
  readonly pattern?: string;
  /** Other ids for the same kind of problem. They share the examples. */
  readonly related?: readonly string[];
  readonly flagged?: string;
  readonly allowed?: string;
}

type SecretKind = Pick<TokenProvider, 'id' | 'kind'> & { severity: Severity; flagged?: string };

/** Kinds of secret that code detects, and that are therefore not in `PROVIDERS`. */
const OTHER_SECRETS: readonly SecretKind[] = [
  { id: 'private-key', kind: 'Private key', severity: 'critical' },
  { id: 'generic-key', kind: 'Key or token', severity: 'high' },
  { id: 'password', kind: 'Password', severity: 'high', flagged: 'password = "<a real one>"' },
  {
    id: 'url-password',
    kind: 'Password in a URL',
    severity: 'high',
    flagged: 'url = "postgres://app:<a real one>@db.internal/shop"',
  },
];

/** Findings of Ruff's parser and formatter, which are not in `RUFF_RULES`. */
const OTHER_RUFF_ENTRIES: readonly RuleEntry[] = [
  {
    ...syntaxErrorEntry('ruff', ['python'], 'if ready\n    start()', 'if ready:\n    start()'),
    explanation: 'Python, or the oldest Python that the project declares, cannot load the file.',
  },
  {
    id: 'ruff/format',
    severity: 'info',
    category: 'quality',
    languages: ['python'],
    title: 'Code is not formatted',
    explanation:
      "The project's formatter would change some new lines. A change gets one such note.",
    flagged: 'total=sum( prices )',
    allowed: 'total = sum(prices)',
  },
];

const SYNTAX_ERROR_ENTRIES: readonly RuleEntry[] = [
  syntaxErrorEntry('js', ['javascript', 'typescript', 'tsx'], 'start(port;', 'start(port);'),
  syntaxErrorEntry('go', ['go'], 'func main() { start( }', 'func main() { start() }'),
  syntaxErrorEntry('java', ['java'], 'class A { int a = 1 }', 'class A { int a = 1; }'),
  syntaxErrorEntry('json', ['json'], '{ "port": 80, }', '{ "port": 80 }'),
  syntaxErrorEntry('toml', ['toml'], 'name = shop', 'name = "shop"'),
  syntaxErrorEntry('yaml', ['yaml'], 'ports: [80', 'ports: [80]'),
];

function syntaxErrorEntry(
  prefix: string,
  languages: readonly string[],
  flagged: string,
  allowed: string,
): RuleEntry {
  return {
    id: `${prefix}/invalid-syntax`,
    severity: 'high',
    category: 'logic',
    languages,
    title: SYNTAX_ERROR_TITLE,
    explanation: 'The file does not parse, so it cannot be loaded or built.',
    flagged,
    allowed,
  };
}

/** Lists the rules of every scanner, with the project's custom rules first. */
export function buildRuleCatalogue(customRules: readonly CustomRule[]): RuleEntry[] {
  const builtIn = [
    ...OTHER_RUFF_ENTRIES,
    ...SYNTAX_ERROR_ENTRIES,
    ...RUFF_RULES.flatMap((rule) => toolEntries('ruff', ['python'], rule)),
    ...LINTERS.flatMap(({ id, languages, rules }) =>
      rules.flatMap((rule) => toolEntries(id, languages, rule)),
    ),
    ...RULE_SETS.flatMap(syntaxEntries),
    ...Object.entries(CALLER_RULES).map(([id, rule]) =>
      entryOf(`${CALLERS_SCANNER}/${id}`, CALLER_LANGUAGES, rule),
    ),
    ...PROVIDERS.map((it) => ({ ...secretEntry(it), pattern: it.pattern.source })),
    ...OTHER_SECRETS.map(secretEntry),
  ];
  builtIn.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  return [...customRules.map(customRuleEntry), ...builtIn];
}

function toolEntries(
  tool: string,
  languages: readonly string[],
  rule: RuffRule | LinterRule,
): RuleEntry[] {
  const ids = rule.codes.map((code) => `${tool}/${code}`);
  return ids.map((id) => ({
    ...entryOf(id, languages, rule),
    related: ids.length > 1 ? ids.filter((other) => other !== id) : undefined,
  }));
}

function syntaxEntries({ prefix, languages, rules }: SyntaxRuleSet): RuleEntry[] {
  return rules.map((rule) => entryOf(`${prefix}/${rule.id}`, languages, rule));
}

function entryOf(
  id: string,
  languages: readonly string[],
  { severity, category, title, harm, flags, allows }: RuleDescription & RuleExamples,
): RuleEntry {
  const examples = { flagged: flags[0], allowed: allows[0] };
  return { id, severity, category, languages, title, explanation: harm, ...examples };
}

/** The example is a placeholder, since a realistic secret would set off other scanners. */
function secretEntry({ id, kind, severity, flagged }: SecretKind): RuleEntry {
  return {
    id: `secret/${id}`,
    severity,
    category: 'security',
    languages: [],
    title: `${kind} is committed`,
    explanation:
      'Anyone who can read the repository or its history can use it, so it must be revoked. ' +
      'Placeholders and documented examples are not reported.',
    flagged: flagged ?? `api_key = "<a real one>"`,
    allowed: 'value = os.environ["NAME"]',
  };
}

function customRuleEntry(rule: CustomRule): RuleEntry {
  const { id, severity, category, language, pattern, query } = rule;
  const explanation = rule.message.trim();
  const [title = explanation] = explanation.split(/\.(?:\s|$)|\n/, 1);
  return {
    id: `custom/${id}`,
    severity,
    category,
    languages: language ? [language] : [],
    title,
    explanation,
    pattern: pattern ?? query,
  };
}
