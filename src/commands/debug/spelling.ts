import { distance } from 'fastest-levenshtein';
import { splitLines } from '../../core/text/lines.js';
import { type Identifier, identifiersIn, isUsedAsCode } from './names.js';
import type { Fault, Mend } from './rule.js';

const SHORTEST_NAME = 3;
/** From this length on, a word may have two slips. */
const LONG_WORD = 8;

/** Corrects a name or an attribute that has exactly one close match where it failed. */
export async function correctSpelling({ crash, file, line }: Fault): Promise<Mend | undefined> {
  const [, name, attribute] =
    /^name '(\S+)' is not defined|has no attribute '(\S+)'/.exec(crash.message) ?? [];
  const typed = name ?? attribute ?? '';
  const [meant, ...others] = new Set(crash.names.filter((each) => isSlipFor(typed, each)));
  if (!meant || others.length > 0) return undefined;

  const identifiers = await identifiersIn(file);
  const own = identifiers.filter((each) => each.name === typed);
  // A name that is set somewhere is used too early or out of its scope, and not misspelt.
  if (name && own.some(({ role }) => role === 'binding')) return undefined;
  const slips = own.filter((each) => each.line === line && each.role === (name ? 'use' : 'member'));
  const lines = splitLines(file.text);
  const isOwn = !name || identifiers.some((each) => each.name === meant && each.role === 'binding');
  const isPlausible = (slip: Identifier): boolean => isOwn || isUsedAsCode(slip, meant, lines);
  if (slips.length === 0 || !slips.every(isPlausible)) return undefined;

  const corrected = slips.reduceRight(
    (text, { column }) => text.slice(0, column) + meant + text.slice(column + typed.length),
    lines[line - 1] ?? '',
  );
  const description = `Corrected \`${typed}\` to \`${meant}\` on line ${line}.`;
  return { lines: lines.with(line - 1, corrected), description };
}

function isSlipFor(typed: string, name: string): boolean {
  if (typed === name || Math.min(typed.length, name.length) < SHORTEST_NAME) return false;
  // `row1` and `row2` are two things.
  if (typed.replaceAll(/\d/g, '') === name.replaceAll(/\d/g, '')) return false;
  const [ours, theirs] = [wordsOf(typed), wordsOf(name)];
  if (ours.length !== theirs.length) return isSlipOfWord(ours.join(''), theirs.join(''));
  const [at, ...more] = [...ours.keys()].filter((index) => ours[index] !== theirs[index]);
  return at === undefined || (more.length === 0 && isSlipOfWord(ours[at] ?? '', theirs[at] ?? ''));
}

function wordsOf(name: string): string[] {
  return name.split(/_|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}

/** Another letter in a short word, or at the start of any, makes another word: `min` and `max`. */
function isSlipOfWord(typed: string, word: string): boolean {
  const slips = isSwap(typed, word) ? 0 : distance(typed, word);
  if (slips === 0 || (slips === 1 && typed.length !== word.length)) return true;
  if (typed[0] !== word[0] || typed.length <= SHORTEST_NAME) return false;
  return slips <= (typed.length >= LONG_WORD ? 2 : 1);
}

function isSwap(typed: string, name: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== name[index]);
  return name === `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}`;
}
