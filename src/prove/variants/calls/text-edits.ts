// Random edits of a string that keep most of its shape, so that a parser still reads it.

import type { Random } from '../../../core/random.js';
import { CODE_PATTERN } from '../../../core/records/request-values.js';
import type { Dictionary } from './dictionary.js';

const TOKEN = new RegExp(String.raw`${CODE_PATTERN}|%[\da-f]{2}|\d+|[a-z]+|.`, 'gisu');
const SIGN = /^[^\w\s]$/u;
const MAX_REPEATS = 1100;
const MAX_LENGTH = 6000;
const PUNCTUATION = [...' .,/\\-+=&?#:;"\'[]()*%@|_~^<>{}$\t\n'];
const WORDS = [
  'a',
  'A',
  'b',
  'x',
  'é',
  '😀',
  'Zz',
  'null',
  '__proto__',
  'constructor',
  'toString',
  'length',
];
const NUMBERS = [
  '0',
  '1',
  '2',
  '9',
  '10',
  '00',
  '01',
  '100',
  '1.5',
  '-1',
  '1e3',
  '4294967296',
  '12345678901234567890',
];
const SEQUENCES = [
  '%20',
  '%2F',
  '%25',
  '%3F',
  '%zz',
  '%E0',
  '$&',
  '..',
  '//',
  '[]',
  '[0]',
  '  ',
  ', ',
  '\r\n',
];
const CLOSING_BRACKETS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const COMMON = [...PUNCTUATION, ...WORDS, ...NUMBERS, ...SEQUENCES];

export interface TextSources {
  readonly random: Random;
  readonly dictionary: Dictionary;
  /** What other calls pass in the same place. */
  readonly others: readonly string[];
}

type TextEdit = (tokens: readonly string[], sources: TextSources) => readonly string[];

function tokensOf(text = ''): string[] {
  return text.match(TOKEN) ?? [];
}

function anyToken({ random, dictionary, others }: TextSources): string {
  const source = random.pickWeighted([
    { weight: dictionary.editedTexts.length > 0 ? 2 : 0, texts: dictionary.editedTexts },
    { weight: 3, texts: dictionary.changedTexts },
    { weight: 2, texts: dictionary.nearTexts },
    { weight: 2, texts: tokensOf(random.pick(others)) },
    { weight: 4, texts: COMMON },
  ]);
  return random.pick(source?.texts ?? []) ?? random.pick(COMMON) ?? '';
}

/** A number for a number, a word for a word, and a sign for a sign. */
function similarToken(token: string, sources: TextSources): string {
  const { random, dictionary } = sources;
  if (/^\d/.test(token)) {
    const near = [
      String(Number(token) + 1),
      `0${token}`,
      `${token}a`,
      `${token}${random.pick(NUMBERS)}`,
    ];
    const limits = dictionary.numbers.slice(0, 9);
    const long = limits.filter((it) => it > 2 && it < MAX_REPEATS).map((it) => '1'.repeat(it + 1));
    const small = [...'01235'];
    return (
      random.pick(
        random.pick([small, small, near, NUMBERS, [...limits.map(String), ...long]]) ?? [],
      ) ?? '0'
    );
  }
  if (!/^[a-z]/i.test(token))
    return random.pick([token + token, '', ...PUNCTUATION.slice(0, 12)]) ?? '';
  const capital = token.charAt(0).toUpperCase() + token.slice(1);
  const mixed = `${random.pick(NUMBERS)}${token}`;
  const words = (random.pick([dictionary.editedTexts, dictionary.nearTexts]) ?? []).filter((it) =>
    /^[a-z]+$/i.test(it),
  );
  if (words.length > 0 && random.below(3) === 0) return random.pick(words) ?? '';
  return random.pick([token.toUpperCase(), token.toLowerCase(), capital, mixed, ...WORDS]) ?? '';
}

function percentEncode(text: string): string {
  return [...Buffer.from(text)]
    .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
    .join('');
}

/** Often that of a token which the changed lines name. Otherwise each distinct token is as likely. */
function positionIn(
  tokens: readonly string[],
  { random, dictionary }: TextSources,
  kind = /./s,
): number {
  const distinct = [...new Set(tokens)].filter((it) => kind.test(it));
  const named = distinct.filter((it) => dictionary.changedTexts.includes(it));
  const token = random.pick(named.length > 0 && random.below(2) ? named : distinct);
  return random.pick([...tokens.keys()].filter((at) => tokens[at] === token)) ?? 0;
}

function spanIn(tokens: readonly string[], random: Random): [start: number, length: number] {
  const start = random.below(tokens.length);
  // A bracket is taken with all that it encloses.
  const closing = tokens.indexOf(CLOSING_BRACKETS[tokens[start] ?? ''] ?? '', start);
  if (closing > start && random.below(4) > 0) return [start, closing + 1 - start];
  return [start, 1 + random.below(1 + random.below(Math.min(6, tokens.length)))];
}

