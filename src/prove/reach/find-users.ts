import { codeLinesOf, namesAt, wordsIn } from './changed-code.js';
import type { DependentFiles } from './dependent-files.js';

/** Beyond this many calls, names that only look alike link everything with everything. */
const MAX_DEPTH = 4;

/**
 * Adds the names of the functions and variables that use these names, directly or through others.
 * It goes by name alone, among the files that depend on the change.
 */
export async function withUsers(
  names: readonly string[],
  dependents: DependentFiles,
): Promise<Set<string>> {
  const found = new Set(names);
  let latest = new Set(names);
  for (let depth = 0; depth < MAX_DEPTH && latest.size > 0; depth += 1) {
    const used = latest;
    const users = await findUsers(dependents, (text) => wordsIn(text).some((it) => used.has(it)));
    latest = new Set(users.filter((name) => !found.has(name)));
    for (const name of latest) found.add(name);
  }
  return found;
}

/** The names of the functions and variables that have a line which matches. */
export async function findUsers(
  { graph, distances }: DependentFiles,
  matches: (text: string) => boolean,
  namesOf = namesAt,
): Promise<string[]> {
  const users: string[] = [];
  for (const file of [...distances.keys()].flatMap((path) => graph.files.get(path) ?? [])) {
    for (const [at, text] of codeLinesOf(file).entries()) {
      if (matches(text)) users.push(...(await namesOf(file, at + 1)));
    }
  }
  return users;
}
