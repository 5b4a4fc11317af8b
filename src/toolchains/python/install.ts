import type { Snapshot } from '../../core/records/change.js';
import { listSome } from '../../core/text/words.js';
import { isWithin, relativePath } from '../../workspace/folders.js';
import { createLayout } from '../../workspace/layout.js';
import { type InstalledWorkspace, openTree } from '../../workspace/working-copy.js';
import { openCommandRunner } from '../command/runner.js';
import { foldersUsedBy, foreignFolders } from '../discovery/relatives.js';
import type { Installation, InstallRequest } from '../install.js';
import { openComparison } from './compare/run-comparison.js';
import { findRunTimeDevDependencies, mayFixCollection } from './fallback-dependencies.js';
import { type InstallMode, installOptional, installPlan } from './install-dependencies.js';
import { planInstall } from './install-plan.js';
import { readManifests } from './manifests.js';
import {
  installTestTools,
  listInstalled,
  makeEditable,
  replaceUnusablePytest,
  runSetupCommand,
} from './prepare-for-tests.js';
import { readMetadata } from './project-metadata.js';
import type { EndedPytestSession } from './pytest/run-session.js';
import { openPytest, type Pytest } from './pytest/runner.js';
import { findUncollectedTests } from './uncollected-tests.js';
import { createVenv, type Venv } from './venv.js';

const SURVEY_TIMEOUT_MS = 60_000;

/** Installs a Python project into a venv of its own. */
export async function installPython(request: InstallRequest): Promise<Installation> {
  const { head, sandbox, project, access } = request;
  const { setupCommand, testCommand } = project.settings;
  const plan = planInstall(await readManifests(head, project));
  const layout = await createLayout(sandbox, head, project.folder);
  const venv = await createVenv({ ...request, layout, pythons: plan.pythonVersions });

  if (setupCommand) await runSetupCommand(venv, setupCommand);
  const base = setupCommand ? undefined : await installPlan(venv, plan, await siblingsOf(request));
  const installed = await listInstalled(venv);
  await makeEditable(venv, installed);
  await installTestTools(venv, request.toolbox, installed);
  await replaceUnusablePytest(venv, installed);
  await layout.makeReadOnly(layout.runFolder);

  const foreign = foreignFolders(project, request.projects);
  const pytest = await openPytest(venv, { access, foreign });
  const survey = await surveySuite(pytest, venv, head, base);
  await layout.makeReadOnly(layout.packagesFolder);

  const paths = await head.paths();
  const owns = (path: string) =>
    isWithin(project.folder, path) && !foreign.some((folder) => isWithin(folder, path));
  const runner = testCommand
    ? await openCommandRunner(request, await treeOf(venv), testCommand)
    : pytest.runner(survey, paths);
  const compare = openComparison(venv, { paths, access, owns, testFiles: survey.testFiles });
  const uncollected = await findUncollectedTests(head, paths.filter(owns), survey);
  return { kind: 'ready', runner, compare, uncollected };
}

/** The ways to those of the repository's projects that it uses, and that can be installed. */
export async function siblingsOf({ head, project, projects }: InstallRequest): Promise<string[]> {
  const ways: string[] = [];
  for (const folder of foldersUsedBy(project, projects)) {
    const { describesProject } = await readMetadata(head, folder, []);
    if (describesProject) ways.push(relativePath(project.folder, folder));
  }
  return ways;
}

export function treeOf(venv: Venv): Promise<InstalledWorkspace> {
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
  base?: InstallMode,
): Promise<EndedPytestSession> {
  const collect = () => pytest.survey(Math.min(SURVEY_TIMEOUT_MS, venv.remainingMs()));
  let survey = await collect();
  if (!base) return survey;

  for (const reserve of base.plan.fallbackSets) {
    if (venv.remainingMs() < SURVEY_TIMEOUT_MS) break;
    if (!mayFixCollection(reserve, survey)) continue;
    await installOptional(venv, base, reserve);
    await makeEditable(venv, await listInstalled(venv));
    survey = await collect();
  }

  const { fallbackSets: reserves } = base.plan;
  if (reserves.length === 0 || venv.remainingMs() < SURVEY_TIMEOUT_MS) return survey;
  const late = await findRunTimeDevDependencies(reserves, await listInstalled(venv), head, survey);
  if (!late) return survey;
  await installOptional(venv, base, late);
  const next = await collect();
  if (faultsIn(next) <= faultsIn(survey)) return next;

  // A plugin that nobody runs any more may not work with this pytest.
  venv.log.warn(`The suite runs without ${listSome(late.requirements)}, which broke it.`);
  await venv.pip(['uninstall', '--', ...late.requirements]);
  return collect();
}

function faultsIn({ finished, results }: EndedPytestSession): number {
  return finished ? results.filter(({ failure }) => failure).length : Number.POSITIVE_INFINITY;
}
