import { splitLines } from '../../core/text/lines.js';
import { namesAt, wordsIn } from '../reach/changed-code.js';
import { lastNameOf } from '../variants/affected-lines.js';
import { type FilePart, OUTSIDE_FUNCTIONS, partsOf } from './file-parts.js';

/** The language calls these wherever their class is used. */
const IMPLICIT_METHOD = /^(constructor|__\w+__)$/;

/** The names through which code can reach a function: its own, and those of its file's users of it. */
export async function findCallerNames(part: FilePart): Promise<Set<string>> {
  const { head } = part.file;
  const parts = await partsOf(part.file);
  const texts = splitLines(head.text);
  const outside = (parts.find(({ name }) => name === OUTSIDE_FUNCTIONS)?.lines ?? []).map(
    (line) => ({ line, words: wordsIn(texts[line - 1] ?? '') }),
  );
  const names = new Set(namesOf(part));
  // This loop also visits the names that it adds.
  for (const name of names) {
    const users = parts.filter((it) => usesName(it, name)).flatMap(namesOf);
    const lines = outside.filter(({ words }) => words.includes(name));
    const variables = await Promise.all(lines.map(({ line }) => namesAt(head, line)));
    for (const user of [...users, ...variables.flat()]) names.add(user);
  }
  return names;
}

/** A method uses its own class. */
export function usesName(part: FilePart, name: string): boolean {
  return part.words.has(name) || part.name.split('.').slice(0, -1).includes(name);
}

function namesOf({ name, definitions }: FilePart): string[] {
  const own = definitions.flatMap(lastNameOf);
  return own.some((it) => IMPLICIT_METHOD.test(it)) ? name.split('.').slice(-2, -1) : own;
}
