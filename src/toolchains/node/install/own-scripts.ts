// The last step of an install: the project's own `prepare` and `postinstall` scripts.
import { posix } from 'node:path';
import type { CodeCraftError } from '../../../core/errors.js';
import { inlineCode } from '../../../core/text/format.js';
import { findCompilerError, withoutBoilerplate } from '../../../workspace/compiler-errors.js';
import { installError } from '../../../workspace/install-error.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { foldersUsedBy } from '../../discovery/related-projects.js';
import { readManifest } from '../manifest.js';
import { lackedNetwork, type NodeBuildStep } from '../runner/build-steps.js';
import { installCommandsOf } from './dependency-scripts.js';
import type { PackageManager } from './package-managers.js';

/**
 * The project's install scripts, if one failed. Every test run then starts with them, which shows
 * whether the change is at fault.
 */
export interface PostponedScripts {
  readonly builds: readonly NodeBuildStep[];
  readonly error: CodeCraftError;
}

const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare'];
/** Tools that set up git hooks or browsers, or that check the developer's machine. */
const MACHINE_SETUP =
  /husky|lefthook|git-?hooks|pre-commit|\bgit config|(playwright|cypress) install|only-allow|check-node-version/;

export async function runOwnScripts(
  workspace: Workspace,
  root: string,
  manager: PackageManager,
): Promise<PostponedScripts | undefined> {
  const { request, layout } = workspace;
  const builds = await listOwnScripts(request, root, manager);
  const needless = new Set<NodeBuildStep>();
  for (const build of builds) {
    const result = await workspace.install(build.folder, build.argv);
    if (result.exitCode === 0) continue;
    const error = installError('Installing the packages', result, layout);
    if (result.ending === 'timed-out') throw error;

    const isMachineSetup =
      MACHINE_SETUP.test(result.output) && !findCompilerError(withoutBoilerplate(result.output));
    if (!isMachineSetup && !lackedNetwork(result.output)) {
      return { builds: builds.filter((each) => !needless.has(each)), error };
    }
    needless.add(build);
    request.log.warn(`${inlineCode(build.text)} failed, so the tests run without it.`);
  }
  return undefined;
}

/** Lists the install scripts in dependency order, with the root's last. */
async function listOwnScripts(
  { head, projects }: InstallRequest,
  root: string,
  manager: PackageManager,
): Promise<NodeBuildStep[]> {
  const members = projects.filter(({ kind, workspace }) => kind === 'node' && workspace === root);
  const used = members.flatMap((member) => [...foldersUsedBy(member, projects), member.folder]);
  const paths = await head.paths();
  const builds: NodeBuildStep[] = [];
  for (const folder of new Set([...used.filter((each) => each !== root), root])) {
    const manifest = await readManifest(head, folder);
    // Yarn does not prepare a workspace's members.
    const skipped = manager.name === 'yarn' && folder !== root ? 'prepare' : undefined;
    const scripts = INSTALL_SCRIPTS.filter((name) => manifest.scripts[name] && name !== skipped);
    const isNative = paths.includes(posix.join(folder, 'binding.gyp'));
    for (const argv of installCommandsOf(manager.name, { scripts, isNative })) {
      builds.push({ kind: 'setup', argv, folder, text: argv.join(' ') });
    }
  }
  return builds;
}
