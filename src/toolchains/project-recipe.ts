import { EMPTY_RECIPE, type Recipe } from '../core/records/recipe.js';
import type { InstallOptions } from '../workspace/install-request.js';
import { languageToolchainOf } from './table.js';

/** Reads how a project is set up and tested. It runs nothing. */
export async function readProjectRecipe({
  head,
  project,
}: Pick<InstallOptions, 'head' | 'base' | 'project'>): Promise<Recipe> {
  const defaults = await languageToolchainOf(project.kind)?.readManifestRecipe?.(head, project);
  return { ...EMPTY_RECIPE, ...defaults };
}
