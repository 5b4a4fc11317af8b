import { distance } from 'fastest-levenshtein';
import { splitLines } from '../../../core/text/lines.js';
import { type Identifier, identifiersIn, isUsedAsCode } from '../../../syntax/bindings.js';
import type { PythonCrashSite, RuleFix } from './fix-rule.js';

const MIN_NAME_LENGTH = 3;
const MIN_LENGTH_FOR_TWO_TYPOS = 8;

/** Corrects a name or an attribute that has exactly one close match where it failed. */
export async function correctSpelling({
  crash,
  file,
  line,
}: PythonCrashSite): Promise<RuleFix | undefined> {
  const [, name, attribute] =
    /^name '(\S+)' is not defined|has no attribute '(\S+)'/.exec(crash.message) ?? [];
  const typed = name ?? attribute ?? '';
  const [meant, ...others] = new Set(crash.names.filter((each) => isTypoOfName(typed, each)));
  if (!meant || others.length > 0) return undefined;

  const identifiers = await identifiersIn(file);
  const own = identifiers.filter((each) => each.name === typed);
  // A name that is assigned somewhere is not misspelt, but used too early or out of its scope.
  if (name && own.some(({ role }) => role === 'binding')) return undefined;
  const typos = own.filter((each) => each.line === line && each.role === (name ? 'use' : 'member'));
  const lines = splitLines(file.text);
  const isOwn = !name || identifiers.some((each) => each.name === meant && each.role === 'binding');
  const isPlausible = (typo: Identifier): boolean => isOwn || isUsedAsCode(typo, meant, lines);
  if (typos.length === 0 || !typos.every(isPlausible)) return undefined;

  const corrected = typos.reduceRight(
    (text, { column }) => text.slice(0, column) + meant + text.slice(column + typed.length),
    lines[line - 1] ?? '',
  );
  const description = `Corrected \`${typed}\` to \`${meant}\` on line ${line}.`;
  return { lines: lines.with(line - 1, corrected), description };
}

function isTypoOfName(typed: string, name: string): boolean {
  if (typed === name || Math.min(typed.length, name.length) < MIN_NAME_LENGTH) return false;
  // Names that differ only in digits, such as `row1` and `row2`, are different names.
  if (typed.replaceAll(/\d/g, '') === name.replaceAll(/\d/g, '')) return false;
  const [typedWords, nameWords] = [wordsOf(typed), wordsOf(name)];
  if (typedWords.length !== nameWords.length)
    return isTypoOfWord(typedWords.join(''), nameWords.join(''));
  const [at, ...more] = [...typedWords.keys()].filter(
    (index) => typedWords[index] !== nameWords[index],
  );
  return (
    at === undefined ||
    (more.length === 0 && isTypoOfWord(typedWords[at] ?? '', nameWords[at] ?? ''))
  );
}

function wordsOf(name: string): string[] {
  return name.split(/_|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}

/** A changed first letter, or any in a short word, is no typo: `min` is not `max`. */
function isTypoOfWord(typed: string, word: string): boolean {
  const typos = isSwap(typed, word) ? 0 : distance(typed, word);
  if (typos === 0 || (typos === 1 && typed.length !== word.length)) return true;
  if (typed[0] !== word[0] || typed.length <= MIN_NAME_LENGTH) return false;
  return typos <= (typed.length >= MIN_LENGTH_FOR_TWO_TYPOS ? 2 : 1);
}

function isSwap(typed: string, name: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== name[index]);
  return name === `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}`;
}
