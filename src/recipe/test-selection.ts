// Tells whether a test command runs the whole suite or a part of it.
import type { RecipeFiles } from './files.js';
import { isKnown, resolvePath, type TracedCommand } from './shell/trace.js';
import { scriptCallOf } from './tasks/package-scripts.js';

const SELECTING_OPTION =
  /^(-[kmt]|-run|-short|--(ignore|deselect|grep|tag|exclude-tag|project|filter|doc|lib|test))(=|$)/;
/** A project's whole test folder, a script that starts its runner, or a settings file. */
const NAMES_NO_PART =
  /^(\.\/)?(run_?)?tests?(\.py|\/)?$|(^|\/)(manage\.py|\.\w+)$|\.(toml|ini|cfg|xml|json|ya?ml)$|\.config\.\w+$/;
const WHOLE_SUITE_SCRIPT = /^(test([:-](ci|cov\w*|all))?|ci|cover(age)?)$/;

/** The words with which a test command chooses some of the tests. */
export function selectionOf(command: TracedCommand, files: RecipeFiles): string[] {
  const { words } = command;
  const script = scriptCallOf(words)?.name;
  const options = words.flatMap((word, at) =>
    (at > 1 || words[0] !== 'python') && SELECTING_OPTION.test(word)
      ? [`${word} ${words[at + 1] ?? ''}`]
      : [],
  );
  if (script === undefined) return [...options, ...partsNamedBy(command, files)];
  return WHOLE_SUITE_SCRIPT.test(script) ? options : [script, ...options];
}

/** If one of the parts that a command names is unknown, the others are not the whole suite. */
export function withoutPartialSelection(command: TracedCommand, files: RecipeFiles): TracedCommand {
  const { words } = command;
  const isUnknownPart = (word: string, at: number) =>
    !isKnown(word) && !word.startsWith('-') && !/^(--[^=]+|-[np])$/.test(words[at - 1] ?? '');
  if (!words.some(isUnknownPart)) return command;
  const parts = partsNamedBy(command, files);
  return {
    ...command,
    words: words.filter(
      (word, at) => !parts.includes(word) || words[at - 1]?.startsWith('--') || at < 1,
    ),
  };
}

/** The files and folders of the repository among a command's arguments. */
export function pathsNamedBy({ words, folder }: TracedCommand, files: RecipeFiles): string[] {
  const paths = words
    .slice(1, 40)
    .map((word) => resolvePath(folder, word.replace(/\/?(\.\.\.|\*.*|::.*)$/, '')));
  return paths.filter((path) => path !== folder && files.exists(path));
}

function partsNamedBy(command: TracedCommand, files: RecipeFiles): string[] {
  const { words } = command;
  // Django's labels, such as `shop.tests`, follow the word `test` and name no path.
  const isLabel = (word: string, at: number) =>
    words.slice(0, at).includes('test') && /^[a-z_][\w.]*$/.test(word);
  const isPath = (word: string) =>
    pathsNamedBy({ ...command, words: ['', word] }, files).length > 0;
  return words
    .slice(0, 100)
    .filter(
      (word, at) => at > 0 && !NAMES_NO_PART.test(word) && (isLabel(word, at) || isPath(word)),
    );
}
