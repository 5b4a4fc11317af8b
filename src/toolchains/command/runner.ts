import picomatch from 'picomatch';
import { resolveIn } from '../../core/paths/relative-paths.js';
import type { TestRequest, TestRunner } from '../../core/ports/tests.js';
import { truncate } from '../../core/text/format.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { shellCommand } from '../../workspace/shell-command.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import type { WorkspaceCommand } from '../../workspace/workspace.js';
import { isCopiedResource, watchFiles } from '../junit/read-reports.js';
import type { TestWriter } from '../new-test-paths.js';
import { createHangLimiter, type HangCheckedResult } from '../results/hang-limit.js';
import { type RawTestRun, runTestsInCopy } from '../results/test-run.js';
import { LANGUAGE_TOOLCHAINS, TOOLCHAINS } from '../table.js';
import type { CommandPreparation } from '../toolchain.js';
import { type CommandReports, readCommandReports } from './read-results.js';

const REPORT_VARIABLE = 'CODECRAFT_JUNIT';
const NO_REPORT =
  'Error: the `test-command` wrote no JUnit XML or TAP. ' +
  `Have it print TAP, or write either to "$${REPORT_VARIABLE}", or set \`test-report\` to where it does.`;
/** The output may be the report, so its middle must not be cut out. */
const KEPT_OUTPUT_BYTES = 64 * 1024 * 1024;
const SHOWN_OUTPUT_LENGTH = 100_000;

/** Runs tests with a `test-command`. It always runs whole, and a selection filters its results. */
export async function openCommandRunner(
  installed: InstalledWorkspace,
  command: string,
  preparation: CommandPreparation = {},
): Promise<TestRunner> {
  const { kind, folder, settings } = installed.request.project;
  const tracked = new Set(await installed.request.head.paths());
  const isReport = reportMatcher(folder, settings.testReport);
  const runWithHangLimit = createHangLimiter();

  async function runCommand(copy: WorkingCopy, request: TestRequest): Promise<RawTestRun> {
    const failedBuild = await preparation.build?.(copy);
    if (failedBuild) return failedBuild;

    const onlyWritten = await watchFiles(copy, (await copy.list()).filter(isReport));
    const reportPath = copy.scratch('junit.xml');
    const step: WorkspaceCommand = {
      argv: shellCommand(command),
      limits: { keptOutputBytes: KEPT_OUTPUT_BYTES },
      folder,
      path: preparation.path,
      variables: { [REPORT_VARIABLE]: reportPath },
    };
    const result = await runWithHangLimit(copy, step, { ...request, select: undefined });

    const files = await copy.list();
    const written = await onlyWritten(files.filter(isReport));
    const sources = { reportPath, written, output: result.output };
    const reports = await readCommandReports(copy, sources, { folder, files, tracked });
    return { results: reports.results, ...classifyRun(result, reports) };
  }

  return {
    description: `\`${truncate(command.trim().replace(/\s+/g, ' '), 80)}\``,
    measuresCoverage: false,
    alwaysRunsAll: true,
    canCheck: TOOLCHAINS[kind].isSource,
    ...(await createTestWriter(installed.request, command)),
    run: (request) => runTestsInCopy(installed, request, (copy) => runCommand(copy, request)),
  };
}

/** A command may run any framework, so the source's language decides how its tests are written. */
async function createTestWriter(
  { head, project }: InstallRequest,
  command: string,
): Promise<TestWriter> {
  const fallback = await TOOLCHAINS[project.kind].createTestWriter(head, project.folder, command);
  const writers = await Promise.all(
    LANGUAGE_TOOLCHAINS.filter(({ kind }) => kind !== project.kind).map(async (toolchain) => ({
      accepts: toolchain.writesTestsFor ?? toolchain.isSource,
      ...(await toolchain.createTestWriter(head, project.folder, command)),
    })),
  );
  const writerFor = (source = '') => writers.find(({ accepts }) => accepts(source)) ?? fallback;
  return {
    newTestPath: (topic, source) => writerFor(source).newTestPath(topic, source),
    styleOf: (testPath, source) => writerFor(source).styleOf(testPath, source),
  };
}

function reportMatcher(folder: string, glob: string | undefined): (path: string) => boolean {
  if (!glob) return (path) => path.endsWith('.xml') && !isCopiedResource(path);
  const pattern = resolveIn(folder.replace(/[^\w/.-]/g, '\\$&'), glob);
  return pattern === undefined
    ? () => false
    : picomatch([pattern, `${pattern}/**/*.{xml,tap}`], { dot: true });
}

/** A command that fails without a failed test is broken, since it may have skipped some tests. */
function classifyRun(
  result: HangCheckedResult,
  reports: CommandReports,
): Omit<RawTestRun, 'results'> {
  const output = result.output.slice(-SHOWN_OUTPUT_LENGTH);
  const broken = (why: string) => ({ ending: 'broken' as const, output: `${output}\n${why}` });
  if (result.hung) return broken('Error: the `test-command` took far longer than it did before.');
  if (result.ending === 'timed-out') return { ending: 'timed-out', output };
  if (result.ending !== 'exited')
    return broken(`Error: the \`test-command\` ended: ${result.ending}.`);
  if (reports.problem) return broken(`Error: ${reports.problem}.`);
  const hasFailures = reports.results.some(({ outcome }) => outcome === 'failed');
  if (result.exitCode !== 0 && !hasFailures) {
    // The command's own error explains more than our message would.
    return output.trim() && reports.count === 0
      ? { ending: 'broken', output }
      : broken(`Error: the \`test-command\` exited with ${result.exitCode}, and no test failed.`);
  }
  return reports.count > 0 ? { ending: 'finished', output } : broken(NO_REPORT);
}
