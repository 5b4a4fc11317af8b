import { isPython } from '../../../core/paths/file-roles.js';
import { isSafeRelativePath } from '../../../core/paths/relative-paths.js';
import type { TestFailure, TestResult, TestRun, TestRunner } from '../../../core/ports/tests.js';
import type { Observation } from '../../../core/records/observations.js';
import { inlineCode, truncate } from '../../../core/text/format.js';
import { MAX_MESSAGE_LENGTH, MAX_OUTPUT_LENGTH } from '../../results/describe-failure.js';
import { selectResults } from '../../results/test-run.js';
import type { CollectedSuite } from '../install/collect-suite.js';
import type { MissingPackage } from '../install/install-state.js';
import { withMissingPackages } from '../install/missing-packages.js';
import { describeCommand, testLayoutOf } from '../test-commands/test-command.js';
import { createVariantWriter } from '../variants/variant-writer.js';
import { createTestPathGenerator } from './new-test-paths.js';
import type { PytestRequest, PytestSession, RunPytest } from './run-session.js';

/** How many pytest processes one run may use. A test that cannot be interrupted ends one. */
const MAX_PROCESSES = 6;

const PRINTED_ERROR =
  /(?<=^|^INTERNALERROR> )(?:[\w.]*(?:Error|Exception)|Fatal Python error): .*/gm;

const INTERRUPTION_MESSAGES = {
  exited: 'The interpreter exited in this test',
  signalled: 'The interpreter was killed by a signal in this test',
  'timed-out': 'Still running when the time for the whole run was up',
  'out-of-memory': 'The interpreter ran out of memory in this test',
  'too-much-output': 'The run printed too much, and was ended in this test',
};

/** Starting workers takes longer than running a few files. */
const MIN_FILES_FOR_WORKERS = 8;

interface PytestProject {
  readonly folder: string;
  /** All files of the head. */
  readonly paths: readonly string[];
  /** Such as `Python 3.12.1`. */
  readonly environment: string;
  readonly style: ReturnType<TestRunner['styleOf']>;
  readonly missing: readonly MissingPackage[];
}

export function createPytestRunner(
  runSession: RunPytest,
  { command, collection }: CollectedSuite,
  { folder, paths, environment, style, missing }: PytestProject,
): TestRunner {
  const { settings, testFiles, results } = collection;
  const layout = { ...settings, ...testLayoutOf(command, folder), testFiles, paths };
  const makeTestPath = createTestPathGenerator(folder, layout);
  const name =
    command.runner === 'pytest' ? ['pytest', settings?.pytest] : [describeCommand(command)];
  const existing = new Set(paths);
  const generated: string[] = [];
  return {
    description: `${name.join(' ').trim()} on ${environment}`,
    measuresCoverage: true,
    gaps: collection.unknownLabels.map(
      (error) => `The test command names tests that cannot be loaded: ${inlineCode(error)}.`,
    ),
    isApproximate: command.isApproximate,
    testFiles: collection.finished
      ? [...new Set([...testFiles, ...results.map(({ path }) => path)])]
      : undefined,
    variantWriter: createVariantWriter(style.framework === 'pytest'),
    canCheck: isPython,
    styleOf: () => style,
    newTestPath(topic, source) {
      const path = makeTestPath(topic, source);
      generated.push(path);
      return path;
    },
    async run(request) {
      const selected = [...new Set(request.select?.map((id) => id.split('::')[0] ?? ''))];
      const isNew = (path: string) => isPython(path) && !existing.has(path);
      const isLarge = !request.select || selected.length >= MIN_FILES_FOR_WORKERS;
      const run = await runTests(runSession, {
        ...request,
        command,
        generated,
        added: (request.select ? selected.filter(isNew) : generated).filter(isSafeRelativePath),
        // A run that checks how tests affect one another needs them in one process.
        allowsWorkers: isLarge && !request.first && !request.keepFiles && !request.observe,
      });
      return withMissingPackages(run, missing);
    },
  };
}

async function runTests(runSession: RunPytest, request: PytestRequest): Promise<TestRun> {
  let results: TestResult[] = [];
  const observations: Observation[] = [];
  let milliseconds = 0;
  let { allowsWorkers } = request;

  for (let processes = 1; ; processes += 1) {
    const timeoutMs = Math.max(1, request.timeoutMs - milliseconds);
    const skip = [...(request.skip ?? []), ...results.map(({ id }) => id)];
    // A killed process leaves no coverage, so that of a later one would be partial.
    const hasAllCoverage = results.length === 0;
    const session = await runSession({ ...request, timeoutMs, skip, allowsWorkers });
    milliseconds += session.command.milliseconds;
    for (const observation of session.observations) observations.push(observation);

    const { running } = session;
    const interrupted: TestResult[] = running
      ? [{ ...running, outcome: 'failed', failure: failureOfInterruptedTest(session) }]
      : [];
    results = selectResults([...results, ...session.results, ...interrupted]);
    if (session.stuck && running && processes < MAX_PROCESSES) continue;
    // What the workers left undone runs in one process, which can tell what stops it.
    if (allowsWorkers && session.hasWorkers && endingOf(session).ending === 'broken') {
      allowsWorkers = false;
      continue;
    }

    const coverage = hasAllCoverage ? [...session.coverage] : [];
    return {
      ...endingOf(session),
      results,
      coverage: new Map(coverage.filter(([path]) => request.coverage?.includes(path))),
      ...(request.observe && { observations }),
      output: session.command.output,
      milliseconds,
    };
  }
}

function failureOfInterruptedTest({ command, stuck, lastFrames }: PytestSession): TestFailure {
  return {
    kind: stuck || command.ending === 'timed-out' ? 'hang' : 'crash',
    message: stuck
      ? 'Still running at its time limit, and it could not be interrupted'
      : INTERRUPTION_MESSAGES[command.ending],
    output: command.output.slice(-MAX_OUTPUT_LENGTH),
    frames: lastFrames,
  };
}

/** What stopped pytest, by its own report or else by the last error that Python printed. */
function failureOfRun(session: PytestSession): TestFailure | undefined {
  const { failure, command, lastFrames } = session;
  if (failure) return failure;
  const printed = command.output.match(PRINTED_ERROR)?.at(-1);
  if (!printed) return undefined;
  const message = truncate(printed, MAX_MESSAGE_LENGTH);
  const output = command.output.slice(-MAX_OUTPUT_LENGTH);
  return { kind: 'collection', message, output, frames: lastFrames };
}

function endingOf(session: PytestSession): Pick<TestRun, 'ending' | 'failure'> {
  if (session.finished) return { ending: 'finished' };
  if (session.command.ending === 'timed-out') return { ending: 'timed-out' };
  // A crash in a test is that test's own failure.
  const failure = session.running ? undefined : failureOfRun(session);
  return { ending: 'broken', ...(failure && { failure }) };
}
