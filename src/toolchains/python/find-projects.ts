import { groupBy } from '../../core/group-by.js';
import { isPython } from '../../core/paths/file-roles.js';
import {
  folderOf,
  foldersUpFrom,
  isBelow,
  isWithin,
  pathsIn,
  relativePath,
} from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import {
  isAuxiliaryFolder,
  isStandaloneProject,
  matchesMembers,
  type ProjectCandidate,
} from '../discovery/candidate.js';
import { folderMarkedBy, isPythonManifest } from './manifests/manifest-names.js';
import { type PythonMetadata, readMetadata } from './manifests/project-metadata.js';

interface PythonFolder extends PythonMetadata {
  readonly folder: string;
  readonly workspace?: string;
}

const TEST = /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/;

export function isPythonTest(path: string): boolean {
  return TEST.test(path);
}

/** The root needs no manifest: it has whatever Python belongs to no project below it. */
export async function findPythonProjects(head: Snapshot): Promise<ProjectCandidate[]> {
  const paths = await head.paths();
  const sources = paths.filter(isPython);
  if (sources.length === 0) return [];
  const manifests = paths.filter((path) => isPythonManifest(path, 'marks-project'));
  const marked = new Set(manifests.map(folderMarkedBy));
  const all = await readFolders(head, new Set(['', ...marked]), paths);
  const folders = all.filter((each) => isSeparateProject(each, all, marked, sources));

  const standalone = folders.filter(isStandaloneProject);
  const owners = new Set(['', ...standalone.map(({ folder }) => folder)]);
  const owned = groupBy(sources, (path) => foldersUpFrom(path).find((up) => owners.has(up)) ?? '');
  const hasTests = (folder: string) => owned.get(folder)?.some(isPythonTest) ?? false;

  return folders.map((own) => {
    const { folder, workspace } = own;
    const inner = standalone.filter((other) => isBelow(folder, other.folder));
    // Tests at a workspace's root can import any member without asking for it.
    const tested = inner.filter((other) => hasTests(folder) && other.workspace === folder);
    const required = folders.filter((other) => requires(own, other, standalone));
    const code = (owned.get(folder) ?? []).filter((path) => !isAuxiliaryFolder(folderOf(path)));
    return {
      kind: 'python',
      lacksManifest: !marked.has(folder),
      folder,
      workspace,
      uses: [...required, ...tested].map((other) => other.folder),
      testedFrom:
        hasTests(folder) || !own.describesProject
          ? undefined
          : foldersUpFrom(folder).find(hasTests),
      hasNothingToTest: inner.length > 0 && code.length === 0 && !hasTests(folder),
    };
  });
}

async function readFolders(head: Snapshot, folders: Set<string>, paths: readonly string[]) {
  const read: PythonFolder[] = [];
  for (const folder of folders) {
    read.push({ folder, ...(await readMetadata(head, folder, pathsIn(folder, paths))) });
  }
  return read.map((each) => {
    const root = read.findLast(
      ({ folder, members }) =>
        members.length > 0 &&
        isBelow(folder, each.folder) &&
        matchesMembers(members)(relativePath(folder, each.folder)),
    );
    return { ...each, workspace: root?.folder };
  });
}

/** A list of requirements alone is often that of one tool or deployment of the project above. */
function isSeparateProject(
  { folder, describesProject }: PythonFolder,
  all: readonly PythonFolder[],
  marked: ReadonlySet<string>,
  sources: readonly string[],
): boolean {
  if (folder === '') return true;
  const own = sources.filter((path) => isWithin(folder, path));
  if (own.length === 0) return false;
  if (describesProject) return true;

  const above = all.filter((other) => isBelow(other.folder, folder));
  if (own.some(isPythonTest)) return !above.some((other) => other.describesProject);
  const isLoose = (path: string) =>
    !foldersUpFrom(path).some((up) => marked.has(up) && !isAuxiliaryFolder(up));
  const hasLooseTests = sources.filter(isPythonTest).some(isLoose);
  return !hasLooseTests && !above.some((other) => marked.has(other.folder));
}

/** A fixture that borrows a package's name is not what a requirement of that name means. */
function requires(
  own: PythonFolder,
  other: PythonFolder,
  standalone: readonly PythonFolder[],
): boolean {
  if (own.requiredFolders.includes(other.folder)) return true;
  const isNamed = other.name !== undefined && own.requires.includes(other.name);
  return isNamed && (standalone.includes(other) || other.workspace !== undefined);
}
