import type { Recipe } from '../core/records/recipe.js';
import { type RecipeRequest, readRecipe } from '../recipe/read-recipe.js';
import { languageToolchainOf } from './table.js';

/** A project's recipe, with what its toolchain reads from the manifests. It runs nothing. */
export async function readProjectRecipe(request: RecipeRequest): Promise<Recipe> {
  const { head, project } = request;
  const [recipe, manifest = {}] = await Promise.all([
    readRecipe(request),
    languageToolchainOf(project.kind)?.readManifestRecipe?.(head, project),
  ]);
  const orDefault = (key: 'installCommands' | 'testCommands') =>
    recipe[key].length > 0 ? recipe[key] : (manifest[key] ?? []);
  // Only the `versions` setting gives a required version here, and it overrides the manifest's.
  const isSet = (tool: string) => recipe.versions.some((it) => it.tool === tool && it.isRequired);
  return {
    ...recipe,
    versions: [...recipe.versions, ...(manifest.versions ?? []).filter(({ tool }) => !isSet(tool))],
    systemPackages: [...recipe.systemPackages, ...(manifest.systemPackages ?? [])],
    installCommands: orDefault('installCommands'),
    testCommands: orDefault('testCommands'),
  };
}
