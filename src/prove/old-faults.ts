import { isTestFile } from '../core/paths/file-roles.js';
import type { TestFailure } from '../core/ports/tests.js';
import { touchesChange } from '../core/records/change.js';
import type { Lab } from './lab.js';
import { errorName, failureOf, fileOf, withoutCase } from './outcomes.js';
import type { BrokenTest } from './triage.js';

/** So many tests of one file that fail on the base point to our install, such as a newer package. */
const MANY_IN_FILE = 3;
const UNINFORMATIVE = /^(AssertionError:? ?)?(assert (not )?(False|True|None))?$/;

/**
 * Of tests whose failures are not the change's or may not be, one that fails as this new one does.
 * The new test has no pass to compare with, so it may well pass wherever the other does.
 */
export function oldTestFailingAlike(
  lab: Lab,
  { id, failure, passesOnBase }: BrokenTest,
  others: readonly string[],
): string | undefined {
  if (passesOnBase) return undefined;
  const sameError = others.flatMap((other) => {
    const known = failureOf(lab.suite, other);
    return known && errorName(known) === errorName(failure) ? { id: other, failure: known } : [];
  });
  const twin = sameError.find((old) => hasSameCause(failure, old.failure));
  if (twin || isRaisedByChange(lab, failure)) return twin?.id;

  const inFile = sameError.filter((old) => fileOf(old.id) === fileOf(id));
  const sibling = inFile.find((old) => withoutCase(old.id) === withoutCase(id));
  return (sibling ?? (inFile.length >= MANY_IN_FILE ? inFile[0] : undefined))?.id;
}

function hasSameCause(a: TestFailure, b: TestFailure): boolean {
  if (gistOf(a) === gistOf(b) && !UNINFORMATIVE.test(a.message)) return true;
  const [first, second] = [a.frames.at(-1), b.frames.at(-1)];
  // Every assertion of a shared helper is raised on the same line.
  const isShared = first && first.path === second?.path && first.line === second.line;
  return Boolean(isShared) && (a.kind === 'setup' || !isTestFile(first?.path ?? ''));
}

/** The numbers in an assertion are its point. In other errors they are ports, ids and addresses. */
function gistOf({ kind, message }: TestFailure): string {
  return message.replaceAll(kind === 'assertion' ? /0x[\da-f]+/g : /0x[\da-f]+|\d+/g, '');
}

function isRaisedByChange({ code }: Lab, { frames }: TestFailure): boolean {
  const last = frames.at(-1);
  const file = code.find(({ path }) => path === last?.path);
  return Boolean(last && file && touchesChange(file, { line: last.line, endLine: last.line }));
}
