import { folderOf } from '../../core/paths/relative-paths.js';
import { parseJson } from '../../core/text/json.js';
import { type RecipeFiles, sourceAt } from '../files.js';
import { fieldsOf, valueAt } from '../formats/toml.js';
import { parseArguments, quoteWord } from '../shell/arguments.js';
import { traceCommand, traceScript } from '../shell/shell.js';
import {
  resolvePath,
  type ScriptText,
  scriptAt,
  type TraceContext,
  type TracedCommand,
} from '../shell/trace.js';

const FOLDER_OPTION = /^(-C|--(prefix|cwd|dir))$/;
const VALUE_OPTIONS = /^(-[CF]|--(prefix|cwd|dir|filter|workspace))$/;
const NPM_VALUE_OPTIONS = /^(-[Cw]|--(prefix|workspace))$/;
const OTHER_PACKAGES = /^(-[rF]|-ws|--(recursive|filter|workspaces?)(=.*)?|workspaces?)$/;
/** What a package manager does itself, whatever scripts there are. */
const OWN_COMMAND =
  /^(i|install|ci|add|remove|update|up|link|pack|publish|config|set|cache|store|audit|rebuild|version|info|why|list|ls|dedupe|x)$/;

/** The script that `npm run name` or `yarn name` asks for, and its arguments. */
export function scriptCallOf([manager, ...rest]: readonly string[]):
  | { name: string; args: string[] }
  | undefined {
  if (!/^(npm|pnpm|yarn|bun)$/.test(manager ?? '')) return undefined;
  const operands = (words: readonly string[]) =>
    parseArguments(words, manager === 'npm' ? NPM_VALUE_OPTIONS : VALUE_OPTIONS, {
      stopsAtOperand: true,
    }).operands;
  let words = operands(rest);
  if (words[0] === 'workspace') words = words.slice(2);
  else if (words[0] === 'workspaces') words = operands(words.slice(words[1] === 'foreach' ? 2 : 1));
  const isExplicit = /^run(-script)?$/.test(words[0] ?? '');
  const [name, ...args] = isExplicit ? operands(words.slice(1)) : words;
  if (!name || (!isExplicit && (OWN_COMMAND.test(name) || (manager === 'bun' && name === 'test'))))
    return undefined;
  return { name: name === 't' ? 'test' : name, args: args.filter((word) => word !== '--') };
}

/** The scripts of the nearest `package.json`. */
export async function readPackageScripts(files: RecipeFiles, folder: string) {
  const path = files.findNearest(folder, ['package.json']) ?? '';
  const text = await files.read(path);
  const scripts = new Map(fieldsOf(valueAt(parseJson(text), 'scripts')));
  return {
    folder: folderOf(path),
    get(name: string): ScriptText | undefined {
      const script = scripts.get(name);
      const offset = text.indexOf(JSON.stringify(name), text.indexOf('"scripts"'));
      return typeof script === 'string'
        ? scriptAt(sourceAt(path, text, offset), script)
        : undefined;
    },
  };
}

/** Adds the call of a package script to the trace, and after it the script's own commands. */
export async function followPackageScript(
  written: TracedCommand,
  context: TraceContext,
): Promise<boolean> {
  const command = inNamedFolder(written);
  const call = scriptCallOf(command.words);
  const isForOthers = command.words.some(
    (word) => OTHER_PACKAGES.test(word) || (word === '-w' && command.words[0] === 'npm'),
  );
  const scripts = await readPackageScripts(context.files, command.folder);
  const main = call && scripts.get(call.name);
  if (call && !main && !isForOthers && call.name !== 'test' && command.words[0] !== 'npm') {
    // Yarn, pnpm and Bun also start the programs of installed packages.
    await traceCommand({ ...command, words: [call.name, ...call.args] }, context);
    return true;
  }

  context.trace.commands.push(command);
  if (!main || isForOthers) return true;
  const start = { ...command, folder: scripts.folder, caller: command.caller ?? command };
  const before = scripts.get(`pre${call.name}`);
  if (before) await traceScript(before, start, context);
  await traceScript(
    { ...main, text: [main.text, ...call.args.map(quoteWord)].join(' ') },
    start,
    context,
  );
  return true;
}

/** Turns `npm --prefix web test` into `npm test` in the folder `web`. */
function inNamedFolder(command: TracedCommand): TracedCommand {
  const { words } = command;
  const at = words.findIndex(
    (word) => word === '--' || FOLDER_OPTION.test(word.split('=')[0] ?? ''),
  );
  if (at < 0 || words[at] === '--') return command;
  const attached = words[at]?.split('=')[1];
  const folder = resolvePath(command.folder, attached ?? words[at + 1] ?? '');
  return { ...command, folder, words: words.toSpliced(at, attached === undefined ? 2 : 1) };
}
