import { posix } from 'node:path';
import type { TestRequest, TestResult, TestRunner } from '../../core/ports/tests.js';
import type { Project } from '../../core/records/project.js';
import { isWithin, relativePath } from '../../workspace/relative-paths.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import type { WorkspaceCommand } from '../../workspace/workspace.js';
import { toTestResults } from '../junit/locate-tests.js';
import { readReports, watchFiles } from '../junit/read-reports.js';
import { commandFromRoot, describeToolFailure } from '../results/build-failure.js';
import { describeFailure, type FailureLocations } from '../results/describe-failure.js';
import { createHangLimiter, type HangCheckedResult } from '../results/hang-limit.js';
import { createFileLocator } from '../results/stack-frames.js';
import {
  failedFile,
  interruptedRun,
  NO_TESTS,
  type RawTestRun,
  runTestsInCopy,
  selectFiles,
} from '../results/test-run.js';
import { isJvmSource } from './find-modules.js';
import { createJavaTestWriter } from './test-writer.js';

const OPTIONS = [
  '--no-transfer-progress',
  // Every test runs exactly once, and a module without tests does not fail the build.
  '-Dmaven.test.failure.ignore=true',
  '-Dsurefire.skipAfterFailureCount=0',
  '-Dsurefire.rerunFailingTestsCount=0',
  '-Dsurefire.failIfNoSpecifiedTests=false',
  '-DfailIfNoTests=false',
  '-DtrimStackTrace=false',
  '-Dmaven.build.cache.enabled=false',
  // A new test has no licence header, and need not be formatted.
  ...['checkstyle', 'rat', 'license', 'spotless.check', 'fmt', 'spring-javaformat'].map(
    (plugin) => `-D${plugin}.skip=true`,
  ),
];

const TEST_CLASS = /^src\/test\/\w+\/(.*)\.(java|kt|scala|groovy)$/;
/** The class names that Surefire runs by default. */
const DEFAULT_TEST_NAME = /\/(Test\w*|\w*(Tests?|TestCase))\.\w+$/;
const CLASS_HUNG = 'A test in this class was still running at its time limit';
const COMPILER_ERROR = /^\[ERROR\] \S+\.\w+:\s?[[(]?\d+/m;

/** Maven runs from the reactor's root, so that it also builds the modules that this one uses. */
export function mavenTestCommand(
  { folder, workspace }: Project,
  options: readonly string[],
): WorkspaceCommand {
  const module =
    workspace === undefined ? [] : ['--projects', relativePath(workspace, folder), '--also-make'];
  return { argv: ['mvn', ...OPTIONS, ...module, ...options, 'test'], folder: workspace ?? folder };
}

export async function openMavenRunner(
  installed: InstalledWorkspace,
  description: string,
): Promise<TestRunner> {
  const { head, project } = installed.request;
  const { folder } = project;
  const tracked = new Set(await head.paths());
  const runWithHangLimit = createHangLimiter();
  const isReport = (path: string) =>
    isWithin(posix.join(folder, 'target'), path) && /\/TEST-[^/]*\.xml$/.test(path);
  const classOf = (path: string) => TEST_CLASS.exec(relativePath(folder, path))?.[1];

  async function runTests(copy: WorkingCopy, request: TestRequest): Promise<RawTestRun> {
    const before = await copy.list();
    const chosen = selectFiles(before.filter(classOf), request.select);
    if (request.select && chosen.length === 0) return NO_TESTS;

    const onlyWritten = await watchFiles(copy, before.filter(isReport));
    const classes = chosen.flatMap((path) => [`${classOf(path)}`, `${classOf(path)}$*`]);
    const step = mavenTestCommand(project, [
      '--offline',
      ...(request.select ? [`-Dtest=${classes}`] : []),
    ]);
    const command = await runWithHangLimit(copy, step, request);

    const written = await onlyWritten((await copy.list()).filter(isReport));
    const reports = await readReports(copy, written);
    const results = await toTestResults(reports.cases, copy, folder, before, tracked);
    const hasCrashed =
      /terminated without properly saying goodbye|error in the forked process/.test(command.output);
    if (command.exitCode === 0 && !hasCrashed && reports.unreadable.length === 0) {
      return { ending: 'finished', results, output: command.output };
    }
    const compile = commandFromRoot(step.folder, 'mvn test-compile');
    const where = { root: copy.root, locate: createFileLocator(copy.root, folder, before) };
    return explainEarlyStop(command, results, chosen, compile, where);
  }

  return {
    description,
    measuresCoverage: false,
    canCheck: isJvmSource,
    ...(await createJavaTestWriter(head, folder)),
    run: (request) => runTestsInCopy(installed, request, (copy) => runTests(copy, request)),
  };
}

/** Maven stopped early: the code did not compile, or a class hung or ended its JVM. */
function explainEarlyStop(
  command: HangCheckedResult,
  results: readonly TestResult[],
  chosen: readonly string[],
  compile: string,
  where: FailureLocations,
): RawTestRun {
  const { output } = command;

  if (/COMPILATION ERROR|Compilation failure/.test(output)) {
    const errors = output.split('[INFO] BUILD FAILURE').find((part) => COMPILER_ERROR.test(part));
    const failure = { ...describeToolFailure('build', errors ?? output, where), command: compile };
    const failed = chosen
      .filter((path) => DEFAULT_TEST_NAME.test(path))
      .map((path) => failedFile(path, failure));
    if (failed.length > 0) return { ending: 'finished', results: failed, output };
    return { ending: 'broken', results: [], failure, output };
  }
  if (command.ending === 'timed-out' && !command.hung) return interruptedRun(command, results);

  const running = [...output.matchAll(/\bRunning ([\w.]+)/g)].at(-1)?.[1]?.replaceAll('.', '/');
  const stopped = chosen.filter(
    (path) => path.includes(`/${running}.`) && !results.some((result) => result.path === path),
  );
  const details = command.hung
    ? ({ kind: 'hang', message: CLASS_HUNG, output: '' } as const)
    : ({ kind: 'crash', message: 'The JVM ended in this class', output, trace: '' } as const);
  const failed = stopped.map((path) => failedFile(path, describeFailure(details, where)));
  return { ending: 'broken', results: [...results, ...failed], output };
}
