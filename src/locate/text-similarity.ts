import { posix } from 'node:path';
import { groupBy } from '../core/group-by.js';
import { countTerms, scoreDocuments, sumOf, type TermCounts, type TermScores } from './bm25.js';
import type { CodeUnit } from './code-index.js';
import { createTermReader, IDENTIFIER, termsOfIdentifier } from './search-terms.js';

/** How well a place's words match the issue's. */
export interface TextSimilarity {
  /** From 0 to 1, relative to the best match. */
  readonly score: number;
  /** The words that add most to the score. */
  readonly words: readonly string[];
}

const WEIGHTS = { text: 1, name: 0.6, file: 0.3 };
const TITLE_WEIGHT = 1.5;
const MAX_SHOWN_WORDS = 4;

/** The words that people use for Python's special methods, which they never call by name. */
const SPECIAL_METHOD_WORDS: Readonly<Record<string, string>> = {
  __init__: 'create construct constructor',
  __eq__: 'equal equality compare',
  __lt__: 'compare sort order',
  __hash__: 'hashable',
  __getitem__: 'index slice lookup',
  __setitem__: 'assign index',
  __delitem__: 'delete',
  __contains__: 'membership',
  __iter__: 'iterate loop',
  __next__: 'iterate loop',
  __len__: 'length size',
  __bool__: 'truthy falsy',
  __str__: 'print string',
  __reduce__: 'pickle copy',
  __getstate__: 'pickle copy',
  __setstate__: 'unpickle pickle copy',
  __enter__: 'context manager',
  __exit__: 'context manager',
};

/** Matches the words against each unit's text, its name, and its whole file. */
export function measureSimilarity(
  units: readonly CodeUnit[],
  text: string,
): Map<CodeUnit, TextSimilarity> {
  const termsOf = createTermReader();
  const query = queryOf(text, termsOf);
  const names = units.map((unit) => countTerms(termsOf(labelOf(unit))));
  const byName = scoreDocuments(names, query);
  const texts = units.map(({ terms }) => terms);
  const byText = scoreDocuments(texts, query);
  const byFile = scoreFiles(units, query);

  const totals = units.map(
    ({ path }, at) =>
      WEIGHTS.text * totalOf(byText[at]) +
      WEIGHTS.name * totalOf(byName[at]) +
      WEIGHTS.file * totalOf(byFile.get(path)),
  );
  const best = totals.reduce((max, total) => Math.max(max, total), 0) || 1;
  const spellings = spellingsIn(text);
  return new Map(
    units.map((unit, at) => {
      const words = mostRelevantWords([byText[at], byName[at]], spellings);
      return [unit, { score: (totals[at] ?? 0) / best, words }];
    }),
  );
}

/** A word counts more in the title, and less with each repeat, since logs repeat a great deal. */
function queryOf(text: string, termsOf: (text: string) => string[]): TermCounts {
  const title = new Set(termsOf(text.split('\n', 1)[0] ?? ''));
  const weights = [...countTerms(termsOf(text))].map(([term, count]): [string, number] => [
    term,
    (1 + Math.log(count) / 2) * (title.has(term) ? TITLE_WEIGHT : 1),
  ]);
  return new Map(weights);
}

function labelOf({ path, function: name = '', ownName = '' }: CodeUnit): string {
  const meaning = Object.hasOwn(SPECIAL_METHOD_WORDS, ownName) ? SPECIAL_METHOD_WORDS[ownName] : '';
  return `${posix.parse(path).name} ${name} ${meaning}`;
}

function scoreFiles(units: readonly CodeUnit[], query: TermCounts) {
  const files = [...groupBy(units, ({ path }) => path)];
  const fileCounts = files.map(([, own]) => {
    const counts = new Map<string, number>();
    for (const [term, count] of own.flatMap(({ terms }) => [...terms])) {
      counts.set(term, (counts.get(term) ?? 0) + count);
    }
    return counts;
  });
  const matches = scoreDocuments(fileCounts, query);
  return new Map(files.map(([path], at) => [path, matches[at]]));
}

function totalOf(match: TermScores | undefined): number {
  return sumOf(match?.values() ?? []);
}

/** Maps each term to the first word of the issue that contains it. */
function spellingsIn(text: string): Map<string, string> {
  const words = [...new Set(text.match(IDENTIFIER))].reverse();
  return new Map(words.flatMap((word) => termsOfIdentifier(word).map((term) => [term, word])));
}

function mostRelevantWords(
  matches: readonly (TermScores | undefined)[],
  spellings: ReadonlyMap<string, string>,
): string[] {
  const gains = matches.flatMap((match) => [...(match ?? [])]).sort(([, a], [, b]) => b - a);
  const words = gains.flatMap(([term]) => spellings.get(term) ?? []);
  return [...new Set(words)].slice(0, MAX_SHOWN_WORDS);
}
