import { groupBy } from '../../core/group-by.js';
import { foldersContaining, isBelow } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import type { ProjectCandidate } from '../discovery/candidate.js';
import { elementsAt, parseElement, textsAt } from '../xml.js';
import { modulesIn, whoNeedsJar } from './poms.js';

interface Pom {
  readonly folder: string;
  readonly artifact?: string;
  /** Set for a POM without code: a parent, a list of modules or a bill of materials. */
  readonly isOnlyPom: boolean;
  readonly isJavaModule: boolean;
  readonly jarNeededBy: ReturnType<typeof whoNeedsJar>;
  /** The folders of the modules that it lists outside its profiles, and of all that it lists. */
  readonly defaultModules: readonly string[];
  readonly modules: readonly string[];
  /** The artifacts that it inherits from, imports, depends on or is built with. */
  readonly needs: readonly string[];
}

/** In a larger build, testing only the affected modules saves more than compiling once does. */
const MAX_MODULES_TOGETHER = 20;

export async function findMavenModules(head: Snapshot): Promise<ProjectCandidate[]> {
  const paths = await head.paths();
  const poms: Pom[] = [];
  for (const folder of foldersContaining('pom.xml', paths)) {
    poms.push(await readPom(head, folder, paths));
  }
  return [...groupBy(poms, (pom) => reactorOf(pom, poms))].flatMap(([root, members]) => {
    const together = members.length > MAX_MODULES_TOGETHER ? [] : builtTogether(root, members);
    return members.map((pom): ProjectCandidate => {
      const used = pom === root ? together : usedBy(pom, members);
      return {
        kind: 'maven',
        folder: pom.folder,
        workspace: pom === root ? undefined : root.folder,
        uses: used.map(({ folder }) => folder),
        hasNothingToTest: pom.isOnlyPom && (pom !== root || together.length === 0),
        ...(together.includes(pom) && { testedFrom: root.folder }),
      };
    });
  });
}

/** The modules that one `mvn test` at the root can test, so that each is compiled only once. */
function builtTogether(root: Pom, members: readonly Pom[]): Pom[] {
  const listed = reachedFrom(root, ({ defaultModules }) =>
    members.filter(({ folder }) => defaultModules.includes(folder)),
  );
  const needsJars = (pom: Pom) =>
    reachedFrom(pom, (it) => usedBy(it, members)).some(
      ({ jarNeededBy }) => jarNeededBy === 'all' || (jarNeededBy && pom.isJavaModule),
    );
  return listed.filter(
    (pom) => !pom.isOnlyPom && isBelow(root.folder, pom.folder) && !needsJars(pom),
  );
}

function usedBy(pom: Pom, members: readonly Pom[]): Pom[] {
  return (
    members
      .filter(({ artifact = '' }) => pom.needs.includes(artifact))
      // A parent POM in a folder above counts as the workspace, not as a dependency.
      .filter((other) => !(other.isOnlyPom && isBelow(other.folder, pom.folder)))
  );
}

/** The other POMs that `next` leads to, directly or not, the nearest first. */
function reachedFrom(start: Pom, next: (pom: Pom) => readonly Pom[]): Pom[] {
  const reached = new Set([start]);
  // The loop also visits each POM that it adds, once.
  for (const pom of reached) for (const other of next(pom)) reached.add(other);
  return [...reached].slice(1);
}

/** The outermost POM whose modules lead to this one. */
function reactorOf(pom: Pom, all: readonly Pom[]): Pom {
  const listing = ({ folder }: Pom) => all.filter((it) => it.modules.includes(folder)).slice(0, 1);
  return reachedFrom(pom, listing).at(-1) ?? pom;
}

/** A POM that is missing or is not XML reads as an empty one. */
async function readPom(head: Snapshot, folder: string, paths: readonly string[]): Promise<Pom> {
  const text = await readSnapshotText(head, folder, 'pom.xml');
  const root = parseElement(text);
  const isOnlyPom = textsAt(root, 'packaging').includes('pom');
  const sections = [root, ...elementsAt(root, 'profiles', 'profile')];
  const inAll = (...names: string[]) => sections.flatMap((section) => textsAt(section, ...names));
  const imports = elementsAt(root, 'dependencyManagement', 'dependencies', 'dependency').filter(
    (dependency) => textsAt(dependency, 'scope').includes('import'),
  );
  return {
    folder,
    artifact: textsAt(root, 'artifactId')[0],
    isOnlyPom,
    isJavaModule: paths.some((path) => path.endsWith('/module-info.java') && isBelow(folder, path)),
    jarNeededBy: isOnlyPom ? undefined : whoNeedsJar(text),
    defaultModules: modulesIn(root, folder),
    modules: sections.flatMap((section) => modulesIn(section, folder)),
    needs: [
      ...textsAt(root, 'parent', 'artifactId'),
      ...imports.flatMap((dependency) => textsAt(dependency, 'artifactId')),
      ...inAll('dependencies', 'dependency', 'artifactId'),
      ...inAll('build', 'plugins', 'plugin', 'artifactId'),
    ],
  };
}
