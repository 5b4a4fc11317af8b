import { posix } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import type { TestRunner } from '../core/ports/tests.js';
import type { Snapshot } from '../core/records/change.js';
import { type Project, projectDisplayName } from '../core/records/project.js';
import {
  REHEARSAL_STAGES,
  type Rehearsal,
  type RehearsalStage,
} from '../core/records/rehearsal.js';
import { count, listSome } from '../core/text/format.js';
import { idsWith } from '../prove/test-outcomes.js';
import type { Scanner } from '../scan/scanner.js';
import { ownerOf } from '../toolchains/discovery/ownership.js';
import { createInstallRequest, installProject } from '../toolchains/install.js';
import { readManifest } from '../toolchains/node/manifest.js';
import { planInstall } from '../toolchains/python/manifests/install-plan.js';
import { readManifests } from '../toolchains/python/manifests/manifests.js';
import { truncateMiddle } from '../workspace/command-output.js';
import type { Installation, InstallOptions } from '../workspace/install-request.js';
import { blocksRelease, lintPackage } from './lint-package.js';
import { buildNode } from './npm-package.js';
import { packWheel } from './python-wheel.js';
import {
  type BuildStageResult,
  failed,
  passed,
  type StageResult,
  type StartSettings,
  skipped,
} from './stage-result.js';

const MAX_LOG_LENGTH = 8000;

export interface RehearsalOptions extends InstallOptions {
  readonly scanners: readonly Scanner[];
  readonly settings: StartSettings;
  readonly perTestTimeoutMs: number;
  readonly isIgnored: (path: string) => boolean;
  readonly redact: (text: string) => string;
  /** `checked`: already scanned and tested. `new`: we wrote it, so needs tests and no findings. */
  readonly code: 'given' | 'checked' | 'new';
}

type RunStage = <Result extends StageResult>(
  name: RehearsalStage['name'],
  work?: (settings: StartSettings) => Promise<Result>,
) => Promise<Result | undefined>;

/** Whether a wheel or an npm archive can be built from the project. */
export async function isPackage(head: Snapshot, project: Project): Promise<boolean> {
  if (project.kind === 'python')
    return planInstall(await readManifests(head, project)).isPackage !== 'no';
  const manifest = await readManifest(head, project.folder);
  const { name, version, main, exports, bin, scripts } = manifest;
  const hasIndex = (await head.read(posix.join(project.folder, 'index.js'))) !== undefined;
  // A name is not enough, since a workspace's root or a manifest for tools has one too.
  const hasEntry = Boolean(
    exports || bin || scripts.start || hasIndex || (main && main !== 'index.js'),
  );
  return (
    project.kind === 'node' &&
    Boolean(name && version) &&
    (hasEntry || Boolean(main && scripts.build))
  );
}

/** Takes a package from its source to a running install, and stops at the first failure. */
export async function rehearse(options: RehearsalOptions): Promise<Rehearsal> {
  const { project, projects, log, redact } = options;
  const done: RehearsalStage[] = [];

  const runStage: RunStage = async (name, work) => {
    if (!work || done.some(({ status }) => status === 'failed')) return undefined;
    log.info(`Rehearsal: ${name}`);
    const start = performance.now();
    const [ending] = await Promise.allSettled([work(options.settings)]);
    const result = ending.status === 'fulfilled' ? ending.value : failureOf(ending.reason);
    done.push({
      name,
      status: result.status,
      summary: result.summary,
      log: truncateMiddle(redact(result.log), MAX_LOG_LENGTH),
      milliseconds: Math.round(performance.now() - start),
    });
    return ending.status === 'fulfilled' ? ending.value : undefined;
  };
  await runStages(options, runStage);

  const stages = REHEARSAL_STAGES.map(
    (name, at): RehearsalStage =>
      done[at] ?? { name, status: 'not-run', summary: '', log: '', milliseconds: 0 },
  );
  return { project: projectDisplayName(project, projects), stages };
}

/** Only an installer's failure is the package's fault. Any other error is thrown again. */
function failureOf(error: unknown): StageResult {
  if (!(error instanceof CodeCraftError) || error.code !== 'install-failed') throw error;
  return failedWithReason(error.message);
}

function failedWithReason(reason: string): StageResult {
  const [summary = '', ...log] = reason.split('\n');
  return failed(summary, log.join('\n'));
}

async function runStages(options: RehearsalOptions, runStage: RunStage): Promise<void> {
  const { head, project, projects, scanners, isIgnored, code } = options;
  const request = await createInstallRequest(options);
  const isOwn = (path: string) => ownerOf(projects, path)?.id === project.id && !isIgnored(path);
  const blocks = code === 'new' ? () => true : blocksRelease;
  const alreadyDone = async () => skipped('Done earlier in this run.');
  const isChecked = code === 'checked';

  const lint = () => lintPackage(head, scanners, { isOwn, blocks });
  await runStage('lint', isChecked ? alreadyDone : lint);
  const built = await runStage('build', async (): Promise<BuildStageResult> => {
    if (project.kind === 'node') return buildNode(request);
    const next = () => packWheel(request);
    if (isChecked) return { ...(await alreadyDone()), next };
    const installation = await installProject(options);
    if (installation.kind !== 'ready') return failedWithReason(installation.reason);
    const summary = 'Installed from its source, with what its tests need.';
    return { ...passed(summary), installation, next };
  });
  const test = () => runTestStage(built?.installation, options);
  await runStage('test', isChecked ? alreadyDone : test);
  const packed = await runStage('package', built?.next);
  const installed = await runStage('install', packed?.next);
  await runStage('start', installed?.next);
}

async function runTestStage(
  known: Installation | undefined,
  options: RehearsalOptions,
): Promise<StageResult> {
  const installation = known ?? (await installProject(options));
  if (installation.kind === 'failed') return failedWithReason(installation.reason);
  const result =
    installation.kind === 'ready'
      ? await runSuite(installation.runner, options)
      : skipped(installation.reason);
  return result.status === 'skipped' && options.code === 'new'
    ? { ...result, status: 'failed' }
    : result;
}

async function runSuite(runner: TestRunner, { perTestTimeoutMs, timeoutMs }: RehearsalOptions) {
  const run = await runner.run({ perTestTimeoutMs, timeoutMs });
  const [passedIds, failedIds] = [idsWith(run, 'passed'), idsWith(run, 'failed')];
  if (failedIds.length > 0) {
    const outputs = run.results.flatMap(({ id, failure }) =>
      failure ? `${id}\n${failure.output}` : [],
    );
    const summary = `${count(failedIds.length, 'test')} failed: ${listSome(failedIds)}.`;
    return failed(summary, outputs.join('\n\n'));
  }
  if (run.ending !== 'finished')
    return failed(`The suite did not finish (${run.ending}).`, run.output);
  if (passedIds.length === 0) return skipped('It has no tests.');
  const summary = `${count(passedIds.length, 'test')} passed, with ${runner.description}.`;
  return passed(summary, run.output);
}
