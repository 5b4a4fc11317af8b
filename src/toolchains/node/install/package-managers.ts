import type { Snapshot } from '../../../core/records/change.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import { pathsIn } from '../../../workspace/relative-paths.js';
import type { Argv } from '../../../workspace/workspace.js';
import { readManifest } from '../manifest.js';

export interface PackageManager {
  readonly name: 'npm' | 'pnpm' | 'yarn';
  /** The npm package that provides the manager. Absent for npm, which comes with Node. */
  readonly package?: string;
  /** The command that installs exactly what the lock file says, if there is a lock file. */
  readonly locked?: Argv;
  readonly unlocked: Argv;
}

/** The major version of pnpm that writes each version of the lock file. */
const PNPM_FOR_LOCK: Record<string, string> = { 5: '7', 6: '8' };
const NEWEST_PNPM = '10';
/** These versions lock in /tmp, which the sandbox forbids. 12.8.2 can lock elsewhere. */
const PNPM_THAT_NEEDS_TMP = /^12\.([67]\.\d+|8\.[01])$/;
const NEWEST_YARN = '4';

/** Chooses the package manager by the `packageManager` field, or else by the lock file. */
export async function chooseManager(
  head: Snapshot,
  folder: string,
  caches: string,
): Promise<PackageManager> {
  const files = pathsIn(folder, await head.paths());
  const { packageManager = '' } = await readManifest(head, folder);
  // Only a version number is accepted, because npm would treat anything else as a URL or path.
  const [, named, version] =
    /^(npm|pnpm|yarn)@(\d+\.\d+\.\d+(?:-[\w.]+)?)/.exec(packageManager) ?? [];
  const uses = (name: string, ...marks: string[]) =>
    named ? named === name : marks.some((mark) => files.includes(mark));

  if (uses('pnpm', 'pnpm-lock.yaml', 'pnpm-workspace.yaml')) {
    const lock = await readSnapshotText(head, folder, 'pnpm-lock.yaml');
    const format = /^lockfileVersion: '?(\d+)/m.exec(lock)?.[1] ?? '';
    const install: Argv = ['pnpm', 'install', `--store-dir=${caches}/pnpm`];
    return {
      name: 'pnpm',
      package: `pnpm@${version?.replace(PNPM_THAT_NEEDS_TMP, '12.8.2') ?? PNPM_FOR_LOCK[format] ?? NEWEST_PNPM}`,
      locked: lock ? [...install, '--frozen-lockfile'] : undefined,
      unlocked: [...install, '--no-frozen-lockfile'],
    };
  }

  const hasNpmLock = files.includes('package-lock.json') || files.includes('npm-shrinkwrap.json');
  if (uses('yarn', 'yarn.lock') && (named || !hasNpmLock)) {
    return chooseYarn(await readSnapshotText(head, folder, 'yarn.lock'), version);
  }
  return {
    name: 'npm',
    locked: hasNpmLock ? ['npm', 'ci'] : undefined,
    unlocked: ['npm', 'install'],
  };
}

function chooseYarn(lock: string, version: string | undefined): PackageManager {
  const isClassic = version ? version.startsWith('1.') : !lock.includes('__metadata:');
  const [frozen, free] = isClassic
    ? ['--frozen-lockfile', '--non-interactive']
    : ['--immutable', '--no-immutable'];
  return {
    name: 'yarn',
    package: isClassic ? `yarn@${version ?? 1}` : `@yarnpkg/cli-dist@${version ?? NEWEST_YARN}`,
    locked: lock ? ['yarn', 'install', frozen] : undefined,
    unlocked: ['yarn', 'install', free],
  };
}
