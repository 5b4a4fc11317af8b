import { isPython } from '../../core/file-roles.js';
import type { Order } from '../install.js';
import { layOut } from '../layout.js';
import { installOnce } from '../node/install.js';
import { installPlan } from '../python/dependencies.js';
import { siblingsOf, treeOf } from '../python/install.js';
import { readManifests } from '../python/manifests.js';
import { planInstall } from '../python/plan.js';
import { runSetupCommand } from '../python/setup.js';
import { createVenv } from '../python/venv.js';
import { openSite, sealSite } from '../tree/site.js';
import type { Tree } from '../tree/tree.js';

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
