import { openSite, runSetupCommand, sealSite } from '../../workspace/site.js';
import type { Installation, Order } from '../install.js';
import { openCommandRunner } from './runner.js';

/** A project of no kind that we know has only what its own commands do. */
export async function installOther(order: Order): Promise<Installation> {
  const { folder, settings } = order.project;
  if (!settings.testCommand) {
    const reason =
      'It is no Python, Node, Go or Maven project. ' +
      'Set `test-command` to a command that runs its tests and writes JUnit XML.';
    return { kind: 'no-project', reason };
  }
  const site = await openSite(order);
  if (settings.setupCommand) await runSetupCommand(site, folder, settings.setupCommand);
  const runner = await openCommandRunner(order, await sealSite(site), settings.testCommand);
  return { kind: 'ready', runner };
}
