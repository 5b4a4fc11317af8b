import { parse } from 'smol-toml';
import { z } from 'zod';
import {
  foldersContaining,
  isBelow,
  relativePath,
  resolveIn,
} from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { matchesMembers } from '../discovery/candidate.js';

export const RUST_TEST = /^[ \t]*#\[(\w+::)?(rs)?test\b/m;

/** Crates that make a library an extension module, which links only inside its host. */
const BINDINGS = /^(pyo3|cpython|napi|neon|magnus|rustler)$/;

// A value of another type, such as `{ workspace = true }`, counts as absent.
const text = z.string().optional().catch(undefined);
const texts = z.array(z.string()).catch([]);
const dependencies = z.record(z.string(), z.object({ path: text }).catch({})).catch({});
const dependencySets = {
  dependencies,
  'dev-dependencies': dependencies,
  'build-dependencies': dependencies,
};
const packageSchema = z.object({
  name: text,
  edition: text,
  'rust-version': text,
  workspace: text,
});
const manifestSchema = z.object({
  ...dependencySets,
  package: packageSchema.optional().catch(undefined),
  lib: z.object({ name: text, 'crate-type': texts }).optional().catch(undefined),
  target: z.record(z.string(), z.object(dependencySets)).catch({}),
  patch: z.record(z.string(), dependencies).catch({}),
  workspace: z
    .object({ members: texts, exclude: texts, dependencies, package: packageSchema.catch({}) })
    .optional()
    .catch(undefined),
});

export interface CargoManifest extends z.output<typeof manifestSchema> {
  readonly folder: string;
}

export function isRustSource(path: string): boolean {
  return path.endsWith('.rs');
}

export async function readManifests(head: Snapshot): Promise<CargoManifest[]> {
  const manifests: CargoManifest[] = [];
  for (const folder of foldersContaining('Cargo.toml', await head.paths())) {
    const table = parseLeniently(await readSnapshotText(head, folder, 'Cargo.toml'));
    manifests.push({ ...manifestSchema.parse(table), folder });
  }
  return manifests;
}

/** A file that is not TOML reads as an empty one, and Cargo reports it. */
export function parseLeniently(toml: string): Record<string, unknown> {
  try {
    return parse(toml, { integersAsBigInt: 'asNeeded' });
  } catch {
    return {};
  }
}

/** The root and the crates that it lists, and those below it that they depend on by path. */
export function membersOf(root: CargoManifest, all: readonly CargoManifest[]): CargoManifest[] {
  if (!root.workspace) return [root];
  const isListed = matchesMembers(root.workspace.members);
  const excluded = root.workspace.exclude.flatMap((path) => resolveIn(root.folder, path) ?? []);
  const others = all.filter(
    ({ folder, workspace }) =>
      !workspace && !excluded.some((path) => path === folder || isBelow(path, folder)),
  );
  const members = new Set([
    root,
    ...others.filter(({ folder }) => isListed(relativePath(root.folder, folder))),
  ]);
  // The loop also visits each member that it adds, once.
  for (const member of members) {
    const used = foldersUsedByCrate(member).filter((folder) => isBelow(root.folder, folder));
    for (const other of others.filter(({ folder }) => used.includes(folder))) members.add(other);
  }
  return [...members];
}

/** The members of the workspace, or the one crate, in this folder. */
export async function readMembers(head: Snapshot, folder: string): Promise<CargoManifest[]> {
  const all = await readManifests(head);
  const root = all.find((manifest) => manifest.folder === folder);
  return root ? membersOf(root, all) : [];
}

export function foldersUsedByCrate(manifest: CargoManifest): string[] {
  const { folder, target, patch, workspace } = manifest;
  const sets = [manifest, ...Object.values(target)].flatMap((owner) => [
    owner.dependencies,
    owner['dev-dependencies'],
    owner['build-dependencies'],
  ]);
  return [...sets, ...Object.values(patch), workspace?.dependencies ?? {}]
    .flatMap((set) => Object.values(set))
    .flatMap(({ path }) => (path === undefined ? [] : (resolveIn(folder, path) ?? [])));
}

/** Whether the crate is a native module of Python, Node.js or the like, and tested from there. */
export function isExtensionModule({ lib, dependencies }: CargoManifest): boolean {
  const isShared = lib?.['crate-type'].includes('cdylib') ?? false;
  return isShared && Object.keys(dependencies).some((name) => BINDINGS.test(name));
}

const versions = z
  .record(
    z.string(),
    z.union([z.string(), z.object({ version: text }).transform((it) => it.version)]),
  )
  .catch({});

export function listDependencies(file: SourceFile): [name: string, version: string][] {
  if (!/(^|\/)Cargo\.toml$/.test(file.path)) return [];
  const table = parseLeniently(file.text);
  const shared = z.looseObject({}).catch({}).parse(table.workspace).dependencies;
  return [...Object.keys(dependencySets).map((name) => table[name]), shared]
    .flatMap((set) => Object.entries(versions.parse(set)))
    .map(([name, version = '']) => [name, version]);
}
