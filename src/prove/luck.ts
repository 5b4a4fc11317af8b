import type { ChangedFile } from '../core/records/change.js';
import type { Lab } from './lab.js';
import { errorName, failureOf, fileOf, withoutCase } from './outcomes.js';

/** Whether a test's failures on the head and passes on the base could well be chance. */
export function mayBeLuck(lab: Lab, id: string, unsteady: readonly string[]): boolean {
  const isInSameFile = (other: string): boolean => fileOf(other) === fileOf(id);
  const alike = unsteady.filter((other) => isInSameFile(other) && hasSameError(lab, id, other));
  return alike.length > 0 || missesChange(lab, id);
}

/** Whether other cases of this test have the same error, and are flaky or fail on the base too. */
export function hasUnsteadySiblings(lab: Lab, id: string, unsteady: readonly string[]): boolean {
  return unsteady.some(
    (other) => withoutCase(other) === withoutCase(id) && hasSameError(lab, id, other),
  );
}

function hasSameError({ suite }: Lab, id: string, other: string): boolean {
  return other !== id && errorName(failureOf(suite, id)) === errorName(failureOf(suite, other));
}

/**
 * Whether coverage shows that the test ran no changed line. It may still use a changed constant or
 * data file, so this alone never clears a test that always fails.
 */
export function missesChange({ suite, code, change }: Lab, id: string): boolean {
  const kind = failureOf(suite, id)?.kind;
  if (kind === 'collection' || kind === 'build' || change.touchedPaths.includes(fileOf(id))) {
    return false;
  }
  return (
    change.base !== undefined &&
    code.length > 0 &&
    code.every((file) => {
      const byTest = suite.coverage.get(file.path)?.byTest;
      const lines = byTest?.[withoutCase(id)] ?? [];
      return byTest && !lines.some((line) => isBesideChange(file, line));
    })
  );
}

/** A removal has no line of its own, so the lines on both sides of it count. */
function isBesideChange({ hunks }: ChangedFile, line: number): boolean {
  return hunks.some(({ head }) =>
    head.endLine < head.line
      ? line === head.line || line === head.endLine
      : line >= head.line && line <= head.endLine,
  );
}
