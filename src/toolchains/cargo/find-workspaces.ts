import { posix } from 'node:path';
import { folderOf, foldersUpFrom } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { ProjectCandidate } from '../discovery/candidate.js';
import {
  type CargoManifest,
  foldersUsedByCrate,
  isExtensionModule,
  isRustSource,
  membersOf,
  readManifests,
} from './manifests.js';

const HOST_MANIFEST = /(^|\/)(pyproject\.toml|setup\.py|package\.json)$/;

/** A workspace is one project, since Cargo chooses its crates' features for all of them together. */
export async function findCargoWorkspaces(head: Snapshot): Promise<ProjectCandidate[]> {
  const manifests = await readManifests(head);
  if (manifests.length === 0) return [];
  const rootOf = new Map(manifests.map(({ folder }) => [folder, folder]));
  for (const root of manifests) {
    for (const { folder } of membersOf(root, manifests).slice(1)) rootOf.set(folder, root.folder);
  }
  const paths = await head.paths();
  const hosts = new Set(paths.filter((path) => HOST_MANIFEST.test(path)).map(folderOf));
  const crateOf = (path: string) => foldersUpFrom(path).find((above) => rootOf.has(above));
  const tested = new Set((await filesWithTests(head, paths)).map(crateOf));

  function candidateOf(root: CargoManifest): ProjectCandidate {
    const { folder } = root;
    const members = membersOf(root, manifests);
    const used = members.flatMap(foldersUsedByCrate).flatMap((path) => rootOf.get(path) ?? []);
    const crates = members.filter((member) => !isExtensionModule(member));
    const hasTests = crates.some((crate) => tested.has(crate.folder));
    // Without tests, a crate is worth compiling only if it is not a part of something else.
    const isPart =
      crates.length < members.length ||
      foldersUpFrom(folder).some(
        (above) => hosts.has(above) || (above !== folder && rootOf.has(above)),
      );
    return {
      kind: 'cargo',
      folder,
      uses: [...new Set(used)].filter((other) => other !== folder),
      hasNothingToTest: !hasTests && isPart,
    };
  }
  return manifests.filter(({ folder }) => rootOf.get(folder) === folder).map(candidateOf);
}

async function filesWithTests(head: Snapshot, paths: readonly string[]): Promise<string[]> {
  const marks = ['#[test]', '#[cfg(test)]', '#[rstest]', 'tokio::test'];
  const marked = await Promise.all(marks.map((mark) => head.search(mark)));
  const integration = paths.filter((path) => posix.basename(folderOf(path)) === 'tests');
  return [...marked.flat(), ...integration].filter(isRustSource);
}
