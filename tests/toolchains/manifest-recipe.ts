import { EMPTY_RECIPE, type Recipe } from '../../src/core/records/recipe.js';
import { findProjects } from '../../src/toolchains/discovery/find-projects.js';
import { defaultCommand } from '../../src/toolchains/own-commands.js';
import { languageToolchainOf } from '../../src/toolchains/table.js';
import { snapshotOf } from '../support/change.js';
import type { Files } from '../support/directory.js';

/** The versions that the last project's manifests ask for, with `!` after each limit. */
export async function versionsIn(files: Files): Promise<string[]> {
  const head = await snapshotOf(files);
  const project = (await findProjects(head, [])).at(-1);
  if (!project) throw new Error('There is no project.');
  const recipe = await languageToolchainOf(project.kind)?.readManifestRecipe?.(head, project);
  return (recipe?.versions ?? []).map((it) => `${it.tool} ${it.range}${it.isRequired ? '!' : ''}`);
}

/** A project at the root, whose workflow runs these commands. */
export function withTestCommands(...commands: string[]) {
  const testCommands = commands.map((command) => defaultCommand('', 'ci.yml', command));
  const recipe: Recipe = { ...EMPTY_RECIPE, testCommands };
  return {
    recipe,
    project: { id: '', folder: '', kind: 'other', dependsOn: [], settings: {} },
  } as const;
}
