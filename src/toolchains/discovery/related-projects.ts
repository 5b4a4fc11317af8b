import type { Project } from '../../core/records/project.js';
import { isBelow } from '../../workspace/relative-paths.js';

/** All that a project uses, directly or not. Each comes after those that it uses itself. */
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

/** The folders of all the repository's packages that it is made of or uses, but for its own. */
export function foldersUsedBy(project: Project, all: readonly Project[]): string[] {
  const used = dependenciesOf(project, all).flatMap(({ folder, parts = [] }) => [...parts, folder]);
  return [...used, ...(project.parts ?? [])];
}

/** The folders below it that hold other projects of its kind, whose tests are not its own. */
export function nestedProjectFolders({ folder, kind }: Project, all: readonly Project[]): string[] {
  return all
    .filter((other) => other.kind === kind && isBelow(folder, other.folder))
    .map((other) => other.folder);
}
