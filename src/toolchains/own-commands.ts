import { isWithin } from '../core/paths/relative-paths.js';
import type { Project } from '../core/records/project.js';
import type { Recipe, RecipeCommand, ToolVersion } from '../core/records/recipe.js';

/** The words of the project's own test commands that match, the likeliest first. */
export function ownTestCommands(
  { recipe, project }: { readonly recipe: Recipe; readonly project: Project },
  pattern: RegExp,
): (readonly string[])[] {
  return recipe.testCommands
    .filter(
      ({ folder, words }) => isWithin(folder, project.folder) && pattern.test(words.join(' ')),
    )
    .map(({ words }) => words);
}

/**
 * The options with these names, each as one word such as `--features=serde`. One whose value holds
 * a variable that could not be expanded is left out.
 */
export function pickOptions(
  words: readonly string[],
  names: { readonly withValue?: RegExp; readonly switches?: RegExp },
): string[] {
  return words
    .flatMap((word, at) => {
      const [name = ''] = word.split('=', 1);
      if (names.switches?.test(word)) return [word];
      if (!names.withValue?.test(name)) return [];
      return word === name ? [`${word}=${words[at + 1] ?? ''}`] : [word];
    })
    .filter((option) => !/[$`]|^[^=]*=$/.test(option));
}

/** The value that the project itself gives a variable which a toolchain also sets. */
export function ownVariable({ variables }: Recipe, name: string): string {
  return variables.find((variable) => variable.name === name)?.value ?? '';
}

/** A line of a recipe for a command that applies if the project names none. */
export function defaultCommand(folder: string, source: string, shell: string): RecipeCommand {
  return { words: shell.split(' '), shell, folder, source };
}

/** A line of a recipe, or none if the file gives no version. */
export function versionLine(
  tool: ToolVersion['tool'],
  range: string | undefined,
  source: string,
  strength: 'required' | 'preferred',
): ToolVersion[] {
  return range ? [{ tool, range, source, isRequired: strength === 'required' }] : [];
}
