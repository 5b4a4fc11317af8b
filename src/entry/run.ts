import { resolve } from 'node:path';
import { createBudget } from '../agent/budget.js';
import type { Occasion } from '../commands/comment/desk.js';
import { chosenSettings, resolveConfig } from '../config/resolve.js';
import { usageError } from '../core/errors.js';
import type { Command, Report, Workflow } from '../core/records/report.js';
import type { GitHub } from '../github/client.js';
import { analyzeChange } from '../pipeline/analyze.js';
import type { Job } from '../pipeline/job.js';
import { withProgress } from '../pipeline/past/progress.js';
import { readPolicy, trustedSide, withoutIgnored } from '../pipeline/policy.js';
import { analyzeShard } from '../pipeline/shard.js';
import { type Stopwatch, startStopwatch } from '../pipeline/stopwatch.js';
import { takeTurns } from '../prove/turns.js';
import { writeToWorkTree } from '../publish/work-tree.js';
import { openSandbox } from '../sandbox/open.js';
import { compileRules } from '../scan/custom/scanner.js';
import { readSarif } from '../scan/sarif/files.js';
import { createScanners } from '../scan/scanners.js';
import { traced } from '../telemetry/trace.js';
import { openToolbox } from '../workspace/tools.js';
import { openCacheFolder } from './cache-folder.js';
import { readConfigFile } from './local-settings.js';
import { openModels } from './models.js';
import type { RunOptions } from './options.js';
import { readPast } from './past.js';
import { hideChangedSecrets, hideRepositorySecrets } from './repository-secrets.js';
import { shardOf } from './shard.js';
import { type OpenSubject, openSubject } from './subject.js';
import { type Surroundings, surroundingsOf } from './surroundings.js';
import { hideTestSecrets } from './test-secrets.js';

/** What the CLI and the Action add to a library caller's options. */
export interface EntryOptions extends RunOptions {
  /** Nobody is there to pass another flag, and on a fork the keys are missing by design. */
  readonly isUnattended?: boolean;
  /** The settings file's path in the base commit. */
  readonly configInBase?: string;
  /** Where variables came from, for those that are not the environment's own. */
  readonly sources?: Readonly<Record<string, string>>;
  /** A client to share. */
  readonly github?: GitHub;
  /** Set when a comment started the run. */
  readonly occasion?: Occasion;
  /** What the user ran, if it is not the report's command. It labels a checkpoint. */
  readonly invokedAs?: string;
  /** For tests: bounds the comparison by a number of inputs, so that load cannot change it. */
  readonly maxCompareInputs?: number;
  /** Opens a subject that is no change. */
  readonly open?: () => Promise<OpenSubject>;
}

const NO_SANDBOX = 'If you trust this code, pass --no-sandbox to run it unconfined.';

export async function runCommand(command: Command, options: EntryOptions): Promise<Report> {
  const shard = shardOf(options);
  return runWorkflow(command, options, shard ? (job) => analyzeShard(job, shard) : analyzeChange);
}

export function runWorkflow(
  command: Command,
  options: EntryOptions,
  workflow: (job: Job) => Promise<Report>,
): Promise<Report> {
  return withJob(command, options, async (job, subject) => {
    const root = options.write ? workTreeOf(subject) : undefined;
    const own = await workflow(job);
    // Commands run beside each other and beside a push's job, which may have ended meanwhile.
    const now =
      options.occasion && (await readPast(subject, options, surroundingsOf(options))).past;
    const report = await withProgress(now?.isKnown ? { ...job, past: now } : job, own);
    return root === undefined
      ? report
      : writeToWorkTree(report, root, job.supplies.env, options.invokedAs);
  });
}

/** Wires the adapters, for the library, the CLI and the Action alike, and cleans up after `use`. */
export function withJob<Result>(
  command: Workflow,
  options: EntryOptions,
  use: (job: Job, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const surroundings = surroundingsOf(options);
  return traced(command, surroundings, () => runJob(command, options, surroundings, use));
}

async function runJob<Result>(
  command: Workflow,
  options: EntryOptions,
  surroundings: Surroundings,
  use: (job: Job, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const stopwatch = startStopwatch(surroundings.sink, options.signal);
  // Bad settings are refused before anything is downloaded.
  await compileRules(resolveConfig({}, options.settings ?? {}).rules, () => 'The options');
  const runs = await readSarif(options.sarif ?? [], resolve('.'));

  const cache = await openCacheFolder(options.cacheDir, surroundings.env);
  let opened: OpenSubject | undefined;
  try {
    const subject = await stopwatch.time('checkout', async () => {
      opened = await (options.open?.() ?? openSubject(command, options, surroundings));
      return opened;
    });
    const job = await wireJob(command, subject, options, {
      ...surroundings,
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

async function wireJob(
  command: Workflow,
  opened: OpenSubject,
  options: EntryOptions,
  surroundings: Surroundings & { readonly stopwatch: Stopwatch; readonly cacheDir: string },
): Promise<Job> {
  const { subject, change, workTree } = opened;
  const { env, redactor, log, stopwatch, cacheDir } = surroundings;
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
    surroundings,
  );
  // A review with no model shows only the changed files, and need not read the others.
  let hiding: Promise<void> | undefined;
  function hideAllSecrets(): Promise<void> {
    hiding ??= hideRepositorySecrets(opened, surroundings);
    return hiding;
  }
  if (models.session) await hideAllSecrets();
  const { past, skipped } = await readPast(opened, options, surroundings);
  const toolbox = openToolbox({ cacheDir, env, log });

  return {
    command,
    subject,
    change: withoutIgnored(change, config.ignore),
    config,
    scanners: createScanners({
      settings: trustedSide(change),
      head: change.head,
      ruff: toolbox.ruff,
      env,
      rules: config.rules,
    }),
    session: models.session,
    skipped: [...models.skipped, ...skipped],
    past,
    isUnprompted: isUnattended === true && !options.occasion,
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
      return { ...opening, reason: `${opening.reason} ${NO_SANDBOX}` };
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

export function workTreeOf({ workTree }: OpenSubject): string {
  if (workTree !== undefined) return workTree;
  throw usageError({
    code: 'nowhere-to-write',
    message:
      'The pull request was cloned to a temporary folder, so there is no work tree to write to.',
    remedy: 'Check out its branch and pass --repo-path, or use --publish to push the fixes.',
  });
}
