// The first step of an install. It downloads the dependencies, and runs none of their scripts.
import { posix } from 'node:path';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import { inlineCode, listSome } from '../../../core/text/format.js';
import { installError, UNLOCKED_WARNING } from '../../../workspace/install-error.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { Argv, Workspace } from '../../../workspace/workspace.js';
import { readManifest, requirementsOf } from '../manifest.js';
import { runPackagesHelper } from './dependency-scripts.js';
import type { PackageManager } from './package-managers.js';

/** npm's errors that an option overcomes. A lock may have been written with the first one. */
const NPM_RETRIES = [
  { error: /\bERESOLVE\b|can only install packages when/, option: '--legacy-peer-deps' },
  { error: /\bEBADPLATFORM\b/, option: '--force' },
];
const FETCH_ERROR =
  /\b(E?40[134]|ETARGET|ENOTFOUND|EAI_AGAIN|ls-remote|No matching version|Couldn't find)\b|_FETCH_/;
/** A commit that is younger is tested with today's packages, as its own CI is. */
const RECENT_MS = 30 * 24 * 60 * 60 * 1000;

/** Installs a package such as pnpm or Bun outside the repository, where commands find it. */
export function installProgram(workspace: Workspace, name: string, npmPackage: string) {
  const argv: Argv = ['npm', 'install', `--prefix=${workspace.layout.packagesFolder}`, npmPackage];
  return workspace.installOrThrow(`Installing ${name}`, '..', argv);
}

/** Tries each likely way. The result says whether the lock file, if any, was installed whole. */
export async function fetchPackages(
  workspace: Workspace,
  root: string,
  manager: PackageManager,
): Promise<{ readonly isExact: boolean }> {
  const { request, layout, caches } = workspace;
  const store = manager.name === 'pnpm' ? [`--store-dir=${caches}/pnpm`] : [];
  const attempt = (argv: Argv) =>
    installWithRetries(workspace, root, [...argv, ...store, manager.withoutScripts]);

  const first = await attempt(manager.locked ?? (await asOfCommit(request, manager)));
  if (first.exitCode === 0) return { isExact: true };
  const error = installError('Installing the packages', first, layout);
  if (first.ending !== 'exited') throw error;

  const second = await attempt(manager.unlocked);
  if (second.exitCode === 0) {
    if (manager.locked) request.log.warn(UNLOCKED_WARNING);
    return { isExact: !manager.locked };
  }
  if (await fetchOthers(workspace, root, second, () => attempt(manager.unlocked))) {
    return { isExact: false };
  }
  throw error;
}

async function installWithRetries(
  workspace: Workspace,
  root: string,
  argv: Argv,
): Promise<CommandResult> {
  const result = await workspace.install(root, argv);
  if (result.exitCode === 0 || argv[0] !== 'npm') return result;
  const retry = NPM_RETRIES.find(
    ({ error, option }) => error.test(result.output) && !argv.includes(option),
  );
  return retry ? installWithRetries(workspace, root, [...argv, retry.option]) : result;
}

/** With no lock file, an old commit gets the versions that existed when it was made. */
export async function asOfCommit(
  { head, base = head }: InstallRequest,
  { name, unlocked }: PackageManager,
): Promise<Argv> {
  const dates = await Promise.all([head.commitDate(), base.commitDate()]);
  const latest = Math.max(...dates.map(Number));
  const isOld = Date.now() - latest > RECENT_MS;
  return name === 'npm' && isOld
    ? [...unlocked, `--before=${new Date(latest).toISOString()}`]
    : unlocked;
}

/** Leaves out the dependencies that cannot be downloaded, such as a private one, one at a time. */
async function fetchOthers(
  workspace: Workspace,
  root: string,
  failed: CommandResult,
  install: () => Promise<CommandResult>,
): Promise<boolean> {
  const folders = memberFolders(workspace.request, root);
  const candidates = await unchangedDependencies(workspace.request, folders);
  const files = folders.map((folder) => posix.join(folder, 'package.json'));
  const leftOut: string[] = [];
  for (let result = failed; result.exitCode !== 0; ) {
    const errors = result.output.split('\n').filter((line) => FETCH_ERROR.test(line));
    const name = candidates.find(
      (each) => !leftOut.includes(each.name) && errors.some((line) => mentions(line, each)),
    )?.name;
    if (!name) return false;
    leftOut.push(name);
    await runPackagesHelper(workspace, ['hide', leftOut.join(' '), ...files]);
    result = await install();
    await runPackagesHelper(workspace, ['restore', ...files]);
  }
  const names = listSome(leftOut.map(inlineCode));
  workspace.request.log.warn(`The tests run without ${names}, which could not be downloaded.`);
  return true;
}

/** A dependency that the change adds or edits must install, or the change has broken the install. */
async function unchangedDependencies({ head, base }: InstallRequest, folders: readonly string[]) {
  if (!base) return [];
  const all = [];
  for (const folder of folders) {
    const before = requirementsOf(await readManifest(base, folder));
    for (const [name, source] of Object.entries(requirementsOf(await readManifest(head, folder)))) {
      all.push({ name, source, isChanged: before[name] !== source });
    }
  }
  const changed = new Set(all.filter(({ isChanged }) => isChanged).map(({ name }) => name));
  return all.filter(({ name }) => !changed.has(name));
}

/** An error names a registry's package by its name, and any other by its address. */
function mentions(line: string, { name, source }: { name: string; source: string }): boolean {
  const address = /([\w.-]+\/[\w.-]+?)(\.git)?(#.*)?$/.exec(source)?.[1];
  if (address && !source.startsWith('npm:')) return line.includes(address);
  const words = line.replaceAll(/%2f/gi, '/').split(/[\s'"]+/);
  return words.some((word) => word.startsWith(`${name}@`) || `${word}:`.includes(`/${name}:`));
}

/** The folders of a workspace's packages, with the root's first. */
export function memberFolders({ projects }: InstallRequest, root: string): [string, ...string[]] {
  const members = projects.filter(({ kind, workspace }) => kind === 'node' && workspace === root);
  return [root, ...members.map(({ folder }) => folder)];
}
