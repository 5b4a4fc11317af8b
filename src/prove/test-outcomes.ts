import { groupBy } from '../core/group-by.js';
import { memoize, memoizeWeakly } from '../core/memoize.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { TestFailure, TestResult, TestRun } from '../core/ports/tests.js';
import { languageOf } from '../syntax/languages.js';

export type TestOutcome = TestResult['outcome'] | 'absent';

/** The kinds of failure in which code did not build or load. */
export const LOAD_FAILURES = new Set<TestFailure['kind']>(['build', 'collection', 'import']);

/** The path in a test's id. */
export function fileOf(id: string): string {
  return id.split('::', 1)[0] ?? id;
}

/** Whether `outer` is this id, or the function, class, file or folder that contains it. */
export function belongsTo(id: string, outer: string): boolean {
  if (id === outer || outer === '.') return true;
  if (!id.startsWith(outer)) return false;
  // A slash follows a folder, or in some languages a test with subtests. Elsewhere it is only text.
  const hasParts = !outer.includes('::') || languageOf(fileOf(outer))?.hasSlashSubtests;
  const rest = id.slice(outer.length);
  return rest.startsWith('::') || (hasParts && rest.startsWith('/')) || withoutParams(id) === outer;
}

/** An index, because thousands of failures are each looked up in runs of thousands of tests. */
const resultFinderOf = memoizeWeakly(({ results }: TestRun) => {
  const byPrefix = groupBy(
    results.flatMap((result) => prefixesOf(result).map((prefix) => ({ prefix, result }))),
    ({ prefix }) => prefix,
  );
  return memoize((id: string) => {
    const near = byPrefix.get(id)?.map(({ result }) => result) ?? [];
    return near.filter((it) => it.path === id || belongsTo(it.id, id));
  });
});

