import { listSome } from '../../../core/text/format.js';
import type { Installation, InstallRequest } from '../../../workspace/install-request.js';
import { isWithin } from '../../../workspace/relative-paths.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { nestedProjectFolders } from '../../discovery/related-projects.js';
import type { OpenCommandRunner } from '../../toolchain.js';
import { openComparison } from '../compare/run-comparison.js';
import { planInstall } from '../manifests/install-plan.js';
import { readManifests } from '../manifests/manifests.js';
import { openPytest, type PytestSession, type RunPytest } from '../pytest/run-session.js';
import { createPytestRunner } from '../pytest/runner.js';
import { findUncollectedTests } from '../uncollected-tests.js';
import { findRunTimeDevDependencies, mayFixCollection } from './fallback-dependencies.js';
import { type InstallMode, installDependencies, installOptional } from './install-dependencies.js';
import { listInstalled, makeEditable, prepareForTests } from './prepare-for-tests.js';
import { openPythonWorkspace, runPip, snapshotPythonWorkspace } from './venv.js';

const COLLECT_TIMEOUT_MS = 60_000;

/** Installs a Python project into a venv of its own. */
export async function installPython(
  request: InstallRequest,
  openCommandRunner: OpenCommandRunner,
): Promise<Installation> {
  const { head, project } = request;
  const plan = planInstall(await readManifests(head, project));
  const python = await openPythonWorkspace(request, plan.pythonVersions);
  const { layout } = python.workspace;
  const pythonVersion = python.interpreter.version;

  const mode = await installDependencies(python.workspace, plan);
  await prepareForTests(python);
  const installed = await snapshotPythonWorkspace(python);

  const foreign = nestedProjectFolders(project, request.projects);
  const runSession = await openPytest(installed, foreign);
  const collection = await collectSuite(runSession, python.workspace, mode);
  await layout.makeReadOnly(layout.packagesFolder);

  const paths = await head.paths();
  const owns = (path: string) =>
    isWithin(project.folder, path) && !foreign.some((folder) => isWithin(folder, path));
  const { testCommand } = project.settings;
  const runner = testCommand
    ? await openCommandRunner(installed, testCommand)
    : createPytestRunner(runSession, collection, { folder: project.folder, paths, pythonVersion });
  const { testFiles } = collection;
  const compare = openComparison(installed, { paths, owns, testFiles, pythonVersion });
  const uncollected = await findUncollectedTests(head, paths.filter(owns), collection);
  return { kind: 'ready', runner, compare, uncollected };
}

/**
 * Collects the suite to learn where its tests are, and installs the fallback dependencies that they
 * lack. Collecting also compiles the modules they import, while the venv is still writable.
 */
async function collectSuite(
  runSession: RunPytest,
  workspace: Workspace,
  mode?: InstallMode,
): Promise<PytestSession> {
  const { log } = workspace.request;
  const collect = () =>
    runSession({
      collectOnly: true,
      timeoutMs: Math.min(COLLECT_TIMEOUT_MS, workspace.remainingMs()),
    });
  let collection = await collect();
  if (!mode) return collection;

  const { fallbackSets } = mode.plan;
  for (const set of fallbackSets) {
    if (workspace.remainingMs() < COLLECT_TIMEOUT_MS) break;
    if (!mayFixCollection(set, collection)) continue;
    await installOptional(mode, set);
    await makeEditable(workspace, await listInstalled(workspace));
    collection = await collect();
  }

  if (fallbackSets.length === 0 || workspace.remainingMs() < COLLECT_TIMEOUT_MS) return collection;
  const extra = await findRunTimeDevDependencies(mode, collection);
  if (!extra) return collection;
  await installOptional(mode, extra);
  const withExtra = await collect();
  if (countErrors(withExtra) <= countErrors(collection)) return withExtra;

  // A plugin that the project no longer uses may not work with this version of pytest.
  log.warn(`The suite runs without ${listSome(extra.requirements)}, which broke it.`);
  await runPip(workspace, ['uninstall', '--', ...extra.requirements]);
  return collect();
}

function countErrors({ finished, results }: PytestSession): number {
  return finished ? results.filter(({ failure }) => failure).length : Number.POSITIVE_INFINITY;
}
