// Turns traced commands and variables into the lines of a recipe.
import { posix } from 'node:path';
import { groupBy } from '../core/group-by.js';
import {
  REPOSITORY_PATH,
  type RecipeCommand,
  type RecipeVariable,
} from '../core/records/recipe.js';
import { usableVariables } from './safe-variables.js';
import { quoteWord } from './shell/arguments.js';
import { isKnown, ROOT, type TracedCommand } from './shell/trace.js';

/** With one of these, a command would run only a part of the suite. */
const SHARD_OPTION = /^--?(shard\S*|num-shards|splits|partition|test-group\S*)(=|$)/;

/** Options that take no value, so that an unknown word after one is not theirs. */
const FLAG = /^--(all|no)-|^--(workspace|release|locked)$|^-race$/;

/** The sandbox cannot write to `/tmp`, and has its own folder beside the repository. */
const TEMPORARY_FOLDER = /(?<=^|[:=]|:\/\/\/?)\/tmp(?=\/|$)/g;

/** The repository's place is not known yet, so a command's paths become relative. */
function withRelativePaths(text: string, folder: string): string {
  const root = folder === '..' ? 'repo' : posix.relative(`/${folder}`, '/') || '.';
  return text.replaceAll(ROOT, root).replaceAll(REPOSITORY_PATH, root);
}

export function toRecipeVariables(variables: Iterable<RecipeVariable>): RecipeVariable[] {
  return usableVariables(variables).map((it) => ({
    ...it,
    value: it.value
      .replace(TEMPORARY_FOLDER, `${ROOT}/../tmp`)
      .replaceAll(ROOT, () => REPOSITORY_PATH),
  }));
}

/** `shared` are the variables that it gets anyway. Its others are written before it. */
export function toRecipeCommand(
  command: TracedCommand,
  shared?: readonly RecipeVariable[],
): RecipeCommand {
  const { folder, source, input, output, spellings } = command;
  const relative = (text: string) => withRelativePaths(text, folder);
  const words = knownWords(command.words).map(relative);
  const own = shared ? toRecipeVariables(command.variables.values()) : [];
  const assignments = own.filter(
    ({ name, value }) => !shared?.some((it) => it.name === name && it.value === value),
  );
  const parts = [
    input && 'text' in input ? `printf %s ${quoteWord(relative(input.text))} |` : [],
    assignments.map(({ name, value }) => `${name}=${quoteWord(relative(value))}`),
    words.map((word) => spellings?.get(word) ?? quoteWord(word)),
    input && 'path' in input ? `< ${quoteWord(relative(input.path))}` : [],
    output && isKnown(output.path)
      ? `${output.appends ? '>>' : '>'} ${quoteWord(relative(output.path))}`
      : [],
  ];
  return { words, shell: parts.flat().join(' '), folder, source };
}

/** Leaves out each unknown word with its option, and the options that choose a shard. */
function knownWords(words: readonly string[]): string[] {
  const isSharded = words.some((word) => SHARD_OPTION.test(word));
  const isShardOption = (word = '') =>
    SHARD_OPTION.test(word) || (isSharded && /^--group(=|$)/.test(word));
  return words.filter((word, at) => {
    const [before = '', after = ''] = [words[at - 1], words[at + 1]];
    const isOptionOfUnknown =
      /^-[^=]+$/.test(word) && !FLAG.test(word) && !isKnown(after) && !after.startsWith('-');
    const isShardValue = isShardOption(before) && !before.includes('=');
    return isKnown(word) && !isOptionOfUnknown && !isShardOption(word) && !isShardValue;
  });
}

/** Keeps the first item for each key. */
export function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

export function uniqueVariables(variables: readonly RecipeVariable[]): RecipeVariable[] {
  return uniqueBy(variables, ({ name }) => name);
}
