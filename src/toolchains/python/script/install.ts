import { isPython } from '../../../core/paths/file-roles.js';
import { layOut } from '../../../workspace/layout.js';
import { openSite, sealSite } from '../../../workspace/site.js';
import type { Tree } from '../../../workspace/tree.js';
import type { Order } from '../../install.js';
import { installOnce } from '../../node/install.js';
import { installPlan } from '../dependencies.js';
import { siblingsOf, treeOf } from '../install.js';
import { readManifests } from '../manifests.js';
import { planInstall } from '../plan.js';
import { runSetupCommand } from '../setup.js';
import { createVenv } from '../venv.js';

/** A copy of the script's files, with what its project needs at run time and nothing for tests. */
export async function installForScript(order: Order, path: string): Promise<Tree> {
  if (!isPython(path)) {
    const { tree, postponed } = await installOnce(order);
    if (postponed) throw postponed.error;
    return tree;
  }

  const { head, sandbox, project } = order;
  const { setupCommand } = project.settings;
  const plan = planInstall(await readManifests(head, project));
  const needsNothing = plan.isPackage === 'no' && plan.runtime.length === 0 && !setupCommand;
  if (needsNothing) return sealSite(await openSite(order));

  const layout = await layOut(sandbox, head, project.folder);
  const venv = await createVenv({ ...order, layout, pythons: plan.pythons });
  if (setupCommand) await runSetupCommand(venv, setupCommand);
  else await installPlan(venv, { ...plan, wanted: [] }, await siblingsOf(order));
  await layout.seal(layout.area);
  await layout.seal(layout.environment);
  return treeOf(venv);
}
