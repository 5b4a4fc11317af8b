// Runs one test command of a package script, with our reporter in the place of the script's.
import { join } from 'node:path';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import type { TestRequest, TestResult } from '../../../core/ports/tests.js';
import { isWithin, relativePath } from '../../../workspace/relative-paths.js';
import {
  type CopyCommand,
  STALLED_EXIT_CODE,
  type WorkingCopy,
} from '../../../workspace/working-copy.js';
import { describeToolFailure } from '../../results/build-failure.js';
import { describeFailure, type FailureLocations } from '../../results/describe-failure.js';
import { createFileLocator } from '../../results/stack-frames.js';
import {
  failedFile,
  interruptedRun,
  NO_TESTS,
  type RawTestRun,
  selectFiles,
} from '../../results/test-run.js';
import { likelyTests, ownFiles } from '../package-files.js';
import { FRAMEWORKS, readArguments } from '../test-script/frameworks.js';
import type { TestStep } from '../test-script/script-steps.js';
import { type NodeTestSession, parseSession } from './parse-events.js';
import { findTargets, type NodeSuite, reachesOtherPackages } from './test-targets.js';

export interface TestScriptRun {
  readonly copy: WorkingCopy;
  readonly suite: NodeSuite;
  readonly request: TestRequest;
  /** The folder with our reporters. */
  readonly tools: string;
  /** The step that runs this shell text as the package manager would, with these arguments. */
  shellStep(shell: string, words?: readonly string[]): CopyCommand;
}

/** Limits how often a run restarts after a file that hung or ended the process. */
const MAX_PROCESSES = 6;
const MAX_EVENT_BYTES = 256 * 1024 * 1024;
const NO_FILES = /No test files found/;
/** Extra time for the next file to load, which the limit for one test does not cover. */
const FILE_LOAD_MS = 5000;

/** Selects whole files, so that a test runs with its neighbours as it does in the full suite. */
export async function runTestStep(run: TestScriptRun, step: TestStep): Promise<RawTestRun> {
  const { copy, suite, request } = run;
  const words = await expandWords(run, step);
  if (!Array.isArray(words)) return words;
  const script = readArguments(step.framework, words);
  const files = await copy.list();
  const where = { root: copy.root, locate: createFileLocator(copy.root, step.folder, files) };
  const targets = selectFiles(findTargets(suite, step, script, files), request.select);
  const isChosen = step.framework === 'node' || request.select !== undefined;
  const mustName = isChosen || reachesOtherPackages(suite, files);
  // Most members of a workspace that is tested from its root have no tests.
  if (mustName && !isChosen && likelyTests(suite.folder, files).length === 0) return NO_TESTS;
  const own = new Set(ownFiles(suite.folder, files));

  async function start(named: readonly string[] | undefined) {
    const { reporter, arguments: argumentsFor } = FRAMEWORKS[step.framework];
    const events = copy.scratch('events.jsonl');
    const paths = named?.map((path) => relativePath(step.folder, path));
    const all = argumentsFor(join(run.tools, reporter), script, paths);
    // A test of coloured output would fail under the `NO_COLOR` that installs get.
    const shell = `unset NO_COLOR; ${step.shell}`;
    const command = await copy.run(withStallCheck(run.shellStep(shell, all), events, request));
    const session = parseSession(await copy.read(events, MAX_EVENT_BYTES), where);
    // Vitest also runs a file whose path only contains the one that we named.
    const asked = named && step.framework === 'vitest' ? new Set(named) : own;
    return { command, session, ended: session.results.filter(({ path }) => asked.has(path)) };
  }

  const results: TestResult[] = [];
  let named = mustName ? targets : undefined;
  for (let processes = 1; named?.length !== 0; processes += 1) {
    const { command, session, ended } = await start(named);
    results.push(...ended);
    if (command.ending === 'timed-out') return interruptedRun(command, results);

    const output = [command.output, ...session.strayErrors].join('\n');
    const unfinished = session.running.filter((path) => isWithin(suite.folder, path));
    results.push(...unfinished.map((path) => unfinishedFileResult(path, command, where)));
    if (hasFinished(command, session)) {
      return { ending: 'finished', results, output };
    }
    if (session.finished || unfinished.length === 0 || processes === MAX_PROCESSES) {
      return brokenRun(results, output, where);
    }
    named = (named ?? targets).filter((path) => !session.started.includes(path));
  }
  return { ...NO_TESTS, results };
}

/** If there is no result, the framework's settings or a set-up file did not load. */
function brokenRun(
  results: readonly TestResult[],
  output: string,
  where: FailureLocations,
): RawTestRun {
  const failure =
    results.length === 0 ? describeToolFailure('collection', output, where) : undefined;
  return { ending: 'broken', results, output, failure };
}

/** Globs are expanded only now, since an earlier step may have written the files. */
async function expandWords(run: TestScriptRun, step: TestStep): Promise<string[] | RawTestRun> {
  if (!step.expansion) return [...step.words];
  const file = run.copy.scratch('arguments');
  const command = await run.copy.run(run.shellStep(step.expansion, [file]));
  if (command.exitCode !== 0) return interruptedRun(command, []);
  const words = (await run.copy.read(file)).split('\0').slice(0, -1);
  // `printf` writes one empty word if it is given none.
  return words.join('') === '' ? [] : words;
}

function withStallCheck(
  step: CopyCommand,
  events: string,
  { perTestTimeoutMs }: TestRequest,
): CopyCommand {
  return {
    ...step,
    variables: { ...step.variables, CODECRAFT_EVENTS: events },
    stallCheck: perTestTimeoutMs
      ? { file: events, silenceMs: perTestTimeoutMs + FILE_LOAD_MS }
      : undefined,
  };
}

/** A framework that exits with an error but no failed test has broken outside the tests. */
function hasFinished(command: CommandResult, session: NodeTestSession): boolean {
  // Before version 3, Vitest tells its reporters nothing if no file matches.
  if (!session.finished) return command.exitCode === 0 && NO_FILES.test(command.output);
  const hasFailure = session.running.length > 0 || session.results.some(({ failure }) => failure);
  return command.exitCode === 0 || command.exitCode === STALLED_EXIT_CODE || hasFailure;
}

function unfinishedFileResult(
  path: string,
  { exitCode, output }: CommandResult,
  where: FailureLocations,
): TestResult {
  const stop =
    exitCode === STALLED_EXIT_CODE
      ? ({
          kind: 'hang',
          message: 'A test in this file was still running at its time limit',
        } as const)
      : ({ kind: 'crash', message: 'The process ended in this file' } as const);
  return failedFile(path, describeFailure({ ...stop, output, trace: '' }, where));
}
