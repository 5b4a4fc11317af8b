// Decides which other edits of a change can affect what was found in one of its parts.
import { memoize, memoizeWeakly } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { FileCoverage } from '../../core/ports/tests.js';
import { containsLine } from '../../core/text/lines.js';
import { bodyBelowHeader } from '../../syntax/outline.js';
import { findDependentFiles } from '../reach/dependent-files.js';
import { fileOf } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { listAffectedLines } from '../variants/affected-lines.js';
import { findCallerNames } from './caller-names.js';
import { type FilePart, OUTSIDE_FUNCTIONS, partsOf } from './file-parts.js';

const PROSE = /\.(md|rst|adoc)$/;

export interface PartInputs {
  /** The part itself, and the changed parts that can affect it. */
  readonly parts: readonly FilePart[];
  /** The other touched files that can, such as tests and data. */
  readonly paths: readonly string[];
  /** The tests that enter it. */
  readonly tests: readonly string[];
}

export async function listChangedParts({ code }: TestedProject): Promise<FilePart[]> {
  return (await Promise.all(code.map(partsOf))).flat().filter(({ isChanged }) => isChanged);
}

export async function createInputFinder(
  project: TestedProject,
): Promise<(part: FilePart) => PartInputs> {
  const { change, suite, code } = project;
  const { graph } = await findDependentFiles(change);
  const changed = await listChangedParts(project);
  const callerNames = await Promise.all(changed.map(findCallerNames));
  const calledBy = memoizeWeakly(({ words }: FilePart) =>
    changed.filter((_, at) => intersects(words, callerNames[at])),
  );
  const topLevel = (await listAffectedLines(project)).filter(({ body }) => !body);
  const testFiles = new Set(suite.results.map(({ id }) => fileOf(id)));
  const importersOf = memoize((path: string) => graph.importersOf([path]));
  const otherPaths = change.touchedPaths.filter((path) => !code.some((it) => it.path === path));

  /** The tests that enter a function. Undefined if coverage names none. */
  const testsOf = memoizeWeakly(({ file, definitions }: FilePart): Set<string> | undefined => {
    const { byTest, byTestFile }: Partial<FileCoverage> = suite.coverage.get(file.path) ?? {};
    const bodies = definitions.map(bodyBelowHeader);
    const entering = Object.entries({ ...byTestFile, ...byTest }).filter(([, run]) =>
      run.some((line) => bodies.some((body) => containsLine(body, line))),
    );
    return entering.length > 0 ? new Set(entering.map(([id]) => id)) : undefined;
  });

  function canPathAffect(path: string, part: FilePart): boolean {
    if (!testFiles.has(path)) return isTestFile(path) || !PROSE.test(path);
    const own = testsOf(part);
    const isHelperToo = [...importersOf(path).keys()].some((it) => it !== path);
    return isHelperToo || !own || [...own].some((id) => fileOf(id) === path);
  }

  /** How many imports lead from the part's file to the other's. Undefined if none do. */
  const distanceTo = (other: FilePart, { file }: FilePart) =>
    other.file === file ? 0 : importersOf(other.file.path).get(file.path);

  function canPartAffect(other: FilePart, part: FilePart): boolean {
    if (!graph.isComplete || part.name === OUTSIDE_FUNCTIONS) return true;
    const distance = distanceTo(other, part);
    if (other.name === OUTSIDE_FUNCTIONS) {
      return distance !== undefined || topLevel.some(({ file }) => file === other.file);
    }
    const [own, theirs] = [testsOf(part), testsOf(other)];
    if (!own || !theirs) return !other.isNewName && (distance !== undefined || !theirs);
    // A framework joins code that no import does, such as a view and its middleware.
    const sharesTest = intersects(own, theirs);
    // An importer may know the function by another name.
    return sharesTest || (distance === 1 && !other.isNewName);
  }

  return (part) => {
    const parts = new Set([part, ...changed.filter((other) => canPartAffect(other, part))]);
    // A generated input can take a path that no test does. This loop also visits what it adds.
    for (const user of parts) {
      for (const called of calledBy(user)) parts.add(called);
    }
    const paths = otherPaths.filter((path) => canPathAffect(path, part));
    return { parts: [...parts], paths, tests: [...(testsOf(part) ?? [])].sort() };
  };
}

function intersects(some: ReadonlySet<string>, others: ReadonlySet<string> | undefined): boolean {
  for (const each of some) if (others?.has(each)) return true;
  return false;
}
