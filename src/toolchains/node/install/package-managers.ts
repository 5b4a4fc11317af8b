import semver from 'semver';
import { pathsIn } from '../../../core/paths/relative-paths.js';
import type { Recipe } from '../../../core/records/recipe.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import type { Argv, Variables } from '../../../workspace/workspace.js';
import { type PackageJson, readManifest, readPnpmWorkspace } from '../manifest.js';

type ManagerName = keyof typeof MARKER_FILES;

export interface PackageManager {
  readonly name: ManagerName;
  /** The npm package that provides the manager. Absent for npm, which comes with Node. */
  readonly package?: string;
  /** The versions of Node that it starts on. */
  readonly nodeRange?: string;
  /** The command that installs exactly what the lock file says, if there is a lock file. */
  readonly locked?: Argv;
  readonly unlocked: Argv;
  /** The install option that keeps every install script from running. */
  readonly withoutScripts: string;
  readonly variables?: Variables;
  /** Whether it would run the install scripts of this dependency. By default, it would. */
  builds?(dependency: string): boolean;
}

interface ManagerClues extends Pick<InstallRequest, 'head' | 'recipe'> {
  readonly folder: string;
  readonly files: readonly string[];
  readonly manifest: PackageJson;
  /** The exact version that the manifest names. */
  readonly version?: string;
}

/** If a folder has the files of several managers, and nothing names one, the first is used. */
const MARKER_FILES = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
};
const MANAGERS = { pnpm: describePnpm, npm: describeNpm, yarn: describeYarn, bun: describeBun };
const NAMES = Object.keys(MARKER_FILES) as ManagerName[];

/** The major version of pnpm that writes each version of the lock file. */
const PNPM_FOR_LOCK: Record<string, string> = { 5: '7', 6: '8' };
const NODE_FOR_PNPM: Record<string, string> = { 8: '>=16.14', 9: '>=18.12', 10: '>=18.12' };
const NEWEST_PNPM = '10';
/** These versions lock in /tmp, which the sandbox forbids. 12.8.2 can lock elsewhere. */
const PNPM_THAT_NEEDS_TMP = /^12\.([67]\.\d+|8\.[01])$/;
const NEWEST_YARN = '4';
/** In earlier versions, `bun run` lists every folder above the project, which the sandbox forbids. */
const OLDEST_BUN = '1.4';

/** Chooses the package manager that the manifest names, or else by the lock file and by CI. */
export async function chooseManager(
  { head, recipe }: Pick<InstallRequest, 'head' | 'recipe'>,
  folder: string,
): Promise<PackageManager> {
  const files = pathsIn(folder, await head.paths());
  const manifest = await readManifest(head, folder);
  const [engine] = manifest.devEngines?.packageManager ?? [];
  const [named, pinned] = manifest.packageManager?.split('@') ?? [engine?.name, engine?.version];
  const marked = NAMES.filter((name) => MARKER_FILES[name].some((file) => files.includes(file)));
  const inCi = recipe.installCommands.flatMap(({ words }) =>
    marked.filter((it) => it === words[0]),
  );
  const name = NAMES.find((each) => each === named) ?? inCi[0] ?? marked[0] ?? 'npm';
  // Only a version number is accepted, because npm would treat anything else as a URL or path.
  const version = semver.valid(pinned ?? manifest.volta[name]) ?? undefined;
  return MANAGERS[name]({ head, recipe, folder, files, manifest, version });
}

/** The makers' npm package has every version of Bun, and conda-forge has few. */
export function bunPackage({ versions }: Recipe, pinned?: string): string {
  const ranges = versions.filter(({ tool }) => tool === 'bun');
  const asked = ranges.find(({ isRequired }) => !isRequired) ?? ranges[0];
  const range = pinned ?? semver.validRange(asked?.range ?? '1') ?? '1';
  return `bun@${semver.intersects(range, `>=${OLDEST_BUN}`) ? range : OLDEST_BUN}`;
}

function describeNpm({ files, recipe }: ManagerClues): PackageManager {
  const inCi = recipe.installCommands.flatMap(({ words }) => (words[0] === 'npm' ? words : []));
  const options = ['--legacy-peer-deps', '--force'].filter((option) => inCi.includes(option));
  const hasLock = MARKER_FILES.npm.some((file) => files.includes(file));
  return {
    name: 'npm',
    locked: hasLock ? ['npm', 'ci', ...options] : undefined,
    unlocked: ['npm', 'install', ...options],
    withoutScripts: '--ignore-scripts',
  };
}

