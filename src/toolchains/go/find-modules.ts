import { foldersContaining, foldersUpFrom, resolveIn } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import type { ProjectCandidate } from '../discovery/candidate.js';
import { isGoSource, parseDirectives, readModulePath } from './go-mod.js';

export async function findGoModules(head: Snapshot): Promise<ProjectCandidate[]> {
  const paths = await head.paths();
  const workspaces = foldersContaining('go.work', paths);
  const modules = foldersContaining('go.mod', paths);
  const importers = await findImporters(head, workspaces.length > 0 ? modules : []);
  const candidates: ProjectCandidate[] = [];
  for (const folder of modules) {
    const text = await readSnapshotText(head, folder, 'go.mod');
    const root = foldersUpFrom(folder).find((above) => workspaces.includes(above));
    const members = root === undefined ? [] : await readMembers(head, root);
    const isMember = members.includes(folder);
    const siblings = isMember ? members.filter((member) => importers.get(member)?.has(folder)) : [];
    // A module that is only required comes from the proxy, even if its source lies here.
    const replaced = parseDirectives(text, 'replace').flatMap((words) => {
      const target = words.at(-1) ?? '';
      return target.startsWith('.') ? (resolveIn(folder, target) ?? []) : [];
    });
    const workspace = isMember ? root : undefined;
    candidates.push({ kind: 'go', folder, workspace, uses: [...replaced, ...siblings] });
  }
  return candidates;
}

async function readMembers(head: Snapshot, root: string): Promise<string[]> {
  const uses = parseDirectives(await readSnapshotText(head, root, 'go.work'), 'use');
  return uses.flatMap(([path = '']) => resolveIn(root, path) ?? []);
}

/** Maps each module to those that mention it. In a workspace, an import needs no `require`. */
async function findImporters(head: Snapshot, modules: readonly string[]) {
  const moduleOf = (file: string) => foldersUpFrom(file).find((above) => modules.includes(above));
  const importers = new Map<string, Set<string | undefined>>();
  for (const folder of modules) {
    const path = await readModulePath(head, folder);
    const files = path ? await head.search(path) : [];
    importers.set(folder, new Set(files.filter(isGoSource).map(moduleOf)));
  }
  return importers;
}
