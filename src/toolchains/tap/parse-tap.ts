import type { TestResult } from '../../core/ports/tests.js';
import { count } from '../../core/text/format.js';
import { SOURCE_FILE } from '../junit/name-index.js';
import type { FailureDetails } from '../results/describe-failure.js';
import { failureDetailsOf } from './diagnostics.js';
import { readStreams, type TapPoint, type TapStream } from './read-streams.js';

export interface TapCase {
  /** The subtests around it, outermost first, and then its own name. */
  readonly names: readonly string[];
  readonly outcome: TestResult['outcome'];
  readonly details?: FailureDetails;
}

export interface TapReport {
  readonly cases: readonly TapCase[];
  /** Set if tests may be missing, as a clause such as `it has no plan`. The run is then broken. */
  readonly problem?: string;
}

const ENDED_EARLY: FailureDetails = {
  kind: 'crash',
  message: 'The process ended in this test',
  output: '',
};

/** The tests of TAP versions 12 to 14, or nothing if the text has no TAP. */
export function parseTap(text: string): TapReport | undefined {
  const streams = readStreams(text).filter(isTap);
  if (streams.length === 0) return undefined;
  return {
    cases: streams.flatMap((it) => (namesTestsInComments(it) ? byComment(it) : casesIn(it, []))),
    problem: streams.map(problemOf).find(Boolean),
  };
}

/** Other tools print lines that start with `ok` too, such as `go test` for each package. */
function isTap({ version, plan, points }: TapStream): boolean {
  return Boolean(version || plan || points.some(({ result }) => result.id > 0));
}

function problemOf({ bailOut, plan, points }: TapStream): string | undefined {
  if (bailOut !== undefined) return bailOut ? `it bailed out: ${bailOut}` : 'it bailed out';
  if (!plan) return 'it has no plan';
  // AVA reports a file that did not load as a failure beyond its plan.
  const hasExtraFailures = points.length > plan.count && points.some(({ result }) => !result.ok);
  if (points.length === plan.count || hasExtraFailures) return undefined;
  return `it plans ${count(plan.count, 'test')} and has ${points.length}`;
}

function casesIn(stream: TapStream, outer: readonly string[]): TapCase[] {
  // Assertions count as the subtest that makes them, since a failure can change their names.
  const isInTest = outer.length > (SOURCE_FILE.test(outer[0] ?? '') ? 1 : 0);
  const assertions = stream.points.filter((point) => isInTest && isAssertion(point));
  const others = stream.points.filter((point) => !(isInTest && isAssertion(point)));
  const cases = [
    ...(assertions.length > 0 ? [merge(outer, assertions)] : []),
    ...others.flatMap((point) => casesOf(point, outer)),
  ];
  const open = stream.openSubtest;
  if (!open) return cases;
  const names = [...outer, open.name];
  const ended = casesIn(open, names);
  return [...cases, ...(open.openSubtest ? ended : withEnding(ended, failed(names, ENDED_EARLY)))];
}

/** Runners time their tests, and not their assertions. */
function isAssertion({ result, subtest, comments }: TapPoint): boolean {
  const isAnnounced = comments.includes(`Subtest: ${result.name}`);
  return !subtest && !isAnnounced && result.time === null && !result.skip && !result.todo;
}

function casesOf(point: TapPoint, outer: readonly string[]): TapCase[] {
  const { result, subtest } = point;
  const names = [...outer, result.name || subtest?.name || `test ${result.id}`];
  if (!subtest || result.todo) return [merge(names, [point])];

  const inner = casesIn(subtest, names);
  const hasFailure = inner.some(({ outcome }) => outcome === 'failed');
  if (hasFailure) return inner;
  if (!result.ok || inner.length === 0) return withEnding(inner, merge(names, [point]));
  const problem = problemOf(subtest);
  if (!problem) return inner;
  const message = `The subtest is incomplete: ${problem}`;
  return withEnding(inner, failed(names, { ...ENDED_EARLY, message }));
}

/** A subtest is one case. How it ended replaces its own assertions, unless one of those failed. */
function withEnding(inner: readonly TapCase[], ending: TapCase): TapCase[] {
  const own = inner.find(({ names }) => names.length === ending.names.length);
  return [...inner.filter((each) => each !== own), own?.outcome === 'failed' ? own : ending];
}

/** Tape and zora print a test's name as a comment, and then a point for each of its assertions. */
function namesTestsInComments({ version, plan, points, lastComments }: TapStream): boolean {
  const opening = points[0]?.comments ?? lastComments;
  const hasSubtests = points.some(
    ({ subtest, comments }) => subtest || comments.some((it) => it.startsWith('Subtest')),
  );
  const isPlannedFirst = plan?.isFirst && plan.count > 0;
  return Boolean(version) && !isPlannedFirst && opening.length > 0 && !hasSubtests;
}

function byComment({ points, lastComments, plan }: TapStream): TapCase[] {
  const tests: { comment: string; points: TapPoint[] }[] = [];
  const start = (comments: readonly string[]) => {
    for (const comment of comments) tests.push({ comment, points: [] });
  };
  for (const point of points) {
    start(point.comments);
    tests.at(-1)?.points.push(point);
  }
  start(lastComments);

  return tests.flatMap((test, at): TapCase[] => {
    const names = [test.comment.replace(/^(SKIP|TODO) /, '')];
    const merged = merge(names, test.points);
    if (!plan && at === tests.length - 1 && !merged.details) return [failed(names, ENDED_EARLY)];
    if (test.points.length > 0) return [merged];
    return test.comment.startsWith('SKIP ') ? [{ names, outcome: 'skipped' }] : [];
  });
}

/** One test that is made of these points. An expected failure counts as skipped. */
function merge(names: readonly string[], points: readonly TapPoint[]): TapCase {
  const counted = points.filter(({ result }) => !result.skip && !result.todo);
  const failure = counted.find(({ result }) => !result.ok);
  if (failure) return failed(names, failureDetailsOf(failure));
  return { names, outcome: counted.length > 0 ? 'passed' : 'skipped' };
}

function failed(names: readonly string[], details: FailureDetails): TapCase {
  return { names, outcome: 'failed', details };
}
