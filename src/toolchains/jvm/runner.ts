import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import { isWithin, relativePath } from '../../core/paths/relative-paths.js';
import type { TestRequest, TestResult, TestRunner } from '../../core/ports/tests.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import type { WorkspaceCommand } from '../../workspace/workspace.js';
import { nestedProjectFolders } from '../discovery/related-projects.js';
import { toTestResults } from '../junit/locate-tests.js';
import { isCopiedResource, readReports, watchFiles } from '../junit/read-reports.js';
import { commandFromRoot } from '../results/build-failure.js';
import { createHangLimiter } from '../results/hang-limit.js';
import { createFileLocator } from '../results/stack-frames.js';
import { NO_TESTS, type RawTestRun, runTestsInCopy, selectFiles } from '../results/test-run.js';
import { explainEarlyStop, type StopSigns } from './early-stop.js';
import { isJvmSource } from './language.js';
import { createJavaTestWriter } from './test-writer.js';

/** Test sources, and the names of the classes in them. */
interface ClassSelection {
  readonly paths: readonly string[];
  readonly classNames: readonly string[];
}

/** How a build tool runs tests. It prints when each class starts and ends, as Surefire does. */
export interface JvmBuild extends StopSigns {
  readonly description: string;
  /** Runs the selected classes, or else the suite. Failed tests must not fail it. */
  command(selection: ClassSelection | undefined, files: readonly string[]): WorkspaceCommand;
  /** What a user types to compile the tests. */
  readonly compileCommand: string;
  /** What it prints if any test failed. */
  readonly testFailure: RegExp;
  /** Whether the whole suite runs this test source. */
  isInSuite(path: string): boolean;
}

const REPORT = /\/TEST-[^/]*\.xml$/;
const MAIN_SOURCE = /(^|\/)src\/main\//;
const TOP_LEVEL_CLASS = /^(?:[a-z]+ )*(?:class|object) (\w+)/gm;
/** One argument may have 128 KiB. */
const MAX_NAMES_LENGTH = 40_000;
/** The signs of an early stop can be anywhere in the output. */
const KEPT_OUTPUT_BYTES = 64 * 1024 * 1024;

export async function openJvmRunner(
  installed: InstalledWorkspace,
  build: JvmBuild,
): Promise<TestRunner> {
  const { head, project, projects } = installed.request;
  const { folder } = project;
  const tracked = new Set(await head.paths());
  const runWithHangLimit = createHangLimiter();
  const nested = nestedProjectFolders(project, projects);
  const isOwn = (path: string) =>
    isWithin(folder, path) && !nested.some((other) => isWithin(other, path));
  const isReport = (path: string) => isOwn(path) && REPORT.test(path) && !isCopiedResource(path);
  const isTest = (path: string) =>
    isOwn(path) && isJvmSource(path) && !MAIN_SOURCE.test(relativePath(folder, path));

  /** Two modules may each have a class of one name, so a report is read within its own module. */
  async function readResults(copy: WorkingCopy, written: string[], files: readonly string[]) {
    const results: TestResult[][] = [];
    const { byPath, unreadable } = await readReports(copy, written);
    for (const [module, paths] of groupBy(written, (path) => moduleOfReport(path, folder))) {
      const cases = paths.flatMap((path) => byPath.get(path) ?? []);
      results.push(await toTestResults(cases, copy, module, files, tracked));
    }
    return { results: results.flat(), isUnreadable: unreadable.length > 0 };
  }

  async function runTests(copy: WorkingCopy, request: TestRequest): Promise<RawTestRun> {
    const files = await copy.list();
    const chosen = selectFiles(files.filter(isTest), request.select);
    // A test whose file could not be found has the project's folder as its path.
    const isWhole = !request.select || selectFiles([folder || '.'], request.select).length > 0;
    if (!isWhole && chosen.length === 0) return NO_TESTS;

    const onlyWritten = await watchFiles(copy, files.filter(isReport));
    const step = build.command(isWhole ? undefined : await selectClasses(copy, chosen), files);
    const limits = { keptOutputBytes: KEPT_OUTPUT_BYTES };
    const command = await runWithHangLimit(copy, { ...step, limits }, request);

    const written = await onlyWritten((await copy.list()).filter(isReport));
    const { results, isUnreadable } = await readResults(copy, written, files);
    const { exitCode, output } = command;
    if (exitCode === 0 && !build.crash.test(output) && !isUnreadable) {
      // A report can be turned off, or be overwritten when its class runs a second time.
      const isFailureLost = build.testFailure.test(output) && !results.some((it) => it.failure);
      return { ending: isFailureLost ? 'broken' : 'finished', results, output };
    }
    return explainEarlyStop(command, results, {
      ...build,
      chosen,
      expected: chosen.filter(build.isInSuite),
      compileCommand: commandFromRoot(step.folder, build.compileCommand),
      where: { root: copy.root, locate: createFileLocator(copy.root, folder, files) },
    });
  }

  return {
    description: build.description,
    measuresCoverage: false,
    canCheck: isJvmSource,
    testFiles: [...tracked].filter((path) => isTest(path) && build.isInSuite(path)),
    ...(await createJavaTestWriter(head, folder)),
    run: (request) => runTestsInCopy(installed, request, (copy) => runTests(copy, request)),
  };
}

function moduleOfReport(path: string, projectFolder: string): string {
  return /^(.+)\/target\/(?:surefire|failsafe)-reports\//.exec(path)?.[1] ?? projectFolder;
}

/** In Kotlin and Scala, a class need not be named like its file. Undefined if there are too many. */
async function selectClasses(copy: WorkingCopy, paths: readonly string[]) {
  const names = new Set<string>();
  for (const path of paths) {
    names.add(posix.parse(path).name);
    for (const [, name = ''] of (await copy.read(path)).matchAll(TOP_LEVEL_CLASS)) names.add(name);
  }
  return [...names].join().length < MAX_NAMES_LENGTH
    ? { paths, classNames: [...names] }
    : undefined;
}
