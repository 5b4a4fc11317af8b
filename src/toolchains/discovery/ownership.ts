import type { Project, ProjectKind } from '../../core/records/project.js';
import { folderOf, isWithin } from '../../workspace/relative-paths.js';
import { isSharedSetting, kindOfFile } from './kinds.js';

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
    // A workspace's lock file is no business of another language's project beside it.
    return [
      ...members,
      ...owners.filter(({ kind }) => members.every((member) => member.kind === kind)),
    ];
  });
  const ids = new Set(touched.map(({ id }) => id));
  // A set's iterator also visits what is added meanwhile, each id once.
  for (const id of ids) {
    for (const user of projects.filter(({ dependsOn }) => dependsOn.includes(id))) ids.add(user.id);
  }
  return projects.filter(({ id }) => ids.has(id));
}

/** Several only where one folder holds them, and the file's name does not say whose it is. */
function ownersOf(projects: readonly Project[], path: string): Project[] {
  const kind = kindOfFile(path);
  const above = projects.filter(({ folder }) => isWithin(folder, path));
  const accepting = nearest(above.filter((project) => acceptsKind(project, kind)));
  const exact = accepting.filter((project) => project.kind === kind);
  if (exact.length > 0) return exact;
  return accepting.length > 0 ? accepting : nearest(above);
}

function acceptsKind(project: Project, kind: ProjectKind | undefined): boolean {
  return kind === undefined || project.kind === kind || project.kind === 'other';
}

function nearest(projects: readonly Project[]): Project[] {
  const depth = Math.max(...projects.map(({ folder }) => folder.length));
  return projects.filter(({ folder }) => folder.length === depth);
}

/** Whether the path is a manifest, lock file or setting between the workspace and its member. */
function inheritsSetting({ kind, folder, workspace }: Project, path: string): boolean {
  if (workspace === undefined || !isWithin(workspace, path)) return false;
  const place = folderOf(path);
  return (place === workspace || isWithin(place, folder)) && isSharedSetting(kind, path);
}
