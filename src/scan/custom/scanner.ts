import type { CustomRule } from '../../config/custom-rules.js';
import type { LocateSetting } from '../../config/validate.js';
import { CodeCraftError, explain, usageError } from '../../core/errors.js';
import { memoize } from '../../core/memoize.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import { truncate } from '../../core/text/format.js';
import type { LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { parsableCodeOf } from '../../syntax/embedded-scripts.js';
import { LANGUAGES, type Language } from '../../syntax/languages.js';
import { languageNameOf } from '../detect-language.js';
import { markedLines } from '../line-ranges.js';
import type { Match, Scanner } from '../scanner.js';
import type { CompileProblem, RangeFinder } from './range-finder.js';

const NAME = 'custom';
const MAX_TITLE_LENGTH = 80;

type CompiledRule = (file: SourceFile) => Promise<Match[]>;

/** Creates the scanner for the project's custom rules, which are compiled at the first scan. */
export function createCustomScanner(rules: readonly CustomRule[]): Scanner {
  const compile = memoize(() => compileRules(rules, () => 'The settings'));
  return {
    name: NAME,
    async scan(files) {
      const checks = await compile();
      const matches: Match[][] = [];
      for (const file of files) {
        for (const check of checks) matches.push(await check(file));
      }
      return matches.flat();
    },
  };
}

/** Throws a usage error for the first invalid pattern or query. */
export async function compileRules(
  rules: readonly CustomRule[],
  locate: LocateSetting,
): Promise<CompiledRule[]> {
  const checks: CompiledRule[] = [];
  for (const [index, rule] of rules.entries()) {
    const locateKey = (key: string): string => locate('rules', index, key);
    checks.push(createFileCheck(rule, await compileFinder(rule, locateKey)));
  }
  return checks;
}

/** The pattern and query engines are imported lazily, since most projects have no custom rules. */
async function compileFinder(
  rule: CustomRule,
  locateKey: (key: string) => string,
): Promise<RangeFinder> {
  const key = rule.query === undefined ? 'pattern' : 'query';
  function finderOrThrow(result: RangeFinder | CompileProblem): RangeFinder {
    if (!('problem' in result)) return result;
    const message = `${locateKey(key)}: the ${key} of \`${rule.id}\` ${truncate(result.problem, 200)}.`;
    throw usageError({ code: 'config-bad-rule', message, remedy: result.remedy });
  }

  if (rule.query === undefined) {
    const { compilePattern } = await import('./compile-pattern.js');
    return finderOrThrow(compilePattern(rule.pattern ?? ''));
  }
  const { compileQuery } = await import('./compile-query.js');
  const finders = new Map<string | undefined, RangeFinder>();
  for (const language of languagesOf(rule)) {
    const result = await compileQuery(rule.query, language);
    // The TSX grammar lacks a few TypeScript nodes. A query that uses one cannot match there.
    if (language.name === rule.language || !('problem' in result)) {
      finders.set(language.name, finderOrThrow(result));
    }
  }
  return async (file) => finders.get(languageNameOf(file))?.(file) ?? [];
}

function languagesOf({ language }: CustomRule): Language[] {
  const names = language === 'typescript' ? [language, 'tsx'] : [language];
  return LANGUAGES.filter(({ name }) => names.some((wanted) => wanted === name));
}

function createFileCheck(rule: CustomRule, find: RangeFinder): CompiledRule {
  const isIncluded = rule.paths ? matchesGlobs(rule.paths) : () => true;
  const isExcluded = matchesGlobs(rule.exclude ?? []);
  const languages = languagesOf(rule);

  return async (file) => {
    if (!isIncluded(file.path) || isExcluded(file.path)) return [];
    if (rule.language && !languages.some(({ name }) => name === languageNameOf(file))) return [];
    const ranges = await find(
      rule.language ? { ...file, text: parsableCodeOf(file)?.text ?? file.text } : file,
    ).catch((cause: unknown) => {
      throw new CodeCraftError({
        code: 'rule-failed',
        message: `The rule \`${rule.id}\` failed on ${file.path}. ${explain(cause)}`,
        remedy: 'Narrow the rule, or add the file to its `exclude`.',
        cause,
      });
    });
    const onePerLine = new Map(ranges.map((range) => [range.line, range]));
    return [...onePerLine.values()].map((range) => matchOf(rule, file.path, range));
  };
}

function matchOf(rule: CustomRule, path: string, range: LineRange): Match {
  const message = rule.message.trim();
  const [firstSentence = message] = message.split(/\.(?:\s|$)|\n/, 1);
  return {
    finding: {
      path,
      ...markedLines(range),
      severity: rule.severity,
      category: rule.category,
      rule: `${NAME}/${rule.id}`,
      title: truncate(firstSentence, MAX_TITLE_LENGTH),
      message,
      evidence: { kind: 'scanned', scanner: NAME },
    },
  };
}
