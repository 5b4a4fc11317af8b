import { openWorkspace, runSetupCommand, snapshotWorkspace } from '../../workspace/workspace.js';
import type { Installation, InstallRequest } from '../install.js';
import { openCommandRunner } from './runner.js';

/** A project of no kind that we know has only what its own commands do. */
export async function installOther(installRequest: InstallRequest): Promise<Installation> {
  const { folder, settings } = installRequest.project;
  if (!settings.testCommand) {
    const reason =
      'It is no Python, Node, Go or Maven project. ' +
      'Set `test-command` to a command that runs its tests and writes JUnit XML.';
    return { kind: 'no-project', reason };
  }
  const site = await openWorkspace(installRequest);
  if (settings.setupCommand) await runSetupCommand(site, folder, settings.setupCommand);
  const runner = await openCommandRunner(
    installRequest,
    await snapshotWorkspace(site),
    settings.testCommand,
  );
  return { kind: 'ready', runner };
}
