import { isNativeSource, isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure, TestResult } from '../../core/ports/tests.js';
import { containsLine, overlaps } from '../../core/text/lines.js';
import { languageOf } from '../../syntax/languages.js';
import { importRuleOf } from '../../toolchains/imports/import-rules.js';
import { failureOf, fileOf, idsWith, resultsFor, withoutParams } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type ChangedLine, listChangedLines, wordsIn } from './changed-code.js';
import { DISTANCE, findDependentFiles } from './dependent-files.js';
import { findUsers, withUsers } from './find-users.js';
import { findTestsRunning, testsThatRan } from './run-changed-lines.js';
import { type CodeSpan, spanOfTest, spansAfterFailure, textOf } from './test-code.js';

/**
 * How a failing test is linked to the change. `edited`: the change is in the test. `runs`: it runs
 * a changed line. `uses`: it uses a changed constant or data file. `stops-before`: it fails before
 * it gets to changed code. `unknown`: a link cannot be ruled out.
 */
export type LinkToChange = 'edited' | 'runs' | 'uses' | 'stops-before' | 'unknown';

const NEVER_STARTS = new Set<TestFailure['kind']>(['setup', 'collection', 'import']);

/** Finds the failing tests that reach the change, or would if they did not fail first. */
export async function findLinksToChange(
  project: TestedProject,
  ids: readonly string[],
): Promise<Map<string, LinkToChange>> {
  const links = new Map<string, LinkToChange>();
  if (ids.length === 0) return links;
  const reach = await readReach(project);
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

type Reach = Awaited<ReturnType<typeof readReach>>;

async function readReach(project: TestedProject) {
  const { change, suite, owns } = project;
  const dependents = await findDependentFiles(change);
  const changed = await listChangedLines(change);
  const namesOf = (lines: readonly ChangedLine[]) => lines.flatMap(({ names }) => names);

  const passing = new Set(idsWith(suite, 'passed').map(withoutParams));
  const isTested = (line: ChangedLine) =>
    testsThatRan(project, line)?.some((it) => passing.has(it));
  const called = changed.filter(({ isInFunction }) => isInFunction);
  // What passing tests run is checked, so that only a test which names it is missed.
  const untested = await withUsers(namesOf(called.filter((line) => !isTested(line))), dependents);
  const loaded = namesOf(changed.filter(({ isInFunction }) => !isInFunction));
  const readers = await findUsers(dependents, dependents.namesChangedData);
  const unparsed = change.touchedPaths.filter((path) => importRuleOf(path) && !languageOf(path));
  const missed = called.filter(({ file, line }) =>
    suite.coverage.get(file.path)?.missed.includes(line),
  );

  return {
    ...dependents,
    project,
    changed,
    callers: new Set([...namesOf(called), ...untested]),
    valueUsers: await withUsers([...loaded, ...readers], dependents),
    /** Whether coverage shows a changed function with lines that no test ran. */
    hasMissedLines: missed.length > 0,
    hasUnmeasuredLines: changed.some(
      ({ file }) => !isTestFile(file.path) && !suite.coverage.has(file.path),
    ),
    usersOfUnparsed: dependents.graph.importersOf(unparsed),
    hasNativeChange: change.touchedPaths.some(
      (path) => owns(path) && isNativeSource(path) && !project.runner.canCheck(path),
    ),
  };
}

async function linkBySource(reach: Reach, id: string): Promise<LinkToChange | undefined> {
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
  if (!graph.isComplete || reach.hasNativeChange) return 'unknown';
  const distance = distances.get(file.path);
  if (distance === undefined) return undefined;
  if (failure.kind === 'build' || reach.usersOfUnparsed.has(file.path)) return 'unknown';

  return linkByNames(reach, own, failure, distance);
}

/** Follows the names in the test, and in the code that its failure kept from running. */
async function linkByNames(
  reach: Reach,
  own: CodeSpan,
  failure: TestFailure,
  distance: number,
): Promise<LinkToChange | undefined> {
  const { graph, namesChangedData } = reach;
  const unrun = await spansAfterFailure(own, failure, graph.files);
  const whole = [failure.message, ...[own, ...unrun].map(textOf)].join('\n');
  if (namesChangedData(whole) || wordsIn(whole).some((it) => reach.valueUsers.has(it)))
    return 'uses';

  const callsChange = (span: CodeSpan): boolean =>
    isChanged(reach, span.file.path, span.line, span.endLine) ||
    wordsIn(textOf(span)).some((word) => reach.callers.has(word));
  // Code that is called by its URL or through a registry has no caller that names it.
  const mayBeItsOnlyTest =
    reach.hasMissedLines || (reach.hasUnmeasuredLines && distance <= DISTANCE.imports);
  const isBlocked = NEVER_STARTS.has(failure.kind) && mayBeItsOnlyTest;
  return isBlocked || unrun.some(callsChange) ? 'stops-before' : undefined;
}

/** A test in a page of docs, in built output or in no file at all has no source to follow. */
function linkOfOtherFile({ project }: Reach, path: string, failure: TestFailure | undefined) {
  if (project.change.touchedPaths.includes(path)) return 'edited';
  return failure && project.runner.measuresCoverage && failure.kind !== 'build'
    ? undefined
    : 'unknown';
}

function isEdited({ change }: TestedProject, test: CodeSpan): boolean {
  const hunks = change.files.find(({ path }) => path === test.file.path)?.hunks ?? [];
  return hunks.some(({ head }) => overlaps(head, test));
}

function isChanged({ changed }: Reach, path: string, line: number, endLine: number): boolean {
  return changed.some((it) => it.file.path === path && containsLine({ line, endLine }, it.line));
}
