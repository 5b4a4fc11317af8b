import { isBelow } from '../../core/paths/relative-paths.js';
import type { Project } from '../../core/records/project.js';

/** The projects that this one uses, directly or not, in dependency order. */
function dependenciesOf(project: Project, all: readonly Project[]): Project[] {
  const seen = new Set([project.id]);

  function visit({ dependsOn }: Project): Project[] {
    return dependsOn.flatMap((id) => {
      const used = all.find((other) => other.id === id);
      if (!used || seen.has(id)) return [];
      seen.add(id);
      return [...visit(used), used];
    });
  }

  return visit(project);
}

/** The folders of the project's dependencies and nested parts, without its own. */
export function foldersUsedBy(project: Project, all: readonly Project[]): string[] {
  const used = dependenciesOf(project, all).flatMap(({ folder, parts = [] }) => [...parts, folder]);
  return [...used, ...(project.parts ?? [])];
}

/** The subfolders that hold other projects of the same kind, whose tests are not this project's. */
export function nestedProjectFolders({ folder, kind }: Project, all: readonly Project[]): string[] {
  return all
    .filter((other) => other.kind === kind && isBelow(folder, other.folder))
    .map((other) => other.folder);
}
