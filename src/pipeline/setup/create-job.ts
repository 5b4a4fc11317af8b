import { resolve } from 'node:path';
import { createBudget } from '../../agent/budget.js';
import { recipeSettingsOf } from '../../config/recipe-settings.js';
import { explicitSettings, resolveConfig } from '../../config/resolve.js';
import { passedVariableNames } from '../../config/test-env.js';
import { memoize } from '../../core/memoize.js';
import type { ReportCommand } from '../../core/records/report.js';
import { openSandbox } from '../../sandbox/open-sandbox.js';
import { createScanners } from '../../scan/create-scanners.js';
import { compileRules } from '../../scan/custom/scanner.js';
import { readSarif } from '../../scan/sarif/read-files.js';
import { withTrace } from '../../telemetry/with-trace.js';
import { openToolbox } from '../../workspace/toolbox.js';
import type { Job } from '../job.js';
import { readPreviousRuns } from '../previous-runs/read-previous-runs.js';
import { type Stopwatch, startStopwatch } from '../stopwatch.js';
import { type CacheFolder, openCacheFolder, restorersOf } from './cache-folder.js';
import { locateDependencyCache } from './dependency-cache-options.js';
import type { JobOptions } from './job-options.js';
import { readLinkedIssues } from './linked-issues.js';
import { readConfigFile } from './local-settings.js';
import { openModelSession } from './model-session.js';
import { type OpenSubject, openSubject } from './open-subject.js';
import { readPolicy, trustedSnapshot, withoutIgnored } from './repository-policy.js';
import { hideChangedSecrets, hideRepositorySecrets } from './repository-secrets.js';
import { openResultCache } from './result-cache.js';
import { createRunContext, type RunContext } from './run-context.js';
import { hideTestSecrets } from './test-env-secrets.js';

const NO_SANDBOX_HINT = 'If you trust this code, pass --no-sandbox to run it unconfined.';

/** Opens the code, creates the `Job` that every command works with, and cleans up after `use`. */
export function withJob<Result>(
  command: ReportCommand,
  options: JobOptions,
  use: (job: Job, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const context = createRunContext(options);
  return withTrace(command, context, async () => {
    const stopwatch = startStopwatch(context.sink, options.signal);
    // Bad settings are refused before anything is downloaded.
    await compileRules(resolveConfig({}, options.settings ?? {}).rules, () => 'The options');
    const runs = await readSarif(options.sarif ?? [], resolve('.'));

    let cache: CacheFolder | undefined;
    // This is set inside the stage, because a cancelled stage throws after the code is opened.
    let opened: OpenSubject | undefined;
    try {
      const subject = await stopwatch.time('checkout', async () => {
        opened = await (options.open?.() ?? openSubject(command, options, context));
        return opened;
      });
      cache = await openCacheFolder(options.cacheDir, { ...context, workTree: subject.workTree });
      const jobContext = { ...context, stopwatch, cache };
      const job = await createJob(command, subject, options, jobContext);
      const workspace = subject.workTree ?? resolve('.');
      return await use(runs.length > 0 ? { ...job, sarif: { runs, workspace } } : job, subject);
    } finally {
      await Promise.all([opened?.dispose(), cache?.dispose()]);
    }
  });
}

async function createJob(
  command: ReportCommand,
  opened: OpenSubject,
  options: JobOptions,
  context: RunContext & { readonly stopwatch: Stopwatch; readonly cache: CacheFolder },
): Promise<Job> {
  const { subject, change, workTree } = opened;
  const { env, redactor, log, signal, stopwatch, cache } = context;
  const { isUnattended, settings = {} } = options;
  hideChangedSecrets(opened, redactor);

  const file = options.configFile
    ? await readConfigFile(options.configFile)
    : await readPolicy(change, options.configInBase);
  const config = resolveConfig(file, {
    ...(options.write && { 'commit-tests': true }),
    // A user who repeats one of these commands wants a new attempt, not the cached failed replies.
    ...(['repair', 'build', 'debug'].includes(command) && { cache: false }),
    ...settings,
  });
  hideTestSecrets(config, env, redactor);
  const budget = createBudget({
    tokens: config['max-tokens'],
    milliseconds: config['max-minutes'] * 60_000,
  });
  const requireKey = !isUnattended && settings.model !== undefined;
  const chosen = explicitSettings(file, settings);
  const restore = restorersOf(cache, options.remoteCache, chosen);
  const models = openModelSession(
    { config, chosen, cacheDir: cache.repliesPath, restore: restore.replies, requireKey, budget },
    context,
  );
  // Unchanged files are searched for secrets only once a model or running code could reveal them.
  const hideAllSecrets = memoize(() => hideRepositorySecrets(opened, context));
  // Anyone may write an issue, so none is read if a test that a model writes could send data out.
  const hasNetwork = config['test-network'] || config.projects.some((it) => it['test-network']);
  const isSafe = options.sandbox !== false && !hasNetwork;
  const [{ previous, skipped }, linkedIssues, searched] = await Promise.all([
    readPreviousRuns(opened, options, context),
    models.session && isSafe && subject.pullRequest
      ? readLinkedIssues(subject.pullRequest, context)
      : [],
    models.session ? hideAllSecrets() : change,
  ]);
  const toolbox = openToolbox({ cacheDir: cache.path, env, log, restore: restore.tools });
  const confine = options.sandbox !== false;
  const limits = { diskBytes: config['max-disk-gb'] * 2 ** 30 };
  const dependencies =
    chosen.cache !== false &&
    locateDependencyCache(cache, { env, isUnattended }, restore.dependencies);

  return {
    command,
    subject,
    change: withoutIgnored({ ...searched, linkedIssues }, config.ignore),
    config,
    scanners: createScanners({
      settings: trustedSnapshot(change),
      head: change.head,
      toolbox,
      env,
      rules: config.rules,
    }),
    session: models.session,
    skipped: [...models.skipped, ...skipped],
    previous,
    isAutomatic: isUnattended === true && !options.commentRun,
    budget,
    resultCache: dependencies
      ? openResultCache(cache.path, opened, {
          config,
          hasModel: models.session !== undefined,
          isRequested: previous?.isCommanded === true,
          log,
          restore: restore.replies,
        })
      : undefined,
    maxCompareInputs: options.maxCompareInputs,
    redactor,
    stopwatch,
    watcher: options.watcher,
    async openSandbox() {
      await hideAllSecrets();
      if (!confine) log.warn("The project's code runs without the sandbox.");
      const opening = await openSandbox({ confine, env, signal, limits });
      if (opening.kind === 'ready' || isUnattended || !confine) return opening;
      return { ...opening, reason: `${opening.reason} ${NO_SANDBOX_HINT}` };
    },
    installContext: {
      toolbox,
      cacheDir: cache.path,
      dependencyCache: dependencies ? { ...dependencies, signal } : undefined,
      base: change.base,
      env,
      log,
      wheelhouse: config.wheelhouse && resolve(workTree ?? '.', config.wheelhouse),
      testNetwork: config['test-network'],
      testEnv: passedVariableNames(config['test-env']),
      recipeSettings: recipeSettingsOf(config),
    },
  };
}
