// Splits a changed file into the parts whose results are kept apart: its functions, and the rest.
import { digestOf } from '../../core/digest.js';
import { groupBy } from '../../core/group-by.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { type ChangedFile, LARGE_FILE_MIB } from '../../core/records/change.js';
import { containsLine, lineNumbers, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { readLinesOfCode } from '../../syntax/comment-edits.js';
import type { Definition } from '../../syntax/outline.js';
import { outermostFunctions } from '../../syntax/unnamed-functions.js';
import { wordsIn } from '../reach/changed-code.js';

/** A function with no decorator at the top of a file, which runs only if something names it. */
const PLAIN_DECLARATION =
  /^(export )?(async )?(def |function\b|const \w+ = (async )?(\(|function\b))/;

/** The name of the part that holds imports, constants and all else that is in no function. */
export const OUTSIDE_FUNCTIONS = '';

export interface FilePart {
  readonly file: ChangedFile;
  /** The name of an outermost function, or `OUTSIDE_FUNCTIONS`. */
  readonly name: string;
  /** Several functions may have one name, as a getter and its setter do. */
  readonly definitions: readonly Definition[];
  /** Its lines that have code. A position in this list survives edits to comments and other parts. */
  readonly lines: readonly number[];
  /** The names that it may use. A method uses its own class. */
  readonly words: ReadonlySet<string>;
  /** Comments do not affect it. */
  readonly digest: string;
  readonly isChanged: boolean;
  /** It is a plain declaration, whose name the base's file does not have. */
  readonly isNewName: boolean;
}

/** The part outside the functions comes first. A file that is large or does not parse has no other. */
export const partsOf = memoizeWeakly(async (file: ChangedFile): Promise<FilePart[]> => {
  const oldWords = new Set(wordsIn(file.base?.text ?? ''));
  const before = file.base?.path === file.path ? await split(file.base, oldWords) : [];
  return (await split(file.head, oldWords)).map((part) => {
    const isChanged = !before.some((it) => it.name === part.name && it.digest === part.digest);
    return { ...part, file, isChanged };
  });
});

export function isInPart({ definitions }: FilePart, line: number): boolean {
  return definitions.some((it) => containsLine(it, line));
}

export async function partAt(file: ChangedFile, line: number): Promise<FilePart | undefined> {
  const parts = await partsOf(file);
  return parts.find((part) => isInPart(part, line)) ?? parts[0];
}

async function split(file: SourceFile, oldWords: ReadonlySet<string>) {
  const isLarge = file.text.length > LARGE_FILE_MIB * 2 ** 20;
  const parsed = isLarge ? undefined : await readLinesOfCode(file);
  const texts = parsed ?? splitLines(file.text);
  const outermost = parsed ? await outermostFunctions(file) : [];
  function partOf(name: string, definitions: Definition[], all: number[], order: string[] = []) {
    const lines = all.filter((line) => texts[line - 1] !== undefined);
    const text = lines.map((line) => texts[line - 1]).join('\n');
    const isNewName =
      name !== OUTSIDE_FUNCTIONS && !oldWords.has(name) && PLAIN_DECLARATION.test(text);
    const digest = digestOf(JSON.stringify([text, order]));
    const words = new Set([...wordsIn(text), ...name.split('.').slice(0, -1)]);
    return { name, definitions, lines, words, digest, isNewName };
  }

  const functions = [...groupBy(outermost, ({ name }) => name)].map(([name, definitions]) =>
    partOf(name, definitions, definitions.flatMap(lineNumbers)),
  );
  const taken = new Set(outermost.flatMap(lineNumbers));
  const outside = lineNumbers({ line: 1, endLine: texts.length }).filter((it) => !taken.has(it));
  // A function's place matters where defining it registers it, as with routes and middleware.
  const newNames = new Set(functions.flatMap((it) => (it.isNewName ? it.name : [])));
  const withCode = outside.filter((line) => texts[line - 1] !== undefined);
  const order = outermost
    .filter(({ name }) => !newNames.has(name))
    .map(({ name, line }) => `${withCode.findLastIndex((it) => it < line)} ${name}`);
  return [partOf(OUTSIDE_FUNCTIONS, [], outside, order), ...functions];
}
