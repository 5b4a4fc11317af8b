import { groupBy } from '../../core/group-by.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { FileCoverage } from '../../core/ports/tests.js';
import type { SourceFile } from '../../core/text/source.js';
import { probesOn, showsProbe, withProbes } from '../probes/insert-probes.js';
import { failsAlike, failureOf, withoutParams } from '../test-outcomes.js';
import { overlayOf } from '../test-writing/test-file.js';
import type { TestedProject } from '../tested-project.js';
import type { ChangedLine } from './changed-code.js';

const testsByLine = memoizeWeakly(({ byTest = {} }: FileCoverage) => {
  const pairs = Object.entries(byTest).flatMap(([id, lines]) =>
    lines.map((line) => ({ id, line })),
  );
  return groupBy(pairs, ({ line }) => line);
});

/** The test functions that ran the line. Undefined if coverage does not tell. */
export function testsThatRan({ suite }: TestedProject, { file, line }: ChangedLine) {
  const coverage = suite.coverage.get(file.path);
  if (!coverage) return undefined;
  const tests = testsByLine(coverage).get(line);
  // A line that ran outside every test ran on import, in a child process or with no such record.
  return tests?.map(({ id }) => id) ?? (coverage.executed.includes(line) ? undefined : []);
}

/**
 * The failing tests that run a changed line before they fail. Where coverage does not tell, one run
 * of those tests does, with a probe on every such line.
 */
export async function findTestsRunning(
  project: TestedProject,
  changed: readonly ChangedLine[],
  ids: readonly string[],
): Promise<string[]> {
  const covering = new Set(changed.flatMap((line) => testsThatRan(project, line) ?? []));
  const others = ids.filter((id) => !covering.has(id));
  // Coverage does not tell the cases of one test function apart.
  const functions = new Set(others.map(withoutParams));
  const isInDoubt = (line: ChangedLine): boolean =>
    testsThatRan(project, line)?.some((id) => functions.has(id)) ?? canProbe(project, line);
  const overlay = (await addProbes(changed.filter(isInDoubt))).flatMap(overlayOf);
  const isNeeded = overlay.length > 0 && others.length > 0;
  const probed = isNeeded ? await project.run({ overlay, select: others }) : undefined;

  return ids.filter((id) => {
    if (covering.has(id)) return true;
    if (!probed) return false;
    const failure = failureOf(probed, id);
    return !failure || showsProbe(failure) || !failsAlike(failure, failureOf(project.suite, id));
  });
}

/** Outside named functions, only callbacks are worth a probe, if coverage names no test. */
function canProbe({ suite }: TestedProject, { file, body }: ChangedLine): boolean {
  return body !== undefined || !(isTestFile(file.path) || suite.coverage.get(file.path)?.byTest);
}

async function addProbes(changed: readonly ChangedLine[]): Promise<SourceFile[]> {
  const probed: SourceFile[] = [];
  for (const [{ head }, inFile] of groupBy(changed, ({ file }) => file)) {
    const probes = await probesOn(
      head,
      inFile.map(({ line }) => line),
    );
    if (probes.length > 0) probed.push(withProbes(head, probes));
  }
  return probed;
}
