import { splitLines } from '../../../core/text/lines.js';
import { wordsIn } from '../../reach/changed-code.js';
import type { AffectedCode } from '../affected-code.js';

const MAX_VALUES = 6;
const READS_KEY =
  /\.(?:get|getlist|pop)\(\s*["']([\w-]+)["']|[\w)\]]\[["']([\w-]+)["']\]|["']([\w-]+)["'] (?:not )?in |\.(?:query|headers|body)\??\.(\w+)\b(?!\()|\.(?:query|header)\(["']([\w-]+)["']\)/g;
const DESTRUCTURES = /\b(?:const|let|var) \{([^{}]*)\} = .*\b(?:req|request)\b/;
const SHORT_STRING = /(["'])([\w.:-]{1,24})\1/g;
const READS_TYPES = /\.(annotation|metadata)\b|__annotations__|\bget_(origin|args|type_hints)\(/;
const LENGTH_LIMIT =
  /(?:max_?length ?= ?|\bmax ?= ?|String\(|\blen\([^)]*\) ?[<>]=? ?|\[:)(\d{2,4})\b/gi;
const KEY_PLACES = [
  ['headers', /\b(headers?|META)\b|\breq\.get\(/],
  ['query', /\b(GET|args|query\w*|params)\b/],
  ['body', /\b(POST|form|json|data|body|payload|values|spec)\b/],
] as const;

export type KeyPlace = (typeof KEY_PLACES)[number][0];

/** What the code suggests trying. */
export interface Hints {
  /** The keys that the code reads from a request. */
  readonly keys: readonly { readonly name: string; readonly place: KeyPlace }[];
  readonly strings: readonly string[];
  readonly numbers: readonly number[];
  /** The lengths of text that are at, or just past, a limit in the changed lines. */
  readonly lengths: readonly number[];
  /** The changed code inspects type annotations, so other ways to write one are worth trying. */
  readonly readsTypes: boolean;
  /** 0 if a changed line has the word, 1 if a changed function or the handler does, and else 2. */
  distanceOf(word: string): number;
}

export function readHints({ changedText, functionText }: AffectedCode, handlerText = ''): Hints {
  const nearText = `${functionText}\n${handlerText}`;
  const allText = `${changedText}\n${nearText}`;
  const keys = splitLines(allText).flatMap((line) => {
    const place = KEY_PLACES.find(([, pattern]) => pattern.test(line))?.[0];
    const listed =
      DESTRUCTURES.exec(line)?.[1]
        ?.split(',')
        .flatMap((it) => /\w+/.exec(it) ?? []) ?? [];
    const names = [
      ...[...line.matchAll(READS_KEY)].map((found) => found.slice(1).join('')),
      ...listed,
    ];
    return place
      ? names.map((name) => ({ name: place === 'headers' ? headerName(name) : name, place }))
      : [];
  });
  const isKey = (text: string) => keys.some(({ name }) => name === text);
  const strings = [...allText.matchAll(SHORT_STRING)].map(([, , text = '']) => text);
  const numbers = (changedText.match(/(?<![\w.])\d{1,6}(?![\w.])/g) ?? []).map(Number);
  const limits = [...changedText.matchAll(LENGTH_LIMIT)].map(([, limit]) => Number(limit));
  const [changed, near] = [changedText, nearText].map((it) => new Set(wordsIn(it.toLowerCase())));
  return {
    keys: [...new Map(keys.map((key) => [`${key.place} ${key.name}`, key])).values()],
    strings: [...new Set(strings)].filter((text) => !isKey(text)).slice(0, MAX_VALUES),
    numbers: [...new Set(numbers.flatMap((it) => [it, it + 1]))].slice(0, MAX_VALUES),
    lengths: [...new Set(limits.flatMap((it) => [it, it + 1]))].slice(0, MAX_VALUES),
    readsTypes: READS_TYPES.test(changedText),
    distanceOf(word) {
      const words = wordsIn(word.toLowerCase());
      return [changed, near, new Set(words)].findIndex((known) =>
        words.every((it) => known?.has(it)),
      );
    },
  };
}

function headerName(name: string): string {
  const words = name
    .replace(/^HTTP_/, '')
    .toLowerCase()
    .split(/[-_]/);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('-');
}
