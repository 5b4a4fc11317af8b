// A build that `prepare` or `postinstall` starts can fail the install. To learn whether the change
// is at fault, the packages are installed without those scripts, and every test run starts with them.
import { posix } from 'node:path';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { Argv, Workspace } from '../../../workspace/workspace.js';
import { foldersUsedBy } from '../../discovery/related-projects.js';
import { readManifest } from '../manifest.js';
import type { NodeBuildStep } from '../runner/build-steps.js';

const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare'];
const SCRIPT_FAILED = /ELIFECYCLE|command failed|command sh -c|YN0009|ERR_PNPM_\w*LIFECYCLE/i;

/** Runs in the sandbox, because the failed install may have replaced the files with symlinks. */
const HIDE_SCRIPTS = `
for (const file of process.argv.slice(1)) {
  const text = fs.readFileSync(file, 'utf8');
  const manifest = JSON.parse(text.trim());
  for (const name of ${JSON.stringify(INSTALL_SCRIPTS)}) delete manifest.scripts[name];
  fs.renameSync(file, file + '.codecraft');
  fs.writeFileSync(file, JSON.stringify(manifest));
}`;
const RESTORE_SCRIPTS = `for (const file of process.argv.slice(1)) fs.renameSync(file + '.codecraft', file);`;

/** Retries a failed install without the project's scripts, and returns them if that works. */
export async function installWithoutOwnScripts(
  workspace: Workspace,
  failed: { readonly root: string; readonly argv: Argv; readonly output: string },
): Promise<NodeBuildStep[] | undefined> {
  if (!SCRIPT_FAILED.test(failed.output)) return undefined;
  const builds = await ownInstallScripts(workspace.request, failed.root, failed.argv[0]);
  if (builds.length === 0) return undefined;

  const files = [...new Set(builds.map(({ folder }) => posix.join('.', folder, 'package.json')))];
  const editManifests = (script: string) =>
    workspace.installOrThrow('Editing package.json', '', ['node', '-e', script, '--', ...files]);
  await editManifests(HIDE_SCRIPTS);
  const { exitCode } = await workspace.install(failed.root, failed.argv);
  await editManifests(RESTORE_SCRIPTS);
  return exitCode === 0 ? builds : undefined;
}

/** Lists the install scripts in dependency order, with the root's last. */
async function ownInstallScripts(
  { head, projects }: InstallRequest,
  root: string,
  manager: string,
) {
  const members = projects.filter(
    ({ kind, folder, workspace }) => kind === 'node' && (workspace ?? folder) === root,
  );
  const used = members.flatMap((member) => [...foldersUsedBy(member, projects), member.folder]);
  const builds: NodeBuildStep[] = [];
  for (const folder of new Set([...used.filter((each) => each !== root), root])) {
    const { scripts } = await readManifest(head, folder);
    // `npm run install` also runs `preinstall` and `postinstall`.
    const names = INSTALL_SCRIPTS.filter(
      (name) => scripts[name] && !(scripts.install && /^(pre|post)install$/.test(name)),
    );
    for (const name of names) {
      const argv: Argv = [manager, 'run', name];
      builds.push({ kind: 'setup', argv, folder, text: argv.join(' ') });
    }
  }
  return builds;
}
