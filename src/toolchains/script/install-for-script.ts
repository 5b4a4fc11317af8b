import { isPython } from '../../core/paths/file-roles.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { type InstalledWorkspace, snapshotWorkspace } from '../../workspace/working-copy.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { installOnce } from '../node/install/install.js';
import { installDependencies } from '../python/install/install-dependencies.js';
import { openPythonWorkspace, snapshotPythonWorkspace } from '../python/install/venv.js';
import { planInstall } from '../python/manifests/install-plan.js';
import { readManifests } from '../python/manifests/manifests.js';

/** Copies the script's files, and installs its project's runtime dependencies but no test tools. */
export async function installForScript(
  request: InstallRequest,
  path: string,
): Promise<InstalledWorkspace> {
  if (!isPython(path)) {
    const { installed, postponed } = await installOnce(request);
    if (postponed) throw postponed.error;
    return installed;
  }

  const { head, project } = request;
  const { setupCommand } = project.settings;
  const plan = planInstall(await readManifests(head, project));
  const needsNothing = plan.isPackage === 'no' && plan.runtime.length === 0 && !setupCommand;
  if (needsNothing) return snapshotWorkspace(await openWorkspace(request));

  const empty = await openPythonWorkspace(request, plan);
  const { python } = await installDependencies(empty, { ...plan, testSets: [] });
  const installed = await snapshotPythonWorkspace(python);
  await installed.layout.makeReadOnly(installed.layout.packagesFolder);
  return installed;
}