/** Everything that may name the result: its folders, file, groups, function and own id. */
function prefixesOf({ id, path }: TestResult): string[] {
  const starts = [...id.matchAll(/(?=\/|::|\[|$)/g)].map(({ index }) => id.slice(0, index));
  return [...new Set(['.', path, ...starts])];
}

/** The results for a test's id, or for all the tests of a file or folder. */
export function resultsFor(run: TestRun, id: string): readonly TestResult[] {
  return resultFinderOf(run)(id);
}

/** A test also fails if its file or folder did not load, or the runner broke before it ran. */
export function failureOf(run: TestRun, id: string): TestFailure | undefined {
  const own = resultsFor(run, id);
  if (own.length > 0) return own.find(({ failure }) => failure)?.failure;

  const outer = run.results.find((result) => result.failure && belongsTo(id, result.id));
  if (outer || run.ending !== 'broken') return outer?.failure;
  if (run.failure) return run.failure;
  const { output } = run;
  const message = lastErrorLine(output) || 'The run ended with no output';
  // When pytest cannot start, it prints a short traceback and reports nothing else.
  const traceback = [...output.matchAll(/^([\w-][^:\n]*\.py):(\d+): in /gm)];
  const frames = traceback.map(([, path = '', line]) => ({ path, line: Number(line) }));
  return { kind: 'collection', message, output, frames };
}

/** Returns a name such as `KeyError`, which unlike the full message is the same in every run. */
export function errorName(failure: TestFailure | undefined): string | undefined {
  return failure && (/^\w+(?=:|$)/.exec(failure.message)?.[0] ?? failure.kind);
}

/** Whether two failures have the same kind and message, ignoring addresses and time limits. */
export function isSameFailure(a: TestFailure | undefined, b: TestFailure | undefined): boolean {
  if (!a || a.kind !== b?.kind) return false;
  const withoutAddresses = ({ message }: TestFailure) => message.replaceAll(/0x[\da-f]+/g, '');
  return a.kind === 'hang' || withoutAddresses(a) === withoutAddresses(b);
}

/** Whether two runs of a test failed alike, apart from what differs in every run. */
export function failsAlike(a: TestFailure | undefined, b: TestFailure | undefined): boolean {
  return a !== undefined && b !== undefined && symptomOf(a) === symptomOf(b);
}

/** A failure's kind and words, without paths, ids and times. They are sorted, as a set is not. */
function symptomOf({ kind, message }: TestFailure): string {
  if (kind === 'hang') return kind;
  const stable = message.replaceAll(
    /(?<![\w.])\/\S+\/\S+|\d+[.:][\d.:]+|[\da-f]{8}-[\da-f-]{27}/g,
    '',
  );
  // An assertion keeps its short numbers, which are what it checks.
  const varying = kind === 'assertion' ? /^(?=.*\d).{5}/ : /\d/;
  const words = stable.match(/-?\w+/g)?.filter((word) => !varying.test(word)) ?? [];
  return [kind, ...words.sort()].join(' ');
}

/** The same for failures that have one error in one place, and so most likely one cause. */
export function causeOf(failure: TestFailure | undefined): string {
  const frame = failure?.frames.findLast(({ path }) => !isTestFile(path));
  const place = frame ? `${frame.path}:${frame.line}` : '';
  return `${place} ${failure && symptomOf({ ...failure, kind: 'exception' })}`;
}

export function outcomeOf(run: TestRun, id: string): TestOutcome {
  if (failureOf(run, id)) return 'failed';
  const own = resultsFor(run, id);
  if (own.length === 0) return 'absent';
  return own.some(({ outcome }) => outcome === 'passed') ? 'passed' : 'skipped';
}

export function idsWith(run: TestRun, outcome: TestOutcome): string[] {
  return run.results.filter((result) => result.outcome === outcome).map(({ id }) => id);
}

/** Whether a failure shows a bug in the project, and not a test that is itself broken. */
export function showsBug({ kind, frames }: TestFailure, testPath?: string): boolean {
  const reachesProject = frames.some(({ path }) => path !== testPath && !isTestFile(path));
  // A generated test may be stuck in a loop of its own.
  if (kind === 'hang') return reachesProject || testPath === undefined;
  return kind === 'assertion' || (reachesProject && (kind === 'exception' || kind === 'crash'));
}

/** The tests that passed before, and now fail, are skipped or are missing. */
export function noLongerPassing(before: TestRun, after: TestRun): string[] {
  const known = new Set(before.results.map(({ id }) => id));
  const outcomes = new Map(after.results.map(({ id, outcome }) => [id, outcome]));
  // A case's id may contain a time or a random value, so a new case can replace a missing one.
  const newCases = idsWith(after, 'passed')
    .filter((id) => !known.has(id))
    .map(withoutParams);

  return idsWith(before, 'passed').filter((id) => {
    if (outcomes.has(id)) return outcomes.get(id) !== 'passed';
    const replacement = newCases.indexOf(withoutParams(id));
    if (replacement !== -1) newCases.splice(replacement, 1);
    return replacement === -1;
  });
}

/** Turns `file::test[case]` into `file::test`. In JavaScript, brackets are part of the title. */
export function withoutParams(id: string): string {
  return /\.[cm]?[jt]sx?$/.test(fileOf(id)) ? id : id.replace(/(?<=::[^[]*)\[.*/s, '');
}

/** The test's own name, without its file, class or case. */
export function testNameOf(id: string): string {
  return withoutParams(id).split('::').at(-1) ?? id;
}

export function without(ids: readonly string[], unwanted: readonly string[]): string[] {
  const excluded = new Set(unwanted);
  return ids.filter((id) => !excluded.has(id));
}

export function lastErrorLine(output: string): string {
  const lines = output.trim().split('\n');
  const error = lines.findLast((line) =>
    /^(E\s+|ERROR: )?\w*(Error|Exception)\b|^ERROR/.test(line),
  );
  return (error ?? lines.at(-1) ?? '').replace(/^E\s+/, '');
}
