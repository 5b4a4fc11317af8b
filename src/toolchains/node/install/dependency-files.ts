import { posix } from 'node:path';
import {
  foldersContaining,
  foldersUpFrom,
  isWithin,
  pathsIn,
  relativePath,
  resolveIn,
} from '../../../core/paths/relative-paths.js';
import type { Snapshot } from '../../../core/records/change.js';
import { parseJson } from '../../../core/text/json.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import { matchesMembers } from '../../discovery/candidate.js';
import { parseManifest, readManifest, readPnpmWorkspace } from '../manifest.js';

export const LOCK_FILES = [
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
];
const SETTINGS =
  /^(\.npmrc|\.yarnrc(\.yml)?|\.?pnpmfile\.[cm]?js|pnpm-workspace\.yaml|\.?bunfig\.toml|\.yarn\/.+)$/;
const PATCH = /\.(patch|diff)$/;
const DEPENDENCY_FIELD = /dependencies$|^(overrides|resolutions|pnpm)$/i;
/** A value that is a path, with any protocol before it. */
const LOCAL_PATH = /:\s*["']?(?:(file|exec|link|portal):|(workspace:)?(?=\.\.?[/"']))([^"'\s]+)/g;
/** With these, pnpm copies a workspace's members into `node_modules`. */
const INJECTED = /"injected":\s*true|inject-?workspace-?packages\s*[:=]\s*true/i;

export interface DependencyFiles {
  /** Every file that a package manager reads when it runs no scripts. */
  readonly paths: readonly string[];
  /** The programs of linked packages, which it makes executable where they are. */
  readonly programs: readonly string[];
}

export async function listDependencyFiles(
  snapshot: Snapshot,
  root: string,
): Promise<DependencyFiles> {
  const submodules = (await snapshot.submodules()).map(({ path }) => path);
  const all = [...(await snapshot.paths()), ...submodules].filter(
    (path) => !/(^|\/)node_modules\//.test(path),
  );
  const settings = foldersUpFrom(root).flatMap((folder) =>
    pathsIn(folder, all)
      .filter((name) => SETTINGS.test(name))
      .map((name) => posix.join(folder, name)),
  );
  const own = all.filter((path) => {
    const name = posix.basename(path);
    const isRead = name === 'package.json' || LOCK_FILES.includes(name) || PATCH.test(name);
    return isWithin(root, path) && (isRead || submodules.includes(path));
  });

  const { linked, copied, programs } = await findLocalPackages(snapshot, root, all);
  const paths = [
    ...settings,
    ...own,
    ...programs,
    ...linked.map((folder) => posix.join(folder, 'package.json')),
    ...all.filter((path) => copied.some((folder) => isWithin(folder, path))),
  ];
  return { paths, programs: programs.filter((path) => all.includes(path)) };
}

/** Of a linked package only the manifest and the programs matter, and of a copied one every file. */
async function findLocalPackages(snapshot: Snapshot, root: string, all: readonly string[]) {
  const [manifest, pnpm, yaml, npmrc] = await Promise.all([
    readManifest(snapshot, root),
    readPnpmWorkspace(snapshot, root),
    readSnapshotText(snapshot, root, 'pnpm-workspace.yaml'),
    readSnapshotText(snapshot, root, '.npmrc'),
  ]);
  const isMember = matchesMembers([...manifest.workspaces, ...(pnpm.packages ?? [])]);
  const members = foldersContaining('package.json', all).filter(
    (folder) => isWithin(root, folder) && isMember(relativePath(root, folder)),
  );
  const linked = new Set([root, ...members]);
  const copied: string[] = [];
  const programs: string[] = [];
  // A workspace's members may depend on its root.
  let isRootLinked = members.length > 0;

  // The loop also visits the packages that it adds, each once.
  for (const folder of linked) {
    const text = await readSnapshotText(snapshot, folder, 'package.json');
    const declared = dependencyFieldsOf(text) + (folder === root ? yaml : '');
    if (INJECTED.test(text + yaml + npmrc)) copied.push(root);
    for (const { target, isCopied } of findLocalPaths(declared, folder)) {
      linked.add(target);
      isRootLinked ||= target === root;
      if (isCopied) copied.push(target);
    }
    if (folder !== root || isRootLinked) programs.push(...programsOf(text, folder));
  }
  return { linked: [...linked], copied, programs };
}

function findLocalPaths(declared: string, folder: string) {
  return [...declared.matchAll(LOCAL_PATH)].flatMap(([, protocol = 'file', isWorkspace, path]) => {
    const target = resolveIn(folder, path ?? '');
    const isCopied = !isWorkspace && ['file', 'exec'].includes(protocol);
    return target === undefined ? [] : [{ target, isCopied }];
  });
}

function programsOf(manifest: string, folder: string): string[] {
  const { bin = {} } = parseManifest(manifest);
  const files = typeof bin === 'string' ? [bin] : Object.values(bin);
  return files.flatMap((file) => resolveIn(folder, file) ?? []);
}

function dependencyFieldsOf(manifest: string): string {
  const fields = Object.entries(parseJson(manifest.trim()) ?? {});
  return JSON.stringify(fields.filter(([name]) => DEPENDENCY_FIELD.test(name)));
}
