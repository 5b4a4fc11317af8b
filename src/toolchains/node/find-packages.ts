import {
  foldersContaining,
  foldersUpFrom,
  isBelow,
  relativePath,
  resolveIn,
} from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import {
  isStandaloneProject,
  matchesMembers,
  type ProjectCandidate,
} from '../discovery/candidate.js';
import {
  type PackageJson,
  readManifest,
  readPnpmWorkspace,
  requirementsOf,
  runsOtherTests,
} from './manifest.js';
import { isPackageSubfolder, likelyTests } from './package-files.js';
import { findFramework } from './test-script/read-test-script.js';

interface Package {
  readonly folder: string;
  readonly manifest: PackageJson;
  readonly workspace?: string;
}

export async function findNodePackages(head: Snapshot): Promise<ProjectCandidate[]> {
  const paths = (await head.paths()).filter((path) => !/(^|\/)node_modules\//.test(path));
  const packages = await readPackages(head, paths);

  return packages.map((own) => {
    const { folder, manifest, workspace } = own;
    const members = packages.filter((other) => other.workspace === folder);
    const hasTests = likelyTests(folder, paths).length > 0;
    // A framework at a workspace's root is there for the members.
    const hasFramework = members.length === 0 && findFramework(manifest) !== undefined;
    const isPart = packages.some(
      (outer) => isBelow(outer.folder, folder) && isPackageSubfolder(outer.folder, folder),
    );
    // The tests of a package above may cover it, and would no longer run for its files.
    const isTypeChecked =
      Object.values(manifest.scripts).some((script) => /\btsc\b/.test(script)) &&
      !packages.some((outer) => isBelow(outer.folder, folder));
    const hasWork = hasTests || hasFramework || runsOtherTests(manifest) || isTypeChecked;
    // Tests at the root can import any member without asking for it.
    const reachable = hasTests ? members.filter(isStandaloneProject) : [];
    const used = [...requiredBy(own, packages), ...reachable];
    return {
      kind: 'node',
      folder,
      workspace,
      uses: used.map((other) => other.folder),
      hasNothingToTest: isPart || (!hasWork && workspace === undefined),
    };
  });
}

async function readPackages(head: Snapshot, paths: readonly string[]): Promise<Package[]> {
  const pnpmRoots = foldersContaining('pnpm-workspace.yaml', paths);
  const folders = new Set([...foldersContaining('package.json', paths), ...pnpmRoots]);
  const packages: Package[] = [];
  const workspaces = new Map<string, (folder: string) => boolean>();
  for (const folder of folders) {
    const manifest = await readManifest(head, folder);
    const isPnpm = pnpmRoots.includes(folder);
    const members = isPnpm ? (await readPnpmWorkspace(head, folder)).packages : manifest.workspaces;
    packages.push({ folder, manifest });
    workspaces.set(folder, matchesMembers(members ?? []));
  }

  return packages.map(({ folder, manifest }) => {
    const above = foldersUpFrom(folder).slice(1);
    const workspace = above.find((root) => workspaces.get(root)?.(relativePath(root, folder)));
    return { folder, manifest, workspace };
  });
}

function requiredBy({ folder, manifest, workspace }: Package, all: readonly Package[]): Package[] {
  const root = workspace ?? folder;
  const family = all.filter((other) => other.workspace === root || other.folder === root);
  return Object.entries(requirementsOf(manifest)).flatMap(([name, version]) => {
    const path = /^(?:(?:file|link|portal):|workspace:(?=\.)|(?=\.\.?\/))(.+)/.exec(version)?.[1];
    if (path) return all.filter((other) => other.folder === resolveIn(folder, path));
    const realName = /^workspace:(.+)@/.exec(version)?.[1] ?? name;
    return family.filter((other) => other.manifest.name === realName);
  });
}
