import {
  describeSetupSettings,
  mergeSetupSettings,
  type SetupSettings,
} from '../../../config/setup-settings.js';
import { pathsIn } from '../../../core/paths/relative-paths.js';
import type { Skipped } from '../../../core/records/report.js';
import { openBaseRunners } from '../../../prove/base-runners.js';
import type { SetupSuggestion } from '../../../prove/environment/setup-problem.js';
import { suggestSettings } from '../../../prove/environment/suggest-settings.js';
import { idsWith } from '../../../prove/test-outcomes.js';
import { catchOutOfTime, OutOfTime } from '../../../prove/tested-project.js';
import type { InstallTarget } from '../../../workspace/install-request.js';
import type { Job } from '../../job.js';
import { installOnBase, planBaseInstall } from '../base-install.js';
import { findTestsAmong } from '../unrun-tests.js';
import { askForSettings } from './setup-agent.js';
import { hasTimeToRetry, optionsWith, touchesUserSettings } from './setup-options.js';
import {
  countPassed,
  failedSetupSteps,
  findStartFailure,
  type StartFailure,
} from './start-failure.js';
import { type ProjectStart, startProject } from './start-project.js';

/** The start to go on with, and a note if it needed more settings than the project gives. */
export interface RetriedStart extends ProjectStart {
  readonly notes: readonly Skipped[];
}

/** Each attempt may only reveal the next thing that is missing. */
const MAX_RULE_ATTEMPTS = 4;
/** Fewer failures are only named with their cause, since another attempt costs a whole suite. */
const MIN_SHARE = { rules: 0.05, model: 0.5 };

/**
 * Starts the project. If its tests fail on both sides for want of something, it starts it again with
 * the settings that the errors call for, and then with those that a model finds.
 */
export async function startWithRetries(job: Job, options: InstallTarget): Promise<RetriedStart> {
  const change = job.change.whole ?? job.change;
  const first = await startProject(job, options, change);
  // Names in the tests' errors become settings of an install that has the network.
  const mayLeakSecret = first.access.withoutSecrets !== undefined;
  if (mayLeakSecret || !hasTimeToRetry(job, first)) return withNotes(first);
  const failure = findStartFailure(first);
  const mayAskModel = ({ share }: StartFailure) => job.session && share >= MIN_SHARE.model;
  let suggestion = await findSuggestion(first, options);
  const isWorthTrying = failure && (suggestion || mayAskModel(failure));
  if (!isWorthTrying || !(await failsOnBase(job, first, failure))) return withNotes(first);

  let best = first;
  let settings: SetupSettings = {};
  const causes: string[] = [];
  async function attempt(added: SetupSuggestion | undefined): Promise<boolean> {
    if (!added || !hasTimeToRetry(job, best)) return false;
    job.installContext.log.info(`Setting the project up again. ${added.cause}`);
    const merged = mergeSetupSettings(settings, added.settings);
    const next = await startProject(job, optionsWith(options, merged), change);
    if (countPassed(next) < countPassed(best)) return false;
    [best, settings] = [next, merged];
    causes.push(added.cause);
    return true;
  }

  while (causes.length < MAX_RULE_ATTEMPTS && (await attempt(suggestion))) {
    suggestion = await findSuggestion(best, options);
  }
  const remaining = findStartFailure(best);
  if (remaining && mayAskModel(remaining)) {
    await attempt(await askForSettings(job, { start: best, options, settings }));
  }
  if (best === first) return withNotes(first);

  const advice = describeSetupSettings(settings, options.project.folder);
  const reason = `The suite failed as the project's files describe it, so it was set up again. ${causes.join(' ')} To do that from the start, ${advice}.`;
  return withNotes(best, reason);
}

/** A set-up step that failed is worth a note only if tests then fail. */
function withNotes(start: ProjectStart, ...more: string[]): RetriedStart {
  const reasons = [...(findStartFailure(start) ? failedSetupSteps(start) : []), ...more];
  const notes = reasons.map((reason): Skipped => ({ stage: 'install', reason, incomplete: false }));
  return { ...start, notes };
}

async function findSuggestion(start: ProjectStart, original: InstallTarget) {
  const { recipe, options } = start;
  const failure = findStartFailure(start);
  if (!failure || failure.share < MIN_SHARE.rules) return undefined;
  const paths = pathsIn(options.project.folder, await options.head.paths());
  return failure.errors
    .map((errors) => suggestSettings({ errors, recipe, paths }))
    .find((suggestion) => suggestion && !touchesUserSettings(original, suggestion.settings));
}

/** Other settings must never hide a failure that the change has caused. */
async function failsOnBase(job: Job, { options, tested }: ProjectStart, failure: StartFailure) {
  if (!job.change.base) return true;
  const isNew = pathsIn(options.project.folder, await job.change.base.paths()).length === 0;
  // An install can run any of the project's files, and not only its manifests.
  if (!tested) return isNew || !(await installOnBase(job, options, job.change.base));

  const installBase = (await planBaseInstall(job, options))?.installBase;
  const bases = openBaseRunners(tested, installBase);
  const base = (await bases.inOwnInstall?.()) ?? bases.inHeadInstall;
  const files = failure.examples.length > 0 ? [] : await findTestsAmong(job.change, tested.owns);
  const run = await catchOutOfTime(base.run({ select: [...failure.examples, ...files] }));
  if (run instanceof OutOfTime || idsWith(run, 'passed').length > 0) return false;
  // Only in a new project may the failing tests be missing from the base.
  return isNew || run.ending === 'broken' || idsWith(run, 'failed').length > 0;
}
