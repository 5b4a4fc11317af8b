// The texts, numbers and option names that the changed code treats specially.
import { groupBy } from '../../../core/group-by.js';
import { hasCodeMark } from '../../../core/records/request-values.js';
import { splitLines } from '../../../core/text/lines.js';
import { wordsIn } from '../../reach/changed-code.js';
import type { AffectedCode } from '../affected-code.js';

const MAX_TEXT_LENGTH = 24;
const MAX_NUMBER = 2 ** 53;
const COMMENT = /\/\*[\s\S]*?\*\/|^\s*(\/\/|\*).*|\s\/\/ .*/gm;
const STRING = /(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const PATTERN = /(?<=[=(,:&|!?[]\s*|return )\/((?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+)\//g;
const PATTERN_TOKEN = /\\.|[A-Za-z\d%]{2,}|[^\w\s()[\]^$*+?{}|]/g;
const NUMBER = /(?<![\w.])(0x[\da-f]+|\d[\d_]*(\.\d+)?(e\d+)?)\b/gi;
const OPTION = /\b\w*(?:opt|option|config|setting|param|init|prop)s?\??\.(\w+)\b(?!\()/gi;
const DESTRUCTURED = /\{([\w\s,=:.'"]*)\}\s*[=:)]/g;
const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  s: ' ',
  d: '7',
  w: 'a',
  b: '',
};
const CHARACTER_CODES = { first: 9, last: 0x10ffff };

export interface Dictionary {
  /** Those that one side has and the other lacks. */
  readonly editedTexts: readonly string[];
  /** From the changed lines, and from the functions around them. */
  readonly changedTexts: readonly string[];
  readonly nearTexts: readonly string[];
  /** Each with its neighbours, the changed lines' first. */
  readonly numbers: readonly number[];
  readonly optionNames: readonly string[];
}

export function readDictionary({ changedText, functionText, files }: AffectedCode): Dictionary {
  const lines = files.flatMap(({ head, base }) => splitLines(`${head.text}\n${base?.text ?? ''}`));
  const constantsOf = (text: string) => {
    const words = new Set(wordsIn(text));
    const used = lines.filter((it) =>
      words.has(/^(?:(?:export )?(?:const|var|let) |\s+)(\w+)\s*(=|:.*\d,?$)/.exec(it)?.[1] ?? ''),
    );
    return [text, ...used].join('\n').replaceAll(COMMENT, '');
  };
  const [changed = '', near = ''] = [changedText, functionText].map(constantsOf);
  const written = [changed, near].flatMap((text) =>
    (text.match(NUMBER) ?? []).map((it) => Number(it.replaceAll('_', ''))),
  );
  const numbers = written.filter((it) => it <= MAX_NUMBER).flatMap((it) => [it, it + 1, it - 1]);
  const options = [...`${changed}\n${near}`.matchAll(OPTION)].map(([, name = '']) => name);
  const destructured = [...near.matchAll(DESTRUCTURED)].flatMap(([, names = '']) =>
    names.split(',').flatMap((it) => /^\s*(\w+)/.exec(it)?.[1] ?? []),
  );
  const charactersIn = (text: string) =>
    /charCode|codePoint/.test(near) ? charactersOf(text) : [];
  const changedTexts = [...textsIn(changed), ...charactersIn(changed)];
  return {
    editedTexts: [...groupBy(changedTexts, (it) => it)].flatMap(([it, all]) =>
      all.length % 2 ? it : [],
    ),
    changedTexts: [...new Set(changedTexts)],
    nearTexts: [...new Set([...textsIn(near), ...charactersIn(near)])],
    numbers: [...new Set(numbers)],
    optionNames: [...new Set([...options, ...destructured])],
  };
}

function textsIn(code: string): string[] {
  const withoutEscapes = (text: string) =>
    text.replaceAll(/\\+(.)/g, (_, it: string) => ESCAPES[it] ?? it);
  const strings = [...code.matchAll(STRING)].map(([, , text = '']) => text);
  // A string with an escape may be the source of a pattern.
  const patterns = [
    ...[...code.matchAll(PATTERN)].map(([, it = '']) => it),
    ...strings.filter((it) => it.includes('\\\\')),
  ];
  const tokens = patterns.flatMap((it) => it.replaceAll('\\\\', '\\').match(PATTERN_TOKEN) ?? []);
  // In a pattern, `hours?` stands for `hour` too.
  const shortened = patterns.flatMap((it) => it.match(/[a-z]+(?=[a-z]\?)/gi) ?? []);
  const texts = [...strings.flatMap((it) => it.split(/\$\{.*?\}/)), ...tokens, ...shortened].map(
    withoutEscapes,
  );
  return texts.filter((it) => it && it.length <= MAX_TEXT_LENGTH && !hasCodeMark(it));
}

/** The characters whose codes are in the text, each with the one before it. */
function charactersOf(code: string): string[] {
  const { first, last } = CHARACTER_CODES;
  const codes = (code.match(NUMBER) ?? [])
    .map(Number)
    .filter((it) => Number.isInteger(it) && it >= first && it <= last);
  const characters = codes.flatMap((it) => [it, it - 1]).map((it) => String.fromCodePoint(it));
  return characters.filter((it) => !hasCodeMark(it));
}
