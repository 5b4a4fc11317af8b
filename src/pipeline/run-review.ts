import { resolve } from 'node:path';
import { createBudget } from '../agent/budget.js';
import type { CommentRun } from '../commands/comment/comment-context.js';
import { chosenSettings, resolveConfig } from '../config/resolve.js';
import { usageError } from '../core/errors.js';
import type { Command, Report, Workflow } from '../core/records/report.js';
import { type RunContext, surroundingsOf } from '../entry/surroundings.js';
import { hideTestSecrets } from '../entry/test-secrets.js';
import type { GitHub } from '../github/client.js';
import { takeTurns } from '../prove/turns.js';
import { writeToWorkTree } from '../publish/work-tree.js';
import { openSandbox } from '../sandbox/open.js';
import { compileRules } from '../scan/custom/scanner.js';
import { readSarif } from '../scan/sarif/files.js';
import { createScanners } from '../scan/scanners.js';
import { traced } from '../telemetry/trace.js';
import { openToolbox } from '../workspace/tools.js';
import { analyzeChange } from './analyze.js';
import type { Job } from './job.js';
import type { RunOptions } from './options.js';
import { readPolicy, trustedSnapshot, withoutIgnored } from './policy.js';
import { readPreviousRuns } from './previous-runs/read-previous-runs.js';
import { finalizeReport } from './report/finalize-report.js';
import { openCacheFolder } from './setup/cache-folder.js';
import { readConfigFile } from './setup/local-settings.js';
import { openModels } from './setup/model-session.js';
import { type OpenSubject, openSubject } from './setup/open-subject.js';
import { hideChangedSecrets, hideRepositorySecrets } from './setup/repository-secrets.js';
import { analyzeShard } from './shards/analyze-shard.js';
import { parseShard } from './shards/shard-option.js';
import { type Stopwatch, startStopwatch } from './stopwatch.js';

/** What the CLI and the Action add to a library caller's options. */
export interface JobOptions extends RunOptions {
  /** Nobody is there to pass another flag, and on a fork the keys are missing by design. */
  readonly isUnattended?: boolean;
  /** The settings file's path in the base commit. */
  readonly configInBase?: string;
  /** Where variables came from, for those that are not the environment's own. */
  readonly sources?: Readonly<Record<string, string>>;
  /** A client to share. */
  readonly github?: GitHub;
  /** Set when a comment started the run. */
  readonly commentRun?: CommentRun;
  /** What the user ran, if it is not the report's command. It labels a checkpoint. */
  readonly invokedAs?: string;
  /** For tests: bounds the comparison by a number of inputs, so that load cannot change it. */
  readonly maxCompareInputs?: number;
  /** Opens a subject that is no change. */
  readonly open?: () => Promise<OpenSubject>;
}

const NO_SANDBOX_HINT = 'If you trust this code, pass --no-sandbox to run it unconfined.';

export async function runReview(command: Command, options: JobOptions): Promise<Report> {
  const shard = parseShard(options);
  return runOnChange(command, options, shard ? (job) => analyzeShard(job, shard) : analyzeChange);
}

export function runOnChange(
  command: Command,
  options: JobOptions,
  workflow: (job: Job) => Promise<Report>,
): Promise<Report> {
  return withJob(command, options, async (job, subject) => {
    const root = options.write ? requireWorkTree(subject) : undefined;
    const own = await workflow(job);
    // Commands run beside each other and beside a push's job, which may have ended meanwhile.
    const now =
      options.commentRun &&
      (await readPreviousRuns(subject, options, surroundingsOf(options))).past;
    const report = await finalizeReport(now?.isKnown ? { ...job, past: now } : job, own);
    return root === undefined
      ? report
      : writeToWorkTree(report, root, job.supplies.env, options.invokedAs);
  });
}

