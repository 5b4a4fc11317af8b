import picomatch from 'picomatch';
import type { TestRequest, TestRunner } from '../../core/ports/tests.js';
import { listSome, truncate } from '../../core/text/format.js';
import { resolveIn } from '../../workspace/relative-paths.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import type { WorkspaceCommand } from '../../workspace/workspace.js';
import { toTestResults } from '../junit/locate-tests.js';
import {
  type JUnitReports,
  readChangeTimes,
  readReports,
  writtenSince,
} from '../junit/read-reports.js';
import { createHangLimiter, type HangCheckedResult } from '../results/hang-limit.js';
import type { RawTestRun } from '../results/test-run.js';
import { runTestsInCopy } from '../results/test-run.js';
import { commandWriting } from './writing.js';

/** What a toolchain adds to the command's runs. */
export interface Preparation {
  readonly path?: WorkspaceCommand['path'];
  /** Returns a run only if the build failed. */
  build?(copy: WorkingCopy): Promise<RawTestRun | undefined>;
}

const REPORT_VARIABLE = 'CODECRAFT_JUNIT';
const NO_REPORT =
  'Error: the `test-command` wrote no JUnit XML. ' +
  `Have it write to "$${REPORT_VARIABLE}", or set \`test-report\` to where it does.`;

/** Every run is the whole command, and a selection only narrows its results. */
export async function openCommandRunner(
  installed: InstalledWorkspace,
  command: string,
  preparation: Preparation = {},
): Promise<TestRunner> {
  const { folder, settings } = installed.request.project;
  const tracked = new Set(await installed.request.head.paths());
  const isReport = reportMatcher(folder, settings.testReport);
  const runWithHangLimit = createHangLimiter();

  async function runCommand(copy: WorkingCopy, request: TestRequest): Promise<RawTestRun> {
    const failedBuild = await preparation.build?.(copy);
    if (failedBuild) return failedBuild;

    const before = await readChangeTimes(copy, (await copy.list()).filter(isReport));
    const reportPath = copy.scratch('junit.xml');
    const step: WorkspaceCommand = {
      argv: ['bash', '-e', '-c', command],
      folder,
      path: preparation.path,
      variables: { [REPORT_VARIABLE]: reportPath },
    };
    const result = await runWithHangLimit(copy, step, { ...request, select: undefined });

    const files = await copy.list();
    const written = await writtenSince(copy, files.filter(isReport), before);
    const direct = await readReports(copy, [reportPath]);
    const reports = direct.count > 0 ? direct : await readReports(copy, written);
    const results = await toTestResults(reports.cases, copy, folder, files, tracked);
    return { results, ...classifyRun(result, reports) };
  }

  return {
    description: `\`${truncate(command.trim().replace(/\s+/g, ' '), 80)}\``,
    measuresCoverage: false,
    ...(await commandWriting(installed.request, command)),
    run: (request) => runTestsInCopy(installed, request, (copy) => runCommand(copy, request)),
  };
}

function reportMatcher(folder: string, glob: string | undefined): (path: string) => boolean {
  if (!glob) return (path) => path.endsWith('.xml');
  const pattern = resolveIn(folder.replace(/[^\w/.-]/g, '\\$&'), glob);
  return pattern === undefined
    ? () => false
    : picomatch([pattern, `${pattern}/**/*.xml`], { dot: true });
}

/** A command that fails though no test did has broken, and its passes are not the whole suite. */
function classifyRun(
  result: HangCheckedResult,
  reports: JUnitReports,
): Omit<RawTestRun, 'results'> {
  const broken = (why: string) => ({
    ending: 'broken' as const,
    output: `${result.output}\n${why}`,
  });
  if (result.hung) return broken('Error: the `test-command` took far longer than it did before.');
  if (result.ending === 'timed-out') return { ending: 'timed-out', output: result.output };
  if (result.ending !== 'exited')
    return broken(`Error: the \`test-command\` ended: ${result.ending}.`);
  if (reports.unreadable.length > 0) {
    return broken(`Error: ${listSome(reports.unreadable)} is too large, or is not whole XML.`);
  }
  const hasFailures = reports.cases.some(({ outcome }) => outcome === 'failed');
  if (result.exitCode !== 0 && !hasFailures) {
    // Its own last words say more than ours would.
    return result.output.trim() && reports.count === 0
      ? { ending: 'broken', output: result.output }
      : broken(`Error: the \`test-command\` exited with ${result.exitCode}, and no test failed.`);
  }
  return reports.count > 0 ? { ending: 'finished', output: result.output } : broken(NO_REPORT);
}