function atToken(edit: (token: string, sources: TextSources) => string): TextEdit {
  return (tokens, sources) => {
    const at = positionIn(tokens, sources);
    return tokens.toSpliced(at, 1, edit(tokens[at] ?? '', sources));
  };
}

const EDITS: readonly { readonly weight: number; readonly edit: TextEdit }[] = [
  { weight: 5, edit: atToken(similarToken) },
  {
    // Most formats take any number where they have one, so this seldom makes the text invalid.
    weight: 2,
    edit: (tokens, it) =>
      tokens.map((token) =>
        /^\d/.test(token) && it.random.below(2) ? similarToken(token, it) : token,
      ),
  },
  { weight: 3, edit: atToken((_, sources) => anyToken(sources)) },
  {
    weight: 4,
    edit: (tokens, it) =>
      tokens.toSpliced(positionIn(tokens, it) + it.random.below(2), 0, anyToken(it)),
  },
  {
    weight: 3,
    edit: (tokens, it) => [...tokens, anyToken(it), it.random.below(2) ? anyToken(it) : ''],
  },
  { weight: 1.5, edit: (tokens, it) => [anyToken(it), ...tokens] },
  { weight: 1, edit: (_, it) => [anyToken(it)] },
  { weight: 3, edit: (tokens, { random }) => tokens.toSpliced(...spanIn(tokens, random)) },
  {
    weight: 1,
    edit(tokens, sources) {
      const from = positionIn(tokens, sources, SIGN);
      return tokens
        .toSpliced(from, 1)
        .toSpliced(sources.random.below(tokens.length), 0, tokens[from] ?? '');
    },
  },
  { weight: 1, edit: (tokens, { random }) => tokens.slice(0, random.below(tokens.length)) },
  {
    weight: 0.5,
    edit: (tokens) => tokens.map((it) => (/^[a-z]/.test(it) ? it.toUpperCase() : it)),
  },
  {
    // The same text, as a client may encode it.
    weight: 1.5,
    edit(tokens, sources) {
      const sign = tokens[positionIn(tokens, sources, SIGN)] ?? '';
      const chosen = [sign, CLOSING_BRACKETS[sign]];
      return tokens.map((it) => (SIGN.test(it) && chosen.includes(it) ? percentEncode(it) : it));
    },
  },
  {
    // White space beside a sign.
    weight: 2,
    edit(tokens, sources) {
      const at = positionIn(tokens, sources, SIGN) + sources.random.below(2);
      return tokens.toSpliced(at, 0, sources.random.pick([' ', ' ', '  ', '\t']) ?? '');
    },
  },
  {
    // Encoded once or twice.
    weight: 1.5,
    edit(tokens, sources) {
      const once = percentEncode(
        sources.random.pick([anyToken(sources).charAt(0), ...'./ &=']) ?? '',
      );
      const token = sources.random.below(3) ? once : once.replaceAll('%', '%25');
      return tokens.toSpliced(sources.random.below(tokens.length + 1), 0, token);
    },
  },
  {
    // Twice, or as often as a limit in the code says.
    weight: 3,
    edit(tokens, { random, dictionary }) {
      const [start, length] = spanIn(tokens, random);
      const limits = dictionary.numbers.filter(
        (it) => Number.isInteger(it) && it > 2 && it < MAX_REPEATS,
      );
      const times = random.pick([2, 2, 3, 4 + random.below(9), 2, random.pick(limits) ?? 25]) ?? 2;
      return tokens.toSpliced(
        start,
        length,
        tokens
          .slice(start, start + length)
          .join('')
          .repeat(times),
      );
    },
  },
  {
    weight: 2,
    edit(tokens, { random, others }) {
      const other = tokensOf(random.pick(others));
      return [
        ...tokens.slice(0, random.below(tokens.length + 1)),
        ...other.slice(random.below(other.length)),
      ];
    },
  },
  {
    // One more item of a list, with a separator that the texts use.
    weight: 2.5,
    edit(tokens, sources) {
      const { random, others } = sources;
      const separators =
        `${tokens.join('')} ${random.pick(others)}`.match(/ ?(\|\||[,&;]) ?|[/ .]/g) ?? [];
      const item = random.pick([
        tokens.join(''),
        random.pick(others),
        random.pick(others),
        anyToken(sources),
      ]);
      return [...tokens, random.pick([...separators, anyToken(sources)]) ?? '', item ?? ''];
    },
  },
];

export function editText(text: string, sources: TextSources): string {
  const edited = sources.random.pickWeighted(EDITS)?.edit(tokensOf(text), sources).join('') ?? text;
  return edited.length <= MAX_LENGTH ? edited : text;
}
