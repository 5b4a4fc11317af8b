import type { Recipe, RecipeLine } from '../core/records/recipe.js';
import { type RecipeRequest, readRecipe } from './read-recipe.js';
import { needsNewInstallFor } from './setup-inputs.js';

/**
 * The changed paths that take effect through the recipe: the files that it comes from, if it
 * differs from the base's, and those that its set-up commands read, such as a migration.
 */
export async function changedRecipeInputs(
  request: RecipeRequest,
  touchedPaths: readonly string[],
): Promise<string[]> {
  const { base } = request;
  if (!base) return [];
  const recipes = await Promise.all([readRecipe(request), readRecipe({ ...request, head: base })]);
  const commands = recipes.flatMap(({ setupCommands }) => setupCommands);
  const read = touchedPaths.filter((path) =>
    commands.some((command) => needsNewInstallFor(command, path)),
  );
  if (withoutSources(recipes[0]) === withoutSources(recipes[1])) return read;

  const lines = recipes.flatMap((recipe): RecipeLine[] => Object.values(recipe).flat());
  const sources = new Set(lines.map(({ source }) => source.replace(/:\d+$/, '')));
  const named = touchedPaths.filter((path) => sources.has(path));
  // A line can also change through another file, such as the `.env` of a compose file.
  return named.length > 0 ? [...new Set([...named, ...read])] : [...touchedPaths];
}

function withoutSources(recipe: Recipe): string {
  return JSON.stringify(recipe, (key, value) => (key === 'source' ? undefined : value));
}
