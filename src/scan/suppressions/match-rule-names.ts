import { type FindingDraft, isSecret } from '../../core/records/finding.js';
import { LINTER_RULES } from '../linters/table.js';
import { RUFF_EQUIVALENTS } from '../ruff/equivalent-rules.js';
import { PYLINT } from './pylint-aliases.js';
import * as aliases from './rule-aliases.js';

export type RuleIdentity = Pick<FindingDraft, 'rule' | 'category'>;

/** Whether a rule name in another tool's comment refers to this rule of ours. */
export type NameMatcher = (name: string, rule: RuleIdentity) => boolean;

/** For a linter's rule, the ids of our own rules for the same fault, including deleted ones. */
function ownIdsOf(rule: string): readonly string[] {
  return LINTER_RULES.get(rule)?.sameAs ?? [];
}

/** The keys under which the alias tables may list a rule. */
function keysOf({ rule }: RuleIdentity): string[] {
  const [prefix, id = ''] = rule.split('/');
  if (prefix === 'secret') return [prefix];
  if (prefix !== 'ruff') return [rule, id, ...ownIdsOf(rule).map((own) => own.replace(/.*\//, ''))];
  const { RUFF_CODES } = aliases;
  return [id, ...Object.keys(RUFF_CODES).filter((key) => RUFF_CODES[key]?.split(' ').includes(id))];
}

function namesIn(table: aliases.RuleAliases, rule: RuleIdentity): string[] {
  return keysOf(rule).flatMap((key) => table[key]?.toLowerCase().split(' ') ?? []);
}

export function listedIn(table: aliases.RuleAliases): NameMatcher {
  return (name, rule) => namesIn(table, rule).includes(name.toLowerCase());
}

/** The rule `ruff/F632` matches the names `ruff/F632`, `F632` and `ruff`. */
export const codecraft: NameMatcher = (name, { rule }) =>
  [rule, ...ownIdsOf(rule)]
    .flatMap((id) => [id, ...id.split('/')])
    .some((own) => own.toLowerCase() === name.toLowerCase());

export const eslint: NameMatcher = (name, rule) =>
  [name, name.replace(/.*\//, '')].some(
    (each) => rule.rule === `oxlint/${each}` || listedIn(aliases.ESLINT)(each, rule),
  );

/** Matches `all`, `SC2164`, `2164` or a range such as `SC2000-SC2999`. */
export const shellcheck: NameMatcher = (name, { rule }) => {
  const [code = 0] = numbersIn(rule);
  const [first = Infinity, last = first] = numbersIn(name);
  return name === 'all' || (first <= code && code <= last);
};

function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** Matches `lint`, a group such as `lint/security`, or a rule in any group, since rules move. */
export const biome: NameMatcher = (name, rule) => {
  const [category, group, id] = name.toLowerCase().replace(/\(.*/, '').split('/');
  if (category !== 'lint') return false;
  if (!group) return !isSecret(rule);
  return namesIn(aliases.BIOME, rule).some((own) =>
    id ? own.endsWith(`/${id}`) : own.startsWith(`${group}/`),
  );
};

export const golangci: NameMatcher = (name, rule) => {
  if (/^all$/i.test(name)) return true;
  if (/^(?:gosec|gas)$/i.test(name) && rule.category === 'security') return true;
  // Staticcheck accepts globs, such as `SA4*`.
  const prefix = name.endsWith('*') && name.slice(0, -1).toLowerCase();
  if (prefix)
    return namesIn(aliases.GO_LINTERS, rule).some(
      (own) => /\d/.test(own) && own.startsWith(prefix),
    );
  return listedIn(aliases.GO_LINTERS)(name, rule) || listedIn(aliases.GOSEC)(name, rule);
};

/** Bandit's B602 is Ruff's S602. A Python rule of ours matches every Ruff code of its kind. */
export const banditOrGosec: NameMatcher = (name, rule) => {
  const code = name.toUpperCase().replace(/^B(?=\d)/, 'S');
  if (rule.rule === `ruff/${code}` || (isSecret(rule) && /^S10[5-7]$/.test(code))) return true;
  if (rule.rule.startsWith('go/')) return listedIn(aliases.GOSEC)(name, rule);
  if (rule.rule.startsWith('python/') && listedIn(aliases.RUFF_CODES)(code, rule)) return true;
  return (
    listedIn(aliases.BANDIT)(name, rule) || (isSecret(rule) && listedIn(aliases.GOSEC)(name, rule))
  );
};

export const ruff: NameMatcher = (name, rule) => {
  if (isSecret(rule)) return /^S10[5-7]$/i.test(name);
  // We have no table of Ruff's long rule names, so any long name is assumed to match.
  if (rule.rule.startsWith('ruff/')) return rule.rule === `ruff/${name}` || /^[a-z]+-/.test(name);
  const equivalent = RUFF_EQUIVALENTS[rule.rule];
  return (
    name === equivalent?.code ||
    name === equivalent?.name ||
    listedIn(aliases.RUFF_CODES)(name, rule)
  );
};

/** Matches a Pylint name, message id, category letter or `all`, for rules that Pylint has too. */
export const pylint: NameMatcher = (name, rule) => {
  const id = /^ruff\/PL(\w+)/.exec(rule.rule)?.[1]?.toLowerCase() ?? [];
  const names = [namesIn(PYLINT, rule), id].flat();
  const wanted = name.toLowerCase();
  if (wanted === 'all') return names.length > 0;
  return names.some((own) => own === wanted || (/^\w\d+$/.test(own) && own[0] === wanted));
};

/** Matches names such as `java:S2077` and `PMD.GodClass`, or the start of a SpotBugs pattern. */
export const sonarOrJava: NameMatcher = (name, rule) => {
  if (/^(?:all|PMD)$/i.test(name)) return !isSecret(rule);
  if (name.startsWith('secrets:')) return isSecret(rule);
  const id = name.replace(/.*[.:]/, '').toLowerCase();
  return namesIn(aliases.SONAR_AND_JAVA, rule).some(
    (own) => own === id || own.startsWith(`${id}_`),
  );
};

/** Only the last part of an id names the rule. The rest is its folder in the registry. */
export const semgrepOrCodeql: NameMatcher = (name, rule) => {
  const id = name.replace(/.*[./]/, '');
  // The registry also has Bandit's and gosec's rules, under their numbers.
  const number = /^[BG]\d{3}\b/.exec(id)?.[0];
  if (number) return banditOrGosec(number, rule);
  const words = id.toLowerCase().replaceAll('_', '-');
  return keysOf(rule).some(
    (key) => key === words || aliases.SEMGREP_CODEQL_KEYWORDS[key]?.test(words),
  );
};