async function describePnpm(clues: ManagerClues): Promise<PackageManager> {
  const { head, folder, manifest } = clues;
  const lock = await readSnapshotText(head, folder, 'pnpm-lock.yaml');
  const usual = PNPM_FOR_LOCK[/^lockfileVersion: '?(\d+)/m.exec(lock)?.[1] ?? ''] ?? NEWEST_PNPM;
  const limit = manifest.devEngines?.packageManager[0]?.version ?? manifest.engines.pnpm;
  const version = clues.version?.replace(PNPM_THAT_NEEDS_TMP, '12.8.2') ?? within(usual, limit);
  const major = semver.minVersion(version)?.major ?? 0;
  const settings = { ...manifest.pnpm, ...(await readPnpmWorkspace(head, folder)) };
  // From version 10, pnpm builds only the dependencies that the project lists.
  const buildsAll = settings.dangerouslyAllowAllBuilds ?? major < 10;
  const listed = [
    ...(settings.onlyBuiltDependencies ?? []),
    ...Object.entries(settings.allowBuilds ?? {}).flatMap(([name, is]) => (is ? name : [])),
  ].map((name) => name.replace(/(?<=.)@.*/, ''));
  const lenient = ['strict-peer-dependencies', 'engine-strict', 'strict-dep-builds'];
  const install: Argv = ['pnpm', 'install', ...lenient.map((name) => `--config.${name}=false`)];
  return {
    name: 'pnpm',
    package: `pnpm@${version}`,
    nodeRange: major > 10 ? '>=22.13' : NODE_FOR_PNPM[major],
    locked: lock ? [...install, '--frozen-lockfile'] : undefined,
    unlocked: [...install, '--no-frozen-lockfile'],
    withoutScripts: '--ignore-scripts',
    builds: (name) =>
      listed.includes(name) ||
      (settings.neverBuiltDependencies?.every((never) => never !== name) ?? buildsAll),
  };
}

/** The major version if the limit allows its newest releases, and otherwise the limit. */
function within(major: string, limit = '*'): string {
  const range = semver.validRange(limit) ?? '*';
  return semver.satisfies(`${major}.999.0`, range) ? major : range;
}

async function describeYarn({ head, folder, version }: ManagerClues): Promise<PackageManager> {
  const lock = await readSnapshotText(head, folder, 'yarn.lock');
  if (version ? version.startsWith('1.') : !lock.includes('__metadata:')) {
    return {
      name: 'yarn',
      package: `yarn@${version ?? 1}`,
      locked: lock ? ['yarn', 'install', '--frozen-lockfile'] : undefined,
      unlocked: ['yarn', 'install', '--non-interactive'],
      withoutScripts: '--ignore-scripts',
      // Later versions refuse a variable that they do not know.
      variables: { YARN_IGNORE_ENGINES: 'true' },
    };
  }
  const settings = await readSnapshotText(head, folder, '.yarnrc.yml');
  return {
    name: 'yarn',
    package: `@yarnpkg/cli-dist@${version ?? NEWEST_YARN}`,
    nodeRange: /^[23]\./.test(version ?? '') ? undefined : '>=18.12',
    locked: lock ? ['yarn', 'install', '--immutable'] : undefined,
    unlocked: ['yarn', 'install', '--no-immutable'],
    withoutScripts: version?.startsWith('2.') ? '--skip-builds' : '--mode=skip-build',
    // The lock file lists the exceptions, under `dependenciesMeta`.
    builds: () => !/^enableScripts: *false/m.test(settings) || lock.includes('built: true'),
  };
}

function describeBun({ files, recipe, manifest, version }: ManagerClues): PackageManager {
  const hasLock = MARKER_FILES.bun.some((file) => files.includes(file));
  return {
    name: 'bun',
    package: bunPackage(recipe, version),
    locked: hasLock ? ['bun', 'install', '--frozen-lockfile'] : undefined,
    unlocked: ['bun', 'install'],
    withoutScripts: '--ignore-scripts',
    builds: (name) => manifest.trustedDependencies?.includes(name) ?? true,
  };
}
