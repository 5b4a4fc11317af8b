import { posix } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import { foldersUpFrom, resolveIn } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { elementsAt, parseElement, textsAt } from '../xml.js';

export interface ParsedPom {
  readonly path: string;
  readonly root: XmlElement;
}

/** A module's POM, and then those above it for as long as each is the parent of the last. */
export async function readPomChain(head: Snapshot, folder: string): Promise<ParsedPom[]> {
  const chain: ParsedPom[] = [];
  for (const above of foldersUpFrom(folder)) {
    const path = posix.join(above, 'pom.xml');
    const root = parseElement(await readSnapshotText(head, path));
    const [parent] = textsAt(chain.at(-1)?.root, 'parent', 'artifactId');
    const isNext = above === folder || (parent && textsAt(root, 'artifactId').includes(parent));
    if (root && isNext) chain.push({ path, root });
  }
  return chain;
}

/** The folders of the modules that a POM, or one of its profiles, lists. */
export function modulesIn(section: XmlElement | undefined, folder: string): string[] {
  return textsAt(section, 'modules', 'module').flatMap(
    (path) => resolveIn(folder, path.replace(/\/pom\.xml$/, '')) ?? [],
  );
}

/** Which other modules cannot use this one's classes, because it is complete only once packaged. */
export function whoNeedsJar(pom: string): 'all' | 'java-modules' | undefined {
  if (/<artifactId>maven-shade-plugin<|<packaging>maven-plugin</.test(pom)) return 'all';
  return pom.includes('<artifactId>moditect-maven-plugin<') ? 'java-modules' : undefined;
}

/** The plugin's `configuration` elements, outside any profile. */
export function configurationsOf({ root }: ParsedPom, plugin: string): XmlElement[] {
  return [
    ...elementsAt(root, 'build', 'plugins', 'plugin'),
    ...elementsAt(root, 'build', 'pluginManagement', 'plugins', 'plugin'),
  ]
    .filter((element) => textsAt(element, 'artifactId').includes(plugin))
    .flatMap((element) => [element, ...elementsAt(element, 'executions', 'execution')])
    .flatMap((element) => elementsAt(element, 'configuration'));
}

const MAX_PROPERTY_DEPTH = 5;

/** Replaces each `${name}` that the POMs define. Undefined if any other is left. */
export function expandProperties(text: string, chain: readonly ParsedPom[]): string | undefined {
  let expanded = text;
  for (let depth = 0; depth < MAX_PROPERTY_DEPTH; depth += 1) {
    expanded = expanded.replace(
      /\$\{([^}]+)\}/,
      (whole, name: string) =>
        chain.flatMap(({ root }) => textsAt(root, 'properties', name))[0] ?? whole,
    );
  }
  return expanded.includes('${') ? undefined : expanded;
}

export function listDependencies({ path, text }: SourceFile): [name: string, version: string][] {
  const root = /(^|\/)pom\.xml$/.test(path) ? parseElement(text) : undefined;
  if (!root) return [];
  return [root, ...elementsAt(root, 'dependencyManagement')]
    .flatMap((section) => elementsAt(section, 'dependencies', 'dependency'))
    .map((dependency) => {
      const [version = ''] = textsAt(dependency, 'version');
      const name = [...textsAt(dependency, 'groupId'), ...textsAt(dependency, 'artifactId')];
      return [name.join(':'), expandProperties(version, [{ path, root }]) ?? version];
    });
}
