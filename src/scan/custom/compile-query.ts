import {
  type Language as Grammar,
  Query,
  type QueryMatch,
  type QueryPredicate,
} from 'web-tree-sitter';
import { nearestName } from '../../config/nearest-name.js';
import { explain } from '../../core/errors.js';
import type { Language } from '../../syntax/languages.js';
import { readTree } from '../../syntax/parser.js';
import { lineLocator } from '../line-ranges.js';
import { compileRegex } from './compile-pattern.js';
import { type CompileProblem, type RangeFinder, startDeadline } from './range-finder.js';

type MatchPredicate = (match: QueryMatch) => boolean;

/** Finds `#match?`. Strings and comments match too, so that their contents are skipped. */
const MATCH_PREDICATE = /"(?:\\.|[^"\\])*"|;.*|([#.](?:any-)?(?:not-)?)match\?/g;
const REGEX_PREDICATE = /^(?<any>any-)?(?<not>not-)?regex\?$/;
const PREDICATES = ['eq?', 'not-eq?', 'match?', 'not-match?', 'any-of?', 'not-any-of?'];
/** Tree-sitter compares open matches pairwise, and checks the time only every 100 steps. */
const MAX_OPEN_MATCHES = 500;

export async function compileQuery(
  source: string,
  language: Language,
): Promise<RangeFinder | CompileProblem> {
  const grammar = await readTree('', language, (root) => root.tree.language);
  const query = parseQuery(source, grammar);
  if ('problem' in query) return query;
  if (query.captureNames.length === 0) {
    return { problem: 'captures nothing', remedy: 'Put `@finding` after the node to report.' };
  }

  const tests: MatchPredicate[][] = query.predicates.map(() => []);
  for (const [index, predicates] of query.predicates.entries()) {
    for (const test of predicates.map(compilePredicate)) {
      if ('problem' in test) return test;
      tests[index]?.push(test);
    }
  }
  return createFinder(query, tests, language);
}

function parseQuery(source: string, grammar: Grammar): Query | CompileProblem {
  // Tree-sitter runs `#match?` as a backtracking regex. Renaming it lets us run it with RE2.
  const renamed = source.replaceAll(MATCH_PREDICATE, (text, prefix?: string) =>
    prefix ? `${prefix}regex?` : text,
  );
  try {
    return new Query(grammar, renamed);
  } catch (error) {
    const reason = explain(error).replaceAll('regex?', 'match?');
    const [, kind, name = ''] = /^Bad (node|field) name '(.*)'/.exec(reason) ?? [];
    const names = (kind === 'node' ? grammar.types : grammar.fields).filter((it) => it !== null);
    const nearest = kind && nearestName(name, names.filter(Boolean));
    const remedy = nearest
      ? `Did you mean \`${nearest}\`?`
      : "Check its brackets, and the names in the language's grammar.";
    return { problem: `is not valid (${reason})`, remedy };
  }
}

function compilePredicate({ operator, operands }: QueryPredicate): MatchPredicate | CompileProblem {
  const form = REGEX_PREDICATE.exec(operator)?.groups;
  if (!form) {
    const remedy = `Did you mean \`#${nearestName(operator, PREDICATES) ?? 'match?'}\`?`;
    return { problem: `has the unknown predicate \`#${operator}\``, remedy };
  }
  const [capture, pattern, extra] = operands;
  if (capture?.type !== 'capture' || pattern?.type !== 'string' || extra) {
    return { problem: 'misuses `#match?`', remedy: 'Write `(#match? @name "pattern")`.' };
  }
  const regex = compileRegex(pattern.value);
  if ('problem' in regex) return { ...regex, problem: `has a \`#match?\` that ${regex.problem}` };

  const passes = (text: string): boolean => regex.test(text) !== Boolean(form.not);
  return ({ captures }) => {
    const texts = captures.filter(({ name }) => name === capture.name).map(({ node }) => node.text);
    if (texts.length === 0) return Boolean(form.not);
    return form.any ? texts.some(passes) : texts.every(passes);
  };
}

function createFinder(
  query: Query,
  tests: readonly MatchPredicate[][],
  language: Language,
): RangeFinder {
  return ({ text }) =>
    readTree(text, language, (root) => {
      const deadline = startDeadline();
      const options = { matchLimit: MAX_OPEN_MATCHES, progressCallback: deadline.hasPassed };
      const matches = query.matches(root, options);
      deadline.throwIfPassed();
      if (query.didExceedMatchLimit()) throw new Error('It has too many partial matches at once.');

      const linesAt = lineLocator(text);
      return matches.flatMap((match) => {
        deadline.throwIfPassed();
        const { captures, patternIndex } = match;
        const marked = captures.find(({ name }) => name === 'finding') ?? captures[0];
        if (!marked || !tests[patternIndex]?.every((test) => test(match))) return [];
        return linesAt(marked.node.startIndex, marked.node.endIndex);
      });
    });
}
