import { join, posix } from 'node:path';
import type { Snapshot } from '../../core/change.js';
import { foldersUsedBy } from '../discovery/relatives.js';
import { foldersUpFrom, resolveIn, wayTo } from '../folders.js';
import type { Order } from '../install.js';
import { endingOf, type Harvest } from '../results/results.js';
import { textAt } from '../texts.js';
import type { Copy, Step } from '../tree/tree.js';
import { likelyTests } from './files.js';
import { type Manifest, readManifest, requirementsOf } from './manifest.js';
import type { Suite } from './targets.js';

const BUILD_SCRIPTS = ['build', 'compile', 'prepare'];
const OUTPUT = /(^|\/)(dist|build|out)(\/|$)/;
const MOST_TESTS_READ = 200;

/** Some installers copy a `file:` dependency, where others link it. */
const REFRESH_COPY =
  'if [ -d "$2" ] && ! [ "$1" -ef "$2" ]; then ' +
  'tar -C "$1" --exclude=node_modules --exclude=.git -cf - . | tar -C "$2" -xf -; fi';

/** The folders in which a package's scripts find programs. */
export function programFolders(root: string, folder: string): string[] {
  return foldersUpFrom(folder).map((above) => join(root, above, 'node_modules', '.bin'));
}

/** What must be done in each copy, so that the tests import what its sources say now. */
export async function planBuilds(order: Order, manager: string, suite?: Suite): Promise<Step[]> {
  const { head, project } = order;
  const paths = await head.paths();
  const manifest = await readManifest(head, project.folder);
  const steps: Step[] = [];

  // A test command builds its own project as it sees fit.
  for (const folder of foldersUsedBy({ ...project, parts: [] }, order.projects)) {
    const used = await readManifest(head, folder);
    if (isImportedBuilt(used, folder, paths)) steps.push(...buildOf(used, folder, manager));
    const name = nameAsCopy(manifest, project.folder, folder);
    if (!name) continue;
    const places = [wayTo(project.folder, folder), `node_modules/${name}`];
    steps.push({ argv: ['sh', '-c', REFRESH_COPY, 'sh', ...places], folder: project.folder });
  }

  if (!suite) return steps;
  const commands = suite.startFolder === project.folder ? suite.script.builds : [];
  const own = commands.map((text): Step => ({ argv: ['sh', '-c', text], folder: project.folder }));
  if (own.length > 0) return [...steps, ...own];
  const needsOwn = await testsImportBuild(head, manifest, project.folder, paths);
  return needsOwn ? [...steps, ...buildOf(manifest, project.folder, manager)] : steps;
}

/** Gives a harvest only if a step failed. */
export async function runBuilds(copy: Copy, steps: readonly Step[]): Promise<Harvest | undefined> {
  for (const step of steps) {
    // The base may lack the package.
    if (!(await copy.has(posix.join(step.folder, 'package.json')))) continue;
    const result = await copy.run({ ...step, path: programFolders(copy.root, step.folder) });
    if (result.exitCode !== 0) return endingOf(result, []);
  }
  return undefined;
}

function buildOf({ scripts }: Manifest, folder: string, manager: string): Step[] {
  const script = BUILD_SCRIPTS.find((name) => scripts[name]);
  return script ? [{ argv: [manager, 'run', script], folder }] : [];
}

function isImportedBuilt(manifest: Manifest, folder: string, paths: readonly string[]): boolean {
  const entries = stringsIn([manifest.main, manifest.module, manifest.exports]);
  return entries.some((entry) => {
    const start = resolveIn(folder, entry.split('*', 1)[0] ?? '') ?? '';
    return OUTPUT.test(entry) || !paths.some((path) => path.startsWith(start));
  });
}

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || depth > 8) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth + 1));
}

function nameAsCopy(manifest: Manifest, from: string, folder: string): string | undefined {
  return Object.entries(requirementsOf(manifest)).find(
    ([, place]) =>
      /^(file:|\.)/.test(place) && resolveIn(from, place.replace(/^file:/, '')) === folder,
  )?.[0];
}

/** Whether any test imports the package by its name or its folder, or from its output. */
async function testsImportBuild(
  head: Snapshot,
  manifest: Manifest,
  folder: string,
  paths: readonly string[],
): Promise<boolean> {
  const isBuilt = isImportedBuilt(manifest, folder, paths);
  for (const test of likelyTests(folder, paths).slice(0, MOST_TESTS_READ)) {
    const imports = (await textAt(head, test)).matchAll(
      /\b(?:from|import|require)[\s(]*["']([^"'\n]+)/g,
    );
    for (const [, name = ''] of imports) {
      const target = name.startsWith('.') ? resolveIn(posix.dirname(test), name) : undefined;
      const isSelf = name === manifest.name || target === folder;
      if (isSelf ? isBuilt : target && OUTPUT.test(wayTo(folder, target))) return true;
    }
  }
  return false;
}
