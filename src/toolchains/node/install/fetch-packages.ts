// The first step of an install. It downloads the dependencies, and runs none of their scripts.
import { posix } from 'node:path';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import { installError, UNLOCKED_WARNING } from '../../../workspace/install-error.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { Argv, Workspace } from '../../../workspace/workspace.js';
import { LOCK_FILES } from './dependency-files.js';
import {
  findUnreachable,
  installFromOwnRegistry,
  installWithoutMissing,
} from './missing-packages.js';
import type { PackageManager } from './package-managers.js';

/** npm's errors that an option overcomes. A lock may have been written with the first one. */
const NPM_RETRIES = [
  { error: /\bERESOLVE\b|can only install packages when/, option: '--legacy-peer-deps' },
  { error: /\bEBADPLATFORM\b/, option: '--force' },
];
/** A commit that is younger is tested with today's packages, as its own CI is. */
const RECENT_MS = 30 * 24 * 60 * 60 * 1000;

const UNTESTED_LOCK =
  'The change edits a lock file that could not be installed as it is, so its versions were not tested.';

export interface FetchedPackages {
  /** Whether the lock file, if any, was installed whole. */
  readonly isExact: boolean;
  readonly missingPackages?: readonly string[];
  readonly gaps?: readonly string[];
}

/** Installs a package such as pnpm or Bun outside the repository, where commands find it. */
export function installProgram(workspace: Workspace, name: string, npmPackage: string) {
  const argv: Argv = ['npm', 'install', `--prefix=${workspace.layout.packagesFolder}`, npmPackage];
  return workspace.installOrThrow(`Installing ${name}`, '..', argv);
}

/** Tries each likely way. */
export async function fetchPackages(
  workspace: Workspace,
  root: string,
  manager: PackageManager,
): Promise<FetchedPackages> {
  const { request, layout, caches } = workspace;
  const store = manager.name === 'pnpm' ? [`--store-dir=${caches}/pnpm`] : [];
  const attempt = (argv: Argv) =>
    installWithRetries(workspace, root, [...argv, ...store, manager.withoutScripts]);

  const unlocked = manager.locked ? manager.unlocked : await asOfCommit(request, manager);
  const firstWay = () => attempt(manager.locked ?? unlocked);
  const first = await firstWay();
  if (first.exitCode === 0) return { isExact: true };
  const error = installError('Installing the packages', first, layout);
  if (first.ending !== 'exited') throw error;
  if (await installFromOwnRegistry(workspace, root, first, firstWay)) return { isExact: true };

  const gaps = manager.locked && (await changesLock(request, root)) ? [UNTESTED_LOCK] : [];
  // Other versions are no help if a host cannot be reached.
  const folders = memberFolders(request, root);
  const isUnreachable = (await findUnreachable(workspace, first)).length > 0;
  const hasOtherWay = !isUnreachable && (manager.locked || unlocked !== manager.unlocked);
  const last = hasOtherWay ? await attempt(manager.unlocked) : first;
  if (last.exitCode === 0) {
    if (manager.locked) request.log.warn(UNLOCKED_WARNING);
    return { isExact: !manager.locked, gaps };
  }
  const retry = () => attempt(hasOtherWay ? manager.unlocked : unlocked);
  const missingPackages = await installWithoutMissing(workspace, folders, last, retry);
  if (!missingPackages) throw error;
  return { isExact: false, missingPackages, gaps };
}

async function changesLock({ head, base }: InstallRequest, root: string): Promise<boolean> {
  const paths = LOCK_FILES.map((name) => posix.join(root, name));
  return base !== undefined && (await base.digest(paths)) !== (await head.digest(paths));
}

async function installWithRetries(
  workspace: Workspace,
  root: string,
  argv: Argv,
): Promise<CommandResult> {
  const result = await workspace.install(root, argv);
  if (result.exitCode === 0 || argv[0] !== 'npm') return result;
  const dateAt = argv.findIndex((word) => word.startsWith('--before='));
  // A mirror may give the day on which it first had a version, and not the day of its release.
  if (dateAt > 0 && /with a date before|\bENOVERSIONS\b/.test(result.output)) {
    return installWithRetries(workspace, root, ['npm', ...argv.toSpliced(dateAt, 1).slice(1)]);
  }
  const retry = NPM_RETRIES.find(
    ({ error, option }) => error.test(result.output) && !argv.includes(option),
  );
  if (!retry) return result;
  const retried = await installWithRetries(workspace, root, [...argv, retry.option]);
  if (retried.exitCode === 0) {
    workspace.request.log.warn(`npm could install the packages only with \`${retry.option}\`.`);
  }
  return retried;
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

/** The folders of a workspace's packages, with the root's first. */
export function memberFolders({ projects }: InstallRequest, root: string): [string, ...string[]] {
  const members = projects.filter(({ kind, workspace }) => kind === 'node' && workspace === root);
  return [root, ...members.map(({ folder }) => folder)];
}
