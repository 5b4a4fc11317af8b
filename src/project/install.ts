import type { Snapshot } from '../core/change.js';
import type { Compare } from '../core/comparison.js';
import type { Environment } from '../core/environment.js';
import { CodeCraftError } from '../core/errors.js';
import type { Logger } from '../core/log.js';
import type { Project } from '../core/project.js';
import type { Sandbox } from '../core/sandbox.js';
import type { TestRunner } from '../core/tests.js';
import { listSome } from '../core/words.js';
import { openComparison } from './compare/compare.js';
import { layOut } from './layout.js';
import { openPytest, type Pytest } from './pytest/runner.js';
import type { EndedSession } from './pytest/session.js';
import { type Base, installOptional, installPlan } from './python/dependencies.js';
import { readManifests } from './python/manifests.js';
import { planInstall, whyNoProject } from './python/plan.js';
import { mayHelp, wantedAtRunTime } from './python/reserves.js';
import {
  installTestTools,
  listInstalled,
  makeEditable,
  replaceUnusablePytest,
  runSetupCommand,
} from './python/setup.js';
import { createVenv, type Venv } from './python/venv.js';
import type { Toolbox } from './tools.js';

/**
 * `no-project`: there is nothing to test, which is no fault. A `reason` gives the cause and the
 * remedy. It quotes the installer, so it is untrusted.
 */
export type Installation =
  | { readonly kind: 'ready'; readonly runner: TestRunner; readonly compare?: Compare }
  | { readonly kind: 'no-project'; readonly reason: string }
  | { readonly kind: 'failed'; readonly reason: string };

export interface InstallOptions {
  readonly project: Project;
  /** All of the repository's projects, among which are those that it depends on. */
  readonly projects: readonly Project[];
  readonly head: Snapshot;
  readonly sandbox: Sandbox;
  readonly toolbox: Toolbox;
  readonly env: Environment;
  readonly log: Logger;
  /** For all the steps together. */
  readonly timeoutMs: number;
  /** An absolute path. */
  readonly wheelhouse?: string;
  /** These two hold where the project's own settings are silent. */
  readonly testNetwork: boolean;
  readonly testEnv?: readonly string[];
}

const SURVEY_TIMEOUT_MS = 60_000;

/** Installs the Python project at the repository's root, in the sandbox. */
export async function installProject(options: InstallOptions): Promise<Installation> {
  const paths = await options.head.paths();
  const reason = whyNoProject(paths, {
    hasSetupCommand: Boolean(options.project.settings.setupCommand),
  });
  if (reason) return { kind: 'no-project', reason };

  try {
    return await installPython(options);
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return { kind: 'failed', reason: `${error.message}\n${error.remedy}` };
  }
}

async function installPython(options: InstallOptions): Promise<Installation> {
  const { head, sandbox } = options;
  const { setupCommand } = options.project.settings;
  const deadline = performance.now() + options.timeoutMs;
  const manifests = await readManifests(head);
  const plan = planInstall(manifests);
  const layout = await layOut(sandbox, head);
  const venv = await createVenv({ ...options, layout, deadline, pythons: plan.pythons });

  if (setupCommand) await runSetupCommand(venv, setupCommand);
  const base = setupCommand ? undefined : await installPlan(venv, plan);
  const installed = await listInstalled(venv);
  await makeEditable(venv, installed);
  await installTestTools(venv, options.toolbox, installed);
  await replaceUnusablePytest(venv, installed);
  await layout.seal(layout.area);

  const pytest = await openPytest(venv, options.testNetwork);
  const survey = await surveySuite(pytest, venv, head, base);
  await layout.seal(layout.environment);
  const { paths } = manifests;
  return {
    kind: 'ready',
    runner: pytest.runner(survey, paths),
    compare: openComparison(venv, { ...options, paths, testFiles: survey.testFiles }),
  };
}

/**
 * Collecting the suite shows where its tests live and what they lack. It also compiles what they
 * import, while the venv can still be written.
 */
async function surveySuite(
  pytest: Pytest,
  venv: Venv,
  head: Snapshot,
  base?: Base,
): Promise<EndedSession> {
  const collect = () => pytest.survey(Math.min(SURVEY_TIMEOUT_MS, venv.remainingMs()));
  let survey = await collect();
  if (!base) return survey;

  for (const reserve of base.plan.reserves) {
    if (venv.remainingMs() < SURVEY_TIMEOUT_MS) break;
    if (!mayHelp(reserve, survey)) continue;
    await installOptional(venv, base, reserve);
    await makeEditable(venv, await listInstalled(venv));
    survey = await collect();
  }

  const { reserves } = base.plan;
  if (reserves.length === 0 || venv.remainingMs() < SURVEY_TIMEOUT_MS) return survey;
  const late = await wantedAtRunTime(reserves, await listInstalled(venv), head, survey);
  if (!late) return survey;
  await installOptional(venv, base, late);
  const next = await collect();
  if (faultsIn(next) <= faultsIn(survey)) return next;

  // A plugin that nobody runs any more may not work with this pytest.
  venv.log.warn(`The suite runs without ${listSome(late.requirements)}, which broke it.`);
  await venv.pip(['uninstall', '--', ...late.requirements]);
  return collect();
}

function faultsIn({ finished, results }: EndedSession): number {
  return finished ? results.filter(({ failure }) => failure).length : Number.POSITIVE_INFINITY;
}
