import { isPython } from '../../../core/paths/file-roles.js';
import type { TestFailure, TestResult, TestRun, TestRunner } from '../../../core/ports/tests.js';
import { truncate } from '../../../core/text/format.js';
import { MAX_MESSAGE_LENGTH, MAX_OUTPUT_LENGTH } from '../../results/describe-failure.js';
import { selectResults } from '../../results/test-run.js';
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

export const PYTEST_STYLE = {
  language: 'Python',
  framework: 'pytest',
  conventions: 'Write plain `test_` functions, and import the code as its own tests do.',
};

/** `collection` is a session that only collected the suite. `paths` are all files of the head. */
export function createPytestRunner(
  runSession: RunPytest,
  { settings, testFiles }: PytestSession,
  project: { folder: string; paths: readonly string[]; pythonVersion: string },
): TestRunner {
  const { folder, paths, pythonVersion } = project;
  const makeTestPath = createTestPathGenerator(folder, { ...settings, testFiles, paths });
  const generated: string[] = [];
  return {
    description: `${['pytest', settings?.pytest].join(' ').trim()} on Python ${pythonVersion}`,
    measuresCoverage: true,
    canCheck: isPython,
    styleOf: () => PYTEST_STYLE,
    newTestPath(topic) {
      const path = makeTestPath(topic);
      generated.push(path);
      return path;
    },
    run: (request) => runTests(runSession, { ...request, generated }),
  };
}

async function runTests(runSession: RunPytest, request: PytestRequest): Promise<TestRun> {
  let results: TestResult[] = [];
  let milliseconds = 0;

  for (let processes = 1; ; processes += 1) {
    const timeoutMs = Math.max(1, request.timeoutMs - milliseconds);
    const session = await runSession({ ...request, timeoutMs, skip: results.map(({ id }) => id) });
    milliseconds += session.command.milliseconds;

    const { running } = session;
    const interrupted: TestResult[] = running
      ? [{ ...running, outcome: 'failed', failure: failureOfInterruptedTest(session) }]
      : [];
    results = selectResults([...results, ...session.results, ...interrupted]);
    if (session.stuck && running && processes < MAX_PROCESSES) continue;

    // A killed process leaves no coverage, so after a restart the coverage would be partial.
    const coverage = processes === 1 ? [...session.coverage] : [];
    return {
      ...endingOf(session),
      results,
      coverage: new Map(coverage.filter(([path]) => request.coverage?.includes(path))),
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
