import type { Snapshot } from '../../core/records/change.js';
import { listSome } from '../../core/text/words.js';
import { isWithin, wayTo } from '../../workspace/folders.js';
import { layOut } from '../../workspace/layout.js';
import { openTree, type Tree } from '../../workspace/tree.js';
import { openCommandRunner } from '../command/runner.js';
import { foldersUsedBy, foreignFolders } from '../discovery/relatives.js';
import type { Installation, Order } from '../install.js';
import { openComparison } from './compare/compare.js';
import { type Base, installOptional, installPlan } from './dependencies.js';
import { readManifests } from './manifests.js';
import { readMetadata } from './metadata.js';
import { planInstall } from './plan.js';
import { openPytest, type Pytest } from './pytest/runner.js';
import type { EndedSession } from './pytest/session.js';
import { mayHelp, wantedAtRunTime } from './reserves.js';
import {
  installTestTools,
  listInstalled,
  makeEditable,
  replaceUnusablePytest,
  runSetupCommand,
} from './setup.js';
import { uncollectedTests } from './uncollected.js';
import { createVenv, type Venv } from './venv.js';

const SURVEY_TIMEOUT_MS = 60_000;

/** Installs a Python project into a venv of its own. */
export async function installPython(order: Order): Promise<Installation> {
  const { head, sandbox, project, access } = order;
  const { setupCommand, testCommand } = project.settings;
  const plan = planInstall(await readManifests(head, project));
  const layout = await layOut(sandbox, head, project.folder);
  const venv = await createVenv({ ...order, layout, pythons: plan.pythons });

  if (setupCommand) await runSetupCommand(venv, setupCommand);
  const base = setupCommand ? undefined : await installPlan(venv, plan, await siblingsOf(order));
  const installed = await listInstalled(venv);
  await makeEditable(venv, installed);
  await installTestTools(venv, order.toolbox, installed);
  await replaceUnusablePytest(venv, installed);
  await layout.seal(layout.area);

  const foreign = foreignFolders(project, order.projects);
  const pytest = await openPytest(venv, { access, foreign });
  const survey = await surveySuite(pytest, venv, head, base);
  await layout.seal(layout.environment);

  const paths = await head.paths();
  const owns = (path: string) =>
    isWithin(project.folder, path) && !foreign.some((folder) => isWithin(folder, path));
  const runner = testCommand
    ? await openCommandRunner(order, await treeOf(venv), testCommand)
    : pytest.runner(survey, paths);
  const compare = openComparison(venv, { paths, access, owns, testFiles: survey.testFiles });
  const uncollected = await uncollectedTests(head, paths.filter(owns), survey);
  return { kind: 'ready', runner, compare, uncollected };
}

/** The ways to those of the repository's projects that it uses, and that can be installed. */
export async function siblingsOf({ head, project, projects }: Order): Promise<string[]> {
  const ways: string[] = [];
  for (const folder of foldersUsedBy(project, projects)) {
    const { describesProject } = await readMetadata(head, folder, []);
    if (describesProject) ways.push(wayTo(project.folder, folder));
  }
  return ways;
}

export function treeOf(venv: Venv): Promise<Tree> {
  // `uv run` must use the venv as it is, since it can no longer be written.
  const uv = { UV_NO_SYNC: '1', UV_PROJECT_ENVIRONMENT: venv.variables.VIRTUAL_ENV ?? '' };
  const { readable } = venv.interpreter;
  return openTree({ ...venv, variables: { ...venv.variables, ...uv }, readable });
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
