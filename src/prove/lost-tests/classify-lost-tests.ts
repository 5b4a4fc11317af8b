import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure, TestResult, TestRun } from '../../core/ports/tests.js';
import type { Change } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { fileOf, outcomeOf, testNameOf, withoutParams } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

/** A test that passes on the base, and does not run on the head. */
export interface LostTest {
  readonly id: string;
  /** `disabled`: its code is still there, in `path`. `replaced`: its file gained new tests. */
  readonly status: 'disabled' | 'deleted' | 'replaced' | 'renamed';
  readonly path: string;
  /** Set if the test fails every time that it is run against the head's code. */
  readonly failure?: TestFailure;
}

interface HeadTests {
  readonly project: TestedProject;
  readonly ran: readonly TestResult[];
  /** The tests that ran on the head and not in the base's run. */
  readonly added: readonly TestResult[];
  readonly files: readonly SourceFile[];
}

/** Says what happened to each test that passed in the base's run and did not run on the head. */
export async function classifyLostTests(
  project: TestedProject,
  before: TestRun,
  flaky: readonly string[],
): Promise<LostTest[]> {
  const { suite, change } = project;
  const missing = before.results.filter(
    ({ id, outcome }) =>
      outcome === 'passed' &&
      !flaky.includes(id) &&
      ['skipped', 'absent'].includes(outcomeOf(suite, id)),
  );
  if (missing.length === 0) return [];

  // `node --test` reports a file in which no test ran as one that passed.
  const ran = suite.results.filter(({ id, outcome }) => outcome !== 'skipped' && id !== fileOf(id));
  const oldIds = new Set(before.results.map(({ id }) => id));
  const paths = new Set([...missing.map(({ path }) => path), ...change.touchedPaths]);
  const { files } = await change.head.readTexts([...paths]);
  const head = { project, ran, added: ran.filter(({ id }) => !oldIds.has(id)), files };
  const lost = missing.flatMap((test) => classifyLostTest(test, head) ?? []);
  return [...new Map(lost.map((test) => [test.id, test])).values()];
}

function classifyLostTest(test: TestResult, head: HeadTests): LostTest | undefined {
  const { id, path } = test;
  const { suite, change } = head.project;
  // A skipped case whose id is random can be found only by its function.
  const functionId = withoutParams(id);
  const skipped = [id, functionId].find((each) => outcomeOf(suite, each) === 'skipped');
  if (skipped !== undefined) return { id: skipped, path, status: 'disabled' };

  const isTouched = (file: string): boolean => change.touchedPaths.includes(file);
  const hasNewNeighbours = head.added.some((other) => other.path === path);
  const name = testNameOf(id);
  const hasOtherId = head.added.some(
    (it) =>
      withoutParams(it.id) === functionId || (isTouched(it.path) && testNameOf(it.id) === name),
  );
  // If an unedited file has new ids in place of old ones, the ids contain a random value.
  if (hasOtherId || (hasNewNeighbours && !isTouched(path))) return undefined;

  const definingFile = head.files.find((file) => definesUnrunTest(file, test, head));
  if (definingFile) return { id, path: definingFile.path, status: 'disabled' };
  if (!hasNewNeighbours) return { id, path, status: 'deleted' };
  return { id, path, status: isRemoved(change, test) ? 'replaced' : 'renamed' };
}

/** Whether the file defines more tests of this name than the head ran. */
function definesUnrunTest(file: SourceFile, test: TestResult, { ran, files }: HeadTests): boolean {
  const name = testNameOf(test.id);
  const sameNamed = ran.filter((it) => it.path === file.path && testNameOf(it.id) === name);
  const running = new Set(sameNamed.map(({ id }) => withoutParams(id)));
  // The test may be in a shared base class, or its file may now have a name that is not collected.
  const isGone = !files.some(({ path }) => path === test.path);
  const isElsewhere =
    !ran.some(({ path }) => path === file.path) &&
    file.path.includes(posix.extname(test.path)) &&
    (isGone || isTestFile(file.path));
  if (file.path !== test.path && !isElsewhere) return false;
  return countDefinitions(file.text, test) > running.size;
}

/** Counts definitions of the test, even if commented out or hidden by a prefix like `_` or `x`. */
function countDefinitions(text: string, test: TestResult): number {
  const name = testNameOf(test.id).replaceAll(/[^\w ]/g, '\\$&');
  const named = `\\b(def|func|void) +\\w*${name} *\\(`;
  const titled = `\\b[xf]?(it|test|specify)(\\.\\w+)*\\(\\s*['"\`]${name}['"\`]`;
  return text.match(new RegExp(`${named}|${titled}`, 'g'))?.length ?? 0;
}

/** Whether the change removes more of the test than the line that names it. */
function isRemoved({ files }: Change, test: TestResult): boolean {
  const file = files.find(({ base }) => base?.path === test.path);
  const lines = splitLines(file?.base?.text ?? '');
  return (file?.hunks ?? []).some(({ base, head }) => {
    const removed = sliceLines(lines, base);
    const isOneLineEdit = removed.length === 1 && head.endLine >= head.line;
    return !isOneLineEdit && countDefinitions(removed.join('\n'), test) > 0;
  });
}
