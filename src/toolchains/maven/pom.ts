import type { Snapshot } from '../../core/records/change.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { resolveIn } from '../../workspace/relative-paths.js';
import { elementsAt, parseElement, textsAt } from '../xml.js';

export interface Pom {
  readonly folder: string;
  readonly artifact?: string;
  /** It has no code: it is a parent, a list of modules or a bill of materials. */
  readonly isOnlyPom: boolean;
  /** The folders of the modules that it lists. */
  readonly modules: readonly string[];
  /** The artifacts that it inherits from, imports or depends on. */
  readonly needs: readonly string[];
}

/** One that is missing or is not XML says nothing. */
export async function readPom(head: Snapshot, folder: string): Promise<Pom> {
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
    modules: inAll('modules', 'module').flatMap(
      (path) => resolveIn(folder, path.replace(/\/pom\.xml$/, '')) ?? [],
    ),
    needs: [
      ...textsAt(root, 'parent', 'artifactId'),
      ...imports.flatMap((dependency) => textsAt(dependency, 'artifactId')),
      ...inAll('dependencies', 'dependency', 'artifactId'),
    ],
  };
}
