import { isPython } from '../../../core/paths/file-roles.js';
import { createLayout } from '../../../workspace/layout.js';
import type { InstalledWorkspace } from '../../../workspace/working-copy.js';
import { openWorkspace, snapshotWorkspace } from '../../../workspace/workspace.js';
import type { InstallRequest } from '../../install.js';
import { installOnce } from '../../node/install.js';
import { siblingsOf, treeOf } from '../install.js';
import { installPlan } from '../install-dependencies.js';
import { planInstall } from '../install-plan.js';
import { readManifests } from '../manifests.js';
import { runSetupCommand } from '../prepare-for-tests.js';
import { createVenv } from '../venv.js';

/** A copy of the script's files, with what its project needs at run time and nothing for tests. */
export async function installForScript(
  request: InstallRequest,
  path: string,
): Promise<InstalledWorkspace> {
  if (!isPython(path)) {
    const { tree, postponed } = await installOnce(request);
    if (postponed) throw postponed.error;
    return tree;
  }

  const { head, sandbox, project } = request;
  const { setupCommand } = project.settings;
  const plan = planInstall(await readManifests(head, project));
  const needsNothing = plan.isPackage === 'no' && plan.runtime.length === 0 && !setupCommand;
  if (needsNothing) return snapshotWorkspace(await openWorkspace(request));

  const layout = await createLayout(sandbox, head, project.folder);
  const venv = await createVenv({ ...request, layout, pythons: plan.pythonVersions });
  if (setupCommand) await runSetupCommand(venv, setupCommand);
  else await installPlan(venv, { ...plan, testSets: [] }, await siblingsOf(request));
  await layout.makeReadOnly(layout.runFolder);
  await layout.makeReadOnly(layout.packagesFolder);
  return treeOf(venv);
}
