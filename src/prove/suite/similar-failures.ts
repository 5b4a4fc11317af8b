import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure } from '../../core/ports/tests.js';
import { touchesChange } from '../../core/records/change.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { errorName, failureOf, fileOf, withoutParams } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

/** This many failures in one file on the base suggest a fault in our install, not in the tests. */
const MANY_IN_FILE = 3;
const UNINFORMATIVE = /^(AssertionError:? ?)?(assert (not )?(False|True|None))?$/;

/**
 * Finds a test in `others`, whose failures may not be the change's, that fails like this new one.
 * A new test has never passed here, so it may pass in any environment where the other one does.
 */
export function findSimilarFailure(
  project: TestedProject,
  { id, failure, passesOnBase }: BrokenTest,
  others: readonly string[],
): string | undefined {
  if (passesOnBase) return undefined;
  const sameError = others.flatMap((other) => {
    const known = failureOf(project.suite, other);
    return known && errorName(known) === errorName(failure) ? { id: other, failure: known } : [];
  });
  const similar = sameError.find((old) => hasSameCause(failure, old.failure));
  if (similar || isRaisedByChange(project, failure)) return similar?.id;

  const inFile = sameError.filter((old) => fileOf(old.id) === fileOf(id));
  const sibling = inFile.find((old) => withoutParams(old.id) === withoutParams(id));
  return (sibling ?? (inFile.length >= MANY_IN_FILE ? inFile[0] : undefined))?.id;
}

function hasSameCause(a: TestFailure, b: TestFailure): boolean {
  if (stableMessageOf(a) === stableMessageOf(b) && !UNINFORMATIVE.test(a.message)) return true;
  const [first, second] = [a.frames.at(-1), b.frames.at(-1)];
  // A shared line in a test file proves nothing, since a helper raises all its assertions there.
  const isShared = first && first.path === second?.path && first.line === second.line;
  return Boolean(isShared) && (a.kind === 'setup' || !isTestFile(first?.path ?? ''));
}

/** Drops addresses, ports and ids. An assertion keeps its numbers, which are what it checks. */
function stableMessageOf({ kind, message }: TestFailure): string {
  return message.replaceAll(kind === 'assertion' ? /0x[\da-f]+/g : /0x[\da-f]+|\d+/g, '');
}

function isRaisedByChange({ code }: TestedProject, { frames }: TestFailure): boolean {
  const last = frames.at(-1);
  const file = code.find(({ path }) => path === last?.path);
  return Boolean(last && file && touchesChange(file, { line: last.line, endLine: last.line }));
}
