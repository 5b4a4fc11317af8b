import { distance } from 'fastest-levenshtein';
import { splitLines } from '../core/lines.js';
import { mentionsIn } from './names.js';
import type { Fault, Mend } from './rule.js';

const SHORTEST_NAME = 3;
/** From this length on, two slips are allowed. */
const LONG_NAME = 8;

/** Corrects a name or an attribute that has exactly one close match where it failed. */
export async function correctSpelling({ crash, file, line }: Fault): Promise<Mend | undefined> {
  const [, name, attribute] =
    /^name '(\S+)' is not defined|has no attribute '(\S+)'/.exec(crash.message) ?? [];
  const typed = name ?? attribute ?? '';
  const [meant, ...others] = new Set(crash.names.filter((each) => isSlipFor(typed, each)));
  if (!meant || others.length > 0) return undefined;

  const own = (await mentionsIn(file)).filter((each) => each.name === typed);
  // A name that is set somewhere is used too early or out of its scope, and not misspelt.
  if (name && own.some(({ role }) => role === 'binding')) return undefined;
  const slips = own.filter((each) => each.line === line && each.role === (name ? 'use' : 'member'));
  if (slips.length === 0) return undefined;

  const lines = splitLines(file.text);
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
  const slips = isSwap(typed, name) ? 1 : distance(typed, name);
  return slips <= (typed.length >= LONG_NAME ? 2 : 1);
}

function isSwap(typed: string, name: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== name[index]);
  return name === `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}`;
}
