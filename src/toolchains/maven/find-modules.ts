import type { Snapshot } from '../../core/records/change.js';
import { foldersContaining, isBelow } from '../../workspace/relative-paths.js';
import type { ProjectCandidate } from '../discovery/candidate.js';
import { type Pom, readPom } from './pom.js';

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
      // A parent above it is part of its workspace.
      .filter((other) => !(other.isOnlyPom && isBelow(other.folder, pom.folder)));
    return {
      kind: 'maven',
      folder: pom.folder,
      workspace: root === pom ? undefined : root?.folder,
      uses: used.map(({ folder }) => folder),
      isIdle: pom.isOnlyPom,
    };
  });
}

/** The outermost POM whose modules lead to this one. */
function reactorOf(pom: Pom, all: readonly Pom[]): Pom {
  const chain = new Set([pom]);
  // A set's iterator also visits what is added meanwhile, each POM once.
  for (const { folder } of chain) {
    const aggregator = all.find(({ modules }) => modules.includes(folder));
    if (aggregator) chain.add(aggregator);
  }
  return [...chain].at(-1) ?? pom;
}
