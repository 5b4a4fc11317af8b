import { isWithin } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { DeclaredProject, Project } from '../../core/records/project.js';
import { LANGUAGE_TOOLCHAINS } from '../table.js';
import { isStandaloneProject, type ProjectCandidate } from './candidate.js';
import {
  coversNestedProject,
  type ProjectDeclaration,
  resolveDeclaration,
  settingsOf,
} from './declared-projects.js';

/**
 * The repository's projects, by folder. A top-level `setup-command`, `test-command` or
 * `test-report` is declared for the path `''`. It reads files, and runs nothing.
 */
export async function findProjects(
  head: Snapshot,
  declared: readonly DeclaredProject[],
): Promise<Project[]> {
  const paths = await head.paths();
  const found = (await Promise.all(LANGUAGE_TOOLCHAINS.map((it) => it.findProjects(head)))).flat();
  const declarations = declared
    .map((each) => resolveDeclaration(each, found, paths))
    // The configuration comes from the base, and the change may have removed the folder.
    .filter(({ folder }) => paths.some((path) => isWithin(folder, path)));

  const candidates = new Map(found.map((candidate) => [idOf(candidate), candidate]));
  for (const { kind, folder } of declarations) {
    const id = idOf({ kind, folder });
    candidates.set(id, candidates.get(id) ?? { kind, folder, uses: [] });
  }

  const configured = declarations.flatMap((each) => candidates.get(idOf(each)) ?? []);
  const isReplaced = ({ kind, folder }: ProjectCandidate) =>
    configured.some((it) => it.alternativeTo === kind && isWithin(it.folder, folder));
  const standalone = found.filter((it) => isStandaloneProject(it) && !isReplaced(it));
  const chosen = new Set([...declarations, ...standalone].map(idOf));
  // The loop also visits each id that it adds, once.
  for (const id of chosen) for (const used of idsUsedBy(candidates.get(id))) chosen.add(used);

  const kept = [...candidates.values()].filter((candidate) => chosen.has(idOf(candidate)));
  const hosts = new Map(
    kept.map((each) => [idOf(each), idOf(containingProjectOf(each, declarations))]),
  );
  return kept
    .filter((candidate) => hosts.get(idOf(candidate)) === idOf(candidate))
    .map((candidate) => {
      const id = idOf(candidate);
      const parts = kept.filter((part) => hosts.get(idOf(part)) === id);
      const used = parts.flatMap(idsUsedBy).flatMap((other) => hosts.get(other) ?? []);
      const { folder, kind, workspace } = candidate;
      const inner = parts.filter((part) => part.kind === kind && part.folder !== folder);
      return {
        id,
        folder,
        kind,
        dependsOn: [...new Set(used)].filter((other) => other !== id).sort(),
        ...(workspace !== undefined && { workspace }),
        ...(inner.length > 0 && { parts: inner.map((part) => part.folder) }),
        settings: settingsOf(candidate, declarations),
      };
    })
    .sort((a, b) => Number(a.folder > b.folder) - Number(a.folder < b.folder));
}

function idOf({ kind, folder }: Pick<ProjectCandidate, 'kind' | 'folder'>): string {
  return `${kind}:${folder}`;
}

function idsUsedBy(candidate: ProjectCandidate | undefined): string[] {
  return candidate?.uses.map((folder) => idOf({ kind: candidate.kind, folder })) ?? [];
}

/** The nearest declared project whose commands cover the candidate, or the one with its tests. */
function containingProjectOf(
  candidate: ProjectCandidate,
  declarations: readonly ProjectDeclaration[],
) {
  if (declarations.some(({ folder }) => folder === candidate.folder)) return candidate;
  const hosts = declarations.filter((declaration) => coversNestedProject(declaration, candidate));
  const [nearest] = hosts.toSorted((a, b) => b.folder.length - a.folder.length);
  return nearest ?? { kind: candidate.kind, folder: candidate.testedFrom ?? candidate.folder };
}
