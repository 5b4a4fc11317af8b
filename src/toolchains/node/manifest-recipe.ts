import { posix } from 'node:path';
import semver from 'semver';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import { EMPTY_RECIPE, type Recipe, type ToolVersion } from '../../core/records/recipe.js';
import { chooseManager } from './install/package-managers.js';
import { type PackageJson, readManifest } from './manifest.js';

/** The oldest Node that can load our reporters. */
const OLDEST_NODE = '>=14.18';

/** A workspace has one install, so the versions are those of its root. */
export async function readManifestRecipe(
  head: Snapshot,
  { folder, workspace: root = folder }: Project,
): Promise<Partial<Recipe>> {
  const source = posix.join(root, 'package.json');
  const manager = await chooseManager({ head, recipe: EMPTY_RECIPE }, root);
  const oldest = manager.nodeRange ?? OLDEST_NODE;
  // A limit that rules out every Node that we can use is dropped, or no version would be left.
  const asked = versionsIn(await readManifest(head, root), source).filter(
    ({ tool, range }) => tool !== 'node' || semver.intersects(range, oldest),
  );
  const limit = { tool: 'node', range: oldest, isRequired: true } as const;
  const install = manager.locked ?? manager.unlocked;
  const { scripts } = await readManifest(head, folder);
  const test = [manager.name, 'run', 'test'];
  return {
    versions: [...asked, { ...limit, source: manager.nodeRange ? manager.name : 'CodeCraft' }],
    installCommands: [{ words: install, shell: install.join(' '), folder: root, source }],
    testCommands: scripts.test
      ? [{ words: test, shell: test.join(' '), folder, source: posix.join(folder, 'package.json') }]
      : [],
  };
}

function versionsIn({ engines, devEngines, volta }: PackageJson, source: string): ToolVersion[] {
  return (['node', 'bun'] as const).flatMap((tool) => {
    const runtime = devEngines?.runtime.find(({ name }) => name === tool);
    return [
      { range: volta[tool], isRequired: false },
      { range: runtime?.version, isRequired: !/^(warn|ignore)$/.test(runtime?.onFail ?? '') },
      { range: engines[tool], isRequired: true },
    ].flatMap(({ range, isRequired }) =>
      range && semver.validRange(range) ? [{ tool, range, isRequired, source }] : [],
    );
  });
}
