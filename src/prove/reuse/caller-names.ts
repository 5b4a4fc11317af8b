import { memoize, memoizeWeakly } from '../../core/memoize.js';
import type { ChangedFile } from '../../core/records/change.js';
import { splitLines } from '../../core/text/lines.js';
import { IMPLICIT_METHOD, namesAt, wordsIn } from '../reach/changed-code.js';
import { lastNameOf } from '../variants/affected-lines.js';
import { type FilePart, OUTSIDE_FUNCTIONS, partsOf } from './file-parts.js';

/** The names through which code can reach a function: its own, and those of its file's users of it. */
export async function findCallerNames(part: FilePart): Promise<Set<string>> {
  const findUsers = await userFinderOf(part.file);
  const names = new Set(namesOf(part));
  // This loop also visits the names that it adds.
  for (const name of names) {
    for (const user of await findUsers(name)) names.add(user);
  }
  return names;
}

/** Returns a function that gives the file's functions, classes and variables that use a name. */
const userFinderOf = memoizeWeakly(async (file: ChangedFile) => {
  const parts = await partsOf(file);
  const texts = splitLines(file.head.text);
  const outside = (parts.find(({ name }) => name === OUTSIDE_FUNCTIONS)?.lines ?? []).map(
    (line) => ({ line, words: wordsIn(texts[line - 1] ?? '') }),
  );
  return memoize(async (name: string) => {
    const lines = outside.filter(({ words }) => words.includes(name));
    const variables = await Promise.all(lines.map(({ line }) => namesAt(file.head, line)));
    return [...parts.filter(({ words }) => words.has(name)).flatMap(namesOf), ...variables.flat()];
  });
});

function namesOf({ name, definitions }: FilePart): string[] {
  const own = definitions.flatMap(lastNameOf);
  return own.some((it) => IMPLICIT_METHOD.test(it)) ? name.split('.').slice(-2, -1) : own;
}
