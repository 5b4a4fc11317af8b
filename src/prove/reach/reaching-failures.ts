import type { TestFailure, TestResult } from '../../core/ports/tests.js';
import { containsLine, overlaps } from '../../core/text/lines.js';
import { failureOf, fileOf, resultsFor, withoutParams } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type ChangeReach, readChangeReach } from './change-reach.js';
import { wordsIn } from './changed-code.js';
import { DISTANCE } from './dependent-files.js';
import { findTestsRunning } from './run-changed-lines.js';
import { type CodeSpan, spanOfTest, spansAfterFailure, textOf } from './test-code.js';

/**
 * How a failing test is linked to the change. `edited`: the change is in the test. `runs`: it runs
 * a changed line. `uses`: it uses a changed constant or data file. `stops-before`: it fails before
 * it gets to changed code. `unknown`: a link cannot be ruled out.
 */
export type LinkToChange = 'edited' | 'runs' | 'uses' | 'stops-before' | 'unknown';

const NEVER_STARTS = new Set<TestFailure['kind']>(['setup', 'collection', 'import']);
/** A request to the project's own server, whose handler the test neither names nor imports. */
const HTTP_REQUEST =
  /\b(get|post|put|patch|delete|request|fetch)\(\s*f?['"`]\/|\b(reverse|url_for)\(['"]/;

/** Finds the failing tests that reach the change, or would if they did not fail first. */
export async function findLinksToChange(
  project: TestedProject,
  ids: readonly string[],
): Promise<Map<string, LinkToChange>> {
  const links = new Map<string, LinkToChange>();
  if (ids.length === 0) return links;
  const reach = await readChangeReach(project);
  for (const id of ids) {
    const link = await linkBySource(reach, id);
    if (link) links.set(id, link);
  }

  const others = ids.filter((id) => !links.has(id));
  const running = await catchOutOfTime(findTestsRunning(project, reach.changed, others));
  if (running instanceof OutOfTime) for (const id of others) links.set(id, 'unknown');
  else for (const id of running) links.set(id, 'runs');
  return links;
}

async function linkBySource(reach: ChangeReach, id: string): Promise<LinkToChange | undefined> {
  const { project, graph, distances } = reach;
  const failure = failureOf(project.suite, id);
  const test: TestResult = {
    path: fileOf(id),
    outcome: 'failed',
    ...resultsFor(project.suite, id)[0],
    id,
  };
  const file = graph.files.get(test.path);
  if (!failure || !file) return linkOfOtherFile(reach, test.path, failure);

  const own = await spanOfTest(file, test);
  if (isEdited(project, own)) return 'edited';
  if (failure.frames.some(({ path, line }) => isChanged(reach, path, line, line))) return 'runs';
  const isUnreadable =
    !graph.isComplete || reach.hasNativeChange || reach.usersOfUnparsed.has(file.path);
  if (isUnreadable || (failure.kind === 'build' && distances.has(file.path))) return 'unknown';

  // The cases that pass run the rest of this test's code.
  if (reach.passing.has(withoutParams(id)) && reach.untested !== 'function') return undefined;

  const unrun = await spansAfterFailure(own, failure, graph.files);
  if (mayCallUntestedCode(reach, file.path, failure, unrun)) return 'stops-before';
  return distances.has(file.path) ? linkByNames(reach, own, failure, unrun) : undefined;
}

/** Code that is called by its URL or through a registry has no caller that names it. */
function mayCallUntestedCode(
  { distances, untested }: ChangeReach,
  path: string,
  { kind }: TestFailure,
  unrun: readonly CodeSpan[],
): boolean {
  if (!untested) return false;
  if (unrun.some((span) => HTTP_REQUEST.test(textOf(span)))) return true;
  const distance = distances.get(path);
  if (distance === undefined || !NEVER_STARTS.has(kind)) return false;
  return untested === 'function' || distance <= DISTANCE.imports;
}

/** Follows the names in the test, and in the code that its failure kept from running. */
function linkByNames(
  reach: ChangeReach,
  own: CodeSpan,
  failure: TestFailure,
  unrun: readonly CodeSpan[],
): LinkToChange | undefined {
  const text = [own, ...unrun].map(textOf).join('\n');
  const usesValue = wordsIn(text).some((word) => reach.valueUsers.has(word));
  if (usesValue || reach.namesChangedData(text + failure.message)) return 'uses';

  const callsChange = (span: CodeSpan): boolean =>
    isChanged(reach, span.file.path, span.line, span.endLine) ||
    wordsIn(textOf(span)).some((word) => reach.callers.has(word));
  return unrun.some(callsChange) ? 'stops-before' : undefined;
}

/** A test in a page of docs, in built output or in no file at all has no source to follow. */
function linkOfOtherFile({ project }: ChangeReach, path: string, failure: TestFailure | undefined) {
  if (project.change.touchedPaths.includes(path)) return 'edited';
  return failure && project.runner.measuresCoverage && failure.kind !== 'build'
    ? undefined
    : 'unknown';
}

function isEdited({ change }: TestedProject, test: CodeSpan): boolean {
  const hunks = change.files.find(({ path }) => path === test.file.path)?.hunks ?? [];
  return hunks.some(({ head }) => overlaps(head, test));
}

function isChanged({ changed }: ChangeReach, path: string, line: number, endLine: number): boolean {
  return changed.some((it) => it.file.path === path && containsLine({ line, endLine }, it.line));
}
