import type { TestRun } from '../../core/ports/tests.js';
import type { ChangedFile } from '../../core/records/change.js';
import { containsLine } from '../../core/text/lines.js';
import type { BaseRunner } from '../base-runners.js';
import { errorName, failureOf, fileOf, outcomeOf, withoutParams } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

const ROUNDS = 12;
/** Fewer failures than this on the head could be chance, even with none on the base. */
const MIN_FAILURES = 3;
const MAX_FLAKY_CHECK_MS = 30_000;

/** Whether a test's failures on the head and passes on the base could well be chance. */
export function mayBeFlaky(project: TestedProject, id: string, flaky: readonly string[]): boolean {
  const inSameFile = flaky.filter((other) => fileOf(other) === fileOf(id));
  return sharesError(project.suite, id, inSameFile) || runsNoChangedLine(project, id);
}

/** Whether another case of this test has the same error, and is flaky or fails on the base too. */
export function hasFlakySibling({ suite }: TestedProject, id: string, flaky: readonly string[]) {
  const siblings = flaky.filter((other) => withoutParams(other) === withoutParams(id));
  return sharesError(suite, id, siblings);
}

function sharesError(suite: TestRun, id: string, others: readonly string[]): boolean {
  const error = errorName(failureOf(suite, id));
  return others.some((other) => other !== id && errorName(failureOf(suite, other)) === error);
}

/**
 * Whether coverage shows that the test ran no changed line. It may still use a changed constant or
 * data file, so this alone never clears a test that always fails.
 */
function runsNoChangedLine({ suite, code, change }: TestedProject, id: string): boolean {
  const kind = failureOf(suite, id)?.kind;
  if (kind === 'collection' || kind === 'build' || !change.base || code.length === 0) return false;
  if (change.touchedPaths.includes(fileOf(id))) return false;
  return code.every((file) => {
    const byTest = suite.coverage.get(file.path)?.byTest;
    const lines = byTest?.[withoutParams(id)] ?? [];
    return byTest && !lines.some((line) => isBesideChange(file, line));
  });
}

/** A removal has no line of its own, so the lines on both sides of it count. */
function isBesideChange({ hunks }: ChangedFile, line: number): boolean {
  return hunks.some(({ head }) =>
    head.endLine < head.line
      ? line === head.line || line === head.endLine
      : containsLine(head, line),
  );
}

/** Returns the flaky tests that fail repeatedly on the head and never on the base. */
export async function findNewlyFlaky(
  project: TestedProject,
  base: BaseRunner,
  flaky: readonly string[],
): Promise<string[]> {
  if (!project.change.base) return [];
  const suspected = flaky.filter((id) => !runsNoChangedLine(project, id));
  const failures = new Map(suspected.map((id) => [id, 0]));
  let spentMs = 0;
  for (let round = 0; round < ROUNDS && failures.size > 0; round += 1) {
    if (spentMs > MAX_FLAKY_CHECK_MS) return [];
    const select = [...failures.keys()];
    const onBase = () => base.run({ select, priority: 'ordinary' });
    // The sides alternate going first, or one would get only odd hash seeds and the other even.
    const early = round % 2 === 0 ? await onBase() : undefined;
    const head = await project.run({ select }, 'ordinary');
    const before = early ?? (await onBase());
    spentMs += head.milliseconds + before.milliseconds;
    for (const [id, count] of failures) {
      if (outcomeOf(before, id) === 'passed') {
        failures.set(id, count + Number(outcomeOf(head, id) === 'failed'));
      } else failures.delete(id);
    }
  }
  return [...failures].filter(([, count]) => count >= MIN_FAILURES).map(([id]) => id);
}
