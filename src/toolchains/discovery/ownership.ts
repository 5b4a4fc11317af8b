import { posix } from 'node:path';
import { isNativeSource } from '../../core/paths/file-roles.js';
import { folderOf, isWithin } from '../../core/paths/relative-paths.js';
import type { Project, ProjectKind } from '../../core/records/project.js';
import { LANGUAGE_TOOLCHAINS, languageToolchainOf } from '../table.js';

/**
 * The nearest project above the file, of the file's own language. A file of no project's language,
 * such as a template, belongs to the nearest of any kind.
 */
export function ownerOf(projects: readonly Project[], path: string): Project | undefined {
  return ownersOf(projects, path)[0];
}

/** The projects that own a touched path or share its workspace, and all that depend on those. */
export function affectedProjects(
  projects: readonly Project[],
  touchedPaths: readonly string[],
): Project[] {
  const touched = touchedPaths.flatMap((path) => {
    const members = projects.filter((project) => inheritsSetting(project, path));
    const owners = ownersOf(projects, path);
    // A workspace's lock file does not affect another language's project in the same folder.
    return [
      ...members,
      ...hostsOf(projects, path),
      ...owners.filter(({ kind }) => members.every((member) => member.kind === kind)),
    ];
  });
  const ids = new Set(touched.map(({ id }) => id));
  // The loop also visits each id that it adds, once.
  for (const id of ids) {
    for (const user of projects.filter(({ dependsOn }) => dependsOn.includes(id))) ids.add(user.id);
  }
  return projects.filter(({ id }) => ids.has(id));
}

/** A file has several owners only if they share a folder and its name does not decide. */
function ownersOf(projects: readonly Project[], path: string): Project[] {
  const name = posix.basename(path);
  const kinds = LANGUAGE_TOOLCHAINS.filter(
    (it) => it.isSource(path) || it.isSharedSetting(name),
  ).map(({ kind }) => kind);
  const above = projects.filter(({ folder }) => isWithin(folder, path));
  const accepting = nearest(above.filter((project) => acceptsKinds(project, kinds)));
  const exact = accepting.filter((project) => kinds.includes(project.kind));
  if (exact.length > 0) return exact;
  return accepting.length > 0 ? accepting : nearest(above);
}

function acceptsKinds({ kind }: Project, kinds: readonly ProjectKind[]): boolean {
  return kinds.length === 0 || kinds.includes(kind) || kind === 'other';
}

/** The nearest projects of other kinds, whose install may compile a native module from the file. */
function hostsOf(projects: readonly Project[], path: string): Project[] {
  const owner = isNativeSource(path) ? ownerOf(projects, path) : undefined;
  if (!owner || !languageToolchainOf(owner.kind)?.canBeEmbedded) return [];
  const others = projects.filter(({ kind }) => kind !== owner.kind);
  return nearest(others.filter(({ folder }) => isWithin(folder, path)));
}

function nearest(projects: readonly Project[]): Project[] {
  const depth = Math.max(...projects.map(({ folder }) => folder.length));
  return projects.filter(({ folder }) => folder.length === depth);
}

/** Whether the path is a manifest, lock file or setting between the workspace and its member. */
function inheritsSetting({ kind, folder, workspace }: Project, path: string): boolean {
  if (workspace === undefined || !isWithin(workspace, path)) return false;
  const isAbove = folderOf(path) === workspace || isWithin(folderOf(path), folder);
  return isAbove && Boolean(languageToolchainOf(kind)?.isSharedSetting(posix.basename(path)));
}