/** Wires the adapters, for the library, the CLI and the Action alike, and cleans up after `use`. */
export function withJob<Result>(
  command: Workflow,
  options: JobOptions,
  use: (job: Job, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const context = surroundingsOf(options);
  return traced(command, context, () => runJob(command, options, context, use));
}

async function runJob<Result>(
  command: Workflow,
  options: JobOptions,
  context: RunContext,
  use: (job: Job, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const stopwatch = startStopwatch(context.sink, options.signal);
  // Bad settings are refused before anything is downloaded.
  await compileRules(resolveConfig({}, options.settings ?? {}).rules, () => 'The options');
  const runs = await readSarif(options.sarif ?? [], resolve('.'));

  const cache = await openCacheFolder(options.cacheDir, context.env);
  let opened: OpenSubject | undefined;
  try {
    const subject = await stopwatch.time('checkout', async () => {
      opened = await (options.open?.() ?? openSubject(command, options, context));
      return opened;
    });
    const job = await createJob(command, subject, options, {
      ...context,
      stopwatch,
      cacheDir: cache.path,
    });
    const sarif =
      runs.length > 0 ? { runs, workspace: subject.workTree ?? resolve('.') } : undefined;
    return await use({ ...job, sarif }, subject);
  } finally {
    await Promise.all([opened?.dispose(), cache.dispose()]);
  }
}

async function createJob(
  command: Workflow,
  opened: OpenSubject,
  options: JobOptions,
  context: RunContext & { readonly stopwatch: Stopwatch; readonly cacheDir: string },
): Promise<Job> {
  const { subject, change, workTree } = opened;
  const { env, redactor, log, stopwatch, cacheDir } = context;
  const { signal, isUnattended, settings = {}, sources = {} } = options;
  hideChangedSecrets(change, redactor);

  const file = options.configFile
    ? await readConfigFile(options.configFile)
    : await readPolicy(change, options.configInBase);
  const config = resolveConfig(file, {
    ...(options.write && { 'commit-tests': true }),
    // Whoever runs one of these again wants a new try, and not the replies that failed.
    ...(['repair', 'build', 'debug'].includes(command) && { cache: false }),
    ...settings,
  });
  hideTestSecrets(config, env, redactor);
  const budget = createBudget({
    tokens: config['max-tokens'],
    milliseconds: config['max-minutes'] * 60_000,
  });
  const requireKey = !isUnattended && settings.model !== undefined;
  const models = openModels(
    {
      config,
      chosen: chosenSettings(file, settings),
      cacheDir,
      requireKey,
      sources,
      budget,
      signal,
    },
    context,
  );
  // A review with no model shows only the changed files, and need not read the others.
  let hiding: Promise<void> | undefined;
  function hideAllSecrets(): Promise<void> {
    hiding ??= hideRepositorySecrets(opened, context);
    return hiding;
  }
  if (models.session) await hideAllSecrets();
  const { past, skipped } = await readPreviousRuns(opened, options, context);
  const toolbox = openToolbox({ cacheDir, env, log });

  return {
    command,
    subject,
    change: withoutIgnored(change, config.ignore),
    config,
    scanners: createScanners({
      settings: trustedSnapshot(change),
      head: change.head,
      ruff: toolbox.ruff,
      env,
      rules: config.rules,
    }),
    session: models.session,
    skipped: [...models.skipped, ...skipped],
    past,
    isAutomatic: isUnattended === true && !options.commentRun,
    budget,
    turns: takeTurns(budget),
    maxCompareInputs: options.maxCompareInputs,
    redactor,
    stopwatch,
    async openSandbox() {
      await hideAllSecrets();
      const confine = options.sandbox !== false;
      if (!confine) log.warn("The project's code runs without the sandbox.");
      const limits = { diskBytes: config['max-disk-gb'] * 2 ** 30 };
      const opening = await openSandbox({ confine, env, signal, limits });
      if (opening.kind === 'ready' || isUnattended || !confine) return opening;
      return { ...opening, reason: `${opening.reason} ${NO_SANDBOX_HINT}` };
    },
    supplies: {
      toolbox,
      env,
      log,
      wheelhouse: config.wheelhouse && resolve(workTree ?? '.', config.wheelhouse),
      testNetwork: config['test-network'],
      testEnv: config['test-env'],
    },
  };
}

export function requireWorkTree({ workTree }: OpenSubject): string {
  if (workTree !== undefined) return workTree;
  throw usageError({
    code: 'nowhere-to-write',
    message:
      'The pull request was cloned to a temporary folder, so there is no work tree to write to.',
    remedy: 'Check out its branch and pass --repo-path, or use --publish to push the fixes.',
  });
}
