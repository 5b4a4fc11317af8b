import type { Installation, InstallRequest } from '../../workspace/install-request.js';
import { snapshotWorkspace } from '../../workspace/working-copy.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { openCommandRunner } from './runner.js';

/** A project of no kind that we know has only what its own commands do. */
export async function installOther(request: InstallRequest): Promise<Installation> {
  const { folder, settings } = request.project;
  if (!settings.testCommand) {
    const reason =
      'It is no Python, Node, Go or Maven project. ' +
      'Set `test-command` to a command that runs its tests and writes JUnit XML.';
    return { kind: 'no-project', reason };
  }
  const workspace = await openWorkspace(request);
  if (settings.setupCommand) await workspace.runSetupCommand(folder, settings.setupCommand);
  const installed = await snapshotWorkspace(workspace);
  return { kind: 'ready', runner: await openCommandRunner(installed, settings.testCommand) };
}
