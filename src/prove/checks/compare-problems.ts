import { groupBy } from '../../core/group-by.js';
import type { CheckProblem } from '../../core/ports/checks.js';

/** Messages such as `already defined on line 12` change when code moves. */
const messageOf = ({ message }: CheckProblem) => message.replace(/\bline \d+|:\d+(:\d+)?/g, '');

/** Ways in which two problems can be one, the surest first. None depends on a line's number. */
const IDENTITIES: readonly ((problem: CheckProblem) => unknown[])[] = [
  (it) => [it.path, it.code, messageOf(it), it.sourceLine],
  // The code has moved to another file.
  (it) => [it.code, messageOf(it), it.sourceLine],
  // A type in the message has been renamed.
  (it) => [it.path, it.code, it.sourceLine],
  // The line has been edited.
  (it) => [it.path, it.code, messageOf(it)],
  // Both, as when a name on the line has been renamed.
  (it) => [it.path, it.code, ...[messageOf(it), it.sourceLine].map(withoutNames(it))],
];

/** Blanks the names that the message quotes and the line holds. */
function withoutNames({ message, sourceLine = '' }: CheckProblem) {
  const onLine = new Set(sourceLine.match(/[\w$]+/g));
  const quoted = [...message.matchAll(/["'`]([\w$]+)["'`]/g)].map(([, name]) => name);
  const names = new Set(quoted.filter((name = '') => onLine.has(name)));
  return (text = '') => text.replace(/[\w$]+/g, (word) => (names.has(word) ? '' : word));
}

/**
 * Pairs the problems of two runs. Of equal problems in `after`, the earlier ones count as old.
 * `renames` gives the new path of a file by its old one.
 */
export function compareProblems(
  before: readonly CheckProblem[],
  after: readonly CheckProblem[],
  renames: ReadonlyMap<string, string> = new Map(),
): { added: CheckProblem[]; removed: CheckProblem[] } {
  const [added, removed] = [new Set(after), new Set(before)];
  for (const identity of IDENTITIES) {
    const keyOf = (problem: CheckProblem) => problem.key ?? JSON.stringify(identity(problem));
    const unpaired = groupBy([...removed], (it) =>
      keyOf({ ...it, path: renames.get(it.path) ?? it.path }),
    );
    for (const problem of added) {
      const old = unpaired.get(keyOf(problem))?.shift();
      if (!old) continue;
      added.delete(problem);
      removed.delete(old);
    }
  }
  // A module that our install lacks is missing wherever it is imported.
  const missing = new Set(before.filter(({ kind }) => kind === 'missing-module').map(messageOf));
  return { added: [...added].filter((it) => !missing.has(messageOf(it))), removed: [...removed] };
}
