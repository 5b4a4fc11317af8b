import { foldersContaining, isBelow } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import type { ProjectCandidate } from '../discovery/candidate.js';
import { elementsAt, parseElement, textsAt } from '../xml.js';
import { modulesIn } from './poms.js';

interface Pom {
  readonly folder: string;
  readonly artifact?: string;
  /** Set for a POM without code: a parent, a list of modules or a bill of materials. */
  readonly isOnlyPom: boolean;
  /** The folders of the modules that it lists. */
  readonly modules: readonly string[];
  /** The artifacts that it inherits from, imports, depends on or is built with. */
  readonly needs: readonly string[];
}

export async function findMavenModules(head: Snapshot): Promise<ProjectCandidate[]> {
  const poms: Pom[] = [];
  for (const folder of foldersContaining('pom.xml', await head.paths())) {
    poms.push(await readPom(head, folder));
  }
  const roots = new Map(poms.map((pom) => [pom, reactorOf(pom, poms)]));

  return poms.map((pom) => {
    const root = roots.get(pom);
    const used = poms
      .filter((other) => roots.get(other) === root && pom.needs.includes(other.artifact ?? ''))
      // A parent POM in a folder above counts as the workspace, not as a dependency.
      .filter((other) => !(other.isOnlyPom && isBelow(other.folder, pom.folder)));
    return {
      kind: 'maven',
      folder: pom.folder,
      workspace: root === pom ? undefined : root?.folder,
      uses: used.map(({ folder }) => folder),
      hasNothingToTest: pom.isOnlyPom,
    };
  });
}

/** The outermost POM whose modules lead to this one. */
function reactorOf(pom: Pom, all: readonly Pom[]): Pom {
  const chain = new Set([pom]);
  // The loop also visits each POM that it adds, once.
  for (const { folder } of chain) {
    const aggregator = all.find(({ modules }) => modules.includes(folder));
    if (aggregator) chain.add(aggregator);
  }
  return [...chain].at(-1) ?? pom;
}

/** A POM that is missing or is not XML reads as an empty one. */
async function readPom(head: Snapshot, folder: string): Promise<Pom> {
  const root = parseElement(await readSnapshotText(head, folder, 'pom.xml'));
  const sections = [root, ...elementsAt(root, 'profiles', 'profile')];
  const inAll = (...names: string[]) => sections.flatMap((section) => textsAt(section, ...names));
  const imports = elementsAt(root, 'dependencyManagement', 'dependencies', 'dependency').filter(
    (dependency) => textsAt(dependency, 'scope').includes('import'),
  );
  return {
    folder,
    artifact: textsAt(root, 'artifactId')[0],
    isOnlyPom: textsAt(root, 'packaging').includes('pom'),
    modules: sections.flatMap((section) => modulesIn(section, folder)),
    needs: [
      ...textsAt(root, 'parent', 'artifactId'),
      ...imports.flatMap((dependency) => textsAt(dependency, 'artifactId')),
      ...inAll('dependencies', 'dependency', 'artifactId'),
      ...inAll('build', 'plugins', 'plugin', 'artifactId'),
    ],
  };
}
