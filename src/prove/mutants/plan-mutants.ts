import { groupBy } from '../../core/group-by.js';
import { interleave } from '../../core/interleave.js';
import { isMigration } from '../../core/paths/file-roles.js';
import { type ChangedFile, findMovedLines } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import { findMutations, MUTATION_KINDS, type Mutation } from '../../syntax/mutations.js';
import { definitionAt, outline } from '../../syntax/outline.js';
import { withInsertions } from '../../syntax/statements.js';
import { coverageOfChange } from '../changed-line-coverage.js';
import { fileOf, resultsFor } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

export interface Mutant extends Mutation {
  readonly file: ChangedFile;
  /** The function that it is in. */
  readonly definition?: string;
  /**
   * The tests or test files that run its line, the likeliest to notice first. Undefined if coverage
   * does not name them, so that only the whole suite can tell.
   */
  readonly tests?: readonly string[];
}

/** One mutant for each changed line that passing tests run, in the order in which to try them. */
export async function planMutants(
  project: TestedProject,
  known: readonly Finding[],
): Promise<Mutant[]> {
  const files = project.code.filter(({ path }) => !isMigration(path));
  const all = (await Promise.all(files.map((file) => mutantsIn(project, file)))).flat();
  // A function with a proven bug is about to be edited, and its tests are not the main concern.
  const proven = known.filter(({ evidence }) => evidence.kind === 'proven');
  const wanted = all.filter(
    ({ file, definition }) =>
      !proven.some((it) => it.path === file.path && it.definition === definition),
  );
  return MUTATION_KINDS.flatMap((kind) => {
    const ofKind = wanted.filter((mutant) => mutant.kind === kind);
    return interleave([...groupBy(ofKind, (it) => `${it.file.path}\0${it.definition}`).values()]);
  });
}

async function mutantsIn(project: TestedProject, file: ChangedFile): Promise<Mutant[]> {
  const isMoved = findMovedLines(file);
  const lines = (coverageOfChange(project, file)?.executed ?? []).filter((line) => !isMoved(line));
  const fileOutline = await outline(file.head);
  return (await findMutations(file.head, new Set(lines))).flatMap((mutation) => {
    const tests = testsRunning(project, file, mutation.line);
    const definition = definitionAt(fileOutline, mutation.line)?.name;
    return tests?.length === 0 ? [] : { ...mutation, file, definition, tests };
  });
}

/** The change's own tests come first, and then those that run the least of the file. */
function testsRunning({ suite, change }: TestedProject, { path }: ChangedFile, line: number) {
  const { byTest, byTestFile } = suite.coverage.get(path) ?? {};
  const running = Object.entries({ ...byTestFile, ...byTest }).filter(([, lines]) =>
    lines.includes(line),
  );
  if (running.length === 0) return undefined;
  const isChanged = (id: string) => Number(change.touchedPaths.includes(fileOf(id)));
  return running
    .filter(([id]) => resultsFor(suite, id).some(({ outcome }) => outcome === 'passed'))
    .sort(([a, ofA], [b, ofB]) => isChanged(b) - isChanged(a) || ofA.length - ofB.length)
    .map(([id]) => id);
}

/** The edited files, each as a change whose base is the head. No line moves. */
export function applyMutants(mutants: readonly Mutant[]): ChangedFile[] {
  return [...groupBy(mutants, ({ file }) => file)].map(([{ path, head }, inFile]) => {
    const edits = inFile.map(({ at, before, after }) => ({
      at,
      end: at + before.length,
      text: after,
    }));
    const hunks = inFile
      .map(({ line }) => ({ base: { line, endLine: line }, head: { line, endLine: line } }))
      .sort((a, b) => a.head.line - b.head.line);
    return { path, base: head, head: { ...head, text: withInsertions(head.text, edits) }, hunks };
  });
}
