import { appendFile, chown, mkdir, mkdtemp, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import * as core from '@actions/core';
import type { ACTION_OUTPUTS } from '../../config/action-inputs.js';
import { explain } from '../../core/errors.js';
import { countBySeverity } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import type { Format } from '../../report/formats.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { safeText } from '../../report/markdown/syntax.js';
import { render } from '../../report/render.js';

const CONTAINER_TEMP = '/github/runner_temp';

type ActionOutputs = Record<keyof typeof ACTION_OUTPUTS, string | number>;

export async function writeReportOutputs(report: Report): Promise<void> {
  await writeOutputs(outputsOf(report));
  await warnOnFailure('The report files', () => saveReports(report));
}

/** Returns every output except the paths of the report files. */
export function outputsOf(report: Report): Partial<ActionOutputs> {
  const { repair, build } = report;
  const draft = (repair ?? build)?.pullRequest;
  return {
    status: report.status,
    score: report.score ?? '',
    findings: report.findings.length,
    ...countBySeverity(report.findings),
    'fix-commit': report.published?.commit ?? '',
    ...(repair && {
      repair: repair.outcome,
      'repair-score': repair.score ?? '',
    }),
    ...((repair ?? build) && { 'pull-request': draft?.number ? draft.url : '' }),
  };
}

async function saveReports(report: Report): Promise<void> {
  const temp = process.env.RUNNER_TEMP || tmpdir();
  await mkdir(temp, { recursive: true });
  const folder = await mkdtemp(join(temp, 'codecraft-'));
  await chownToRunner(folder, temp);

  async function save(format: Format, name: string): Promise<string> {
    const path = join(folder, name);
    await writeFile(path, render(report, format));
    await chownToRunner(path, temp);
    return toHostPath(path);
  }

  await writeOutputs({
    'report-json': await save('json', 'report.json'),
    'report-markdown': await save('markdown', 'report.md'),
    'report-sarif': await save('sarif', 'report.sarif'),
  });
}

export function writeOutputs(outputs: Partial<ActionOutputs>): Promise<void> {
  return warnOnFailure('The outputs', async () => {
    // `core.setOutput` writes only to a file that exists, so create it.
    if (process.env.GITHUB_OUTPUT) await appendFile(process.env.GITHUB_OUTPUT, '');
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  });
}

/** Ends a step that has nothing to check, says why, and returns the exit code. */
export async function skipStep(reason: string): Promise<number> {
  core.notice(logSafeText(reason));
  await writeOutputs({ status: 'skipped' });
  await writeJobSummary(`## CodeCraft: skipped\n\n${safeText(reason, 1000)}`);
  return EXIT_CODES.passed;
}

/** Replaces what this step wrote before. */
export async function writeJobSummary(markdown: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await warnOnFailure('The job summary', () => writeFile(path, `${markdown}\n`));
}

/** Only warns if a write fails, which must neither stop the review nor change its verdict. */
async function warnOnFailure(what: string, write: () => Promise<void>): Promise<void> {
  await write().catch((error: unknown) => {
    core.warning(logSafeText(`${what} could not be written: ${explain(error)}`));
  });
}

/** The container runs as root, and the runner's own user must read and remove these files. */
async function chownToRunner(path: string, temp: string): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(temp);
  await chown(path, uid, gid);
}

/** Later steps run on the host, where the runner's `_temp` folder is next to its workspaces. */
function toHostPath(path: string): string {
  const workspace = process.env.RUNNER_WORKSPACE;
  if (!workspace || !path.startsWith(`${CONTAINER_TEMP}/`)) return path;
  return join(dirname(workspace), '_temp', relative(CONTAINER_TEMP, path));
}
