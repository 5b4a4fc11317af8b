import { posix } from 'node:path';
import { isWithin, relativePath, resolveIn } from '../../../core/paths/relative-paths.js';
import type { RecipeCommand } from '../../../core/records/recipe.js';
import { parseArguments } from './parse-arguments.js';
import type { ProjectFiles } from './project-files.js';
import { findRunnerOption } from './runner-options.js';
import type { CommandArgument, PythonRunnerName, PythonTestCommand } from './test-command.js';

type Start = Pick<PythonTestCommand, 'runner' | 'program'> & { readonly args: readonly string[] };

const PYTHON = /^(python|pypy)[\d.]*$/;
const MODULES = new Map([
  ['pytest', 'pytest'],
  ['py.test', 'pytest'],
  ['django-admin', 'django'],
  ['django-admin.py', 'django'],
]);
const REPEATABLE_OPTION = /^(-[poW]|--override-ini|--doctest-glob|--only-rerun|--rerun-except)$/;

/** Undefined if the command runs no tests of this project with pytest, Django or unittest. */
export async function parseTestCommand(
  command: RecipeCommand,
  files: ProjectFiles,
): Promise<PythonTestCommand | undefined> {
  const start = await parseStart(command, files);
  if (!start) return undefined;
  const { runner, program } = start;
  const parsed = parseArguments(runner, start.args, command.folder, files);
  if (!parsed) return undefined;
  const found = {
    runner,
    program,
    folder: command.folder,
    arguments: parsed,
    source: command.source,
  };
  const isInside = isWithin(files.folder, command.folder);
  // A script is known to be the project's own, from whatever folder it is started.
  if (runner !== 'pytest') return isInside || program[0] !== '-m' ? found : undefined;

  // A monorepo's command may run the tests of several projects from its root.
  const paths = parsed.flatMap((it) => (it.role === 'target' ? pathOf(command.folder, it) : []));
  if (!isInside && !isWithin(command.folder, files.folder)) return undefined;
  const isOwn = (path: string) => files.paths.some((own) => isWithin(path, own));
  const isNear = (path: string) => isWithin(files.folder, path) || isWithin(path, files.folder);
  if (paths.length > 0 && !paths.some(isNear)) return undefined;
  // The other targets alone would be only a part of what a pattern or a variable stands for.
  const areKnown = !paths.some((path) => /[*?${]/.test(path));
  const isUsable = (it: CommandArgument) => {
    const path = pathOf(command.folder, it);
    return it.role !== 'target' || (areKnown && isOwn(path) && isWithin(files.folder, path));
  };
  const own = { ...found, arguments: parsed.filter(isUsable) };
  return isInside ? own : inFolder(own, files.folder);
}

/** The same pytest command, as it would be given in another folder. */
export function inFolder(command: PythonTestCommand, folder: string): PythonTestCommand {
  const move = (path: string) => relativePath(folder, resolveIn(command.folder, path) ?? path);
  const moved = command.arguments.map(({ role, words: [first = '', ...rest] }) => {
    if (role === 'target') return { role, words: [move(first)] };
    const isPath = findRunnerOption('pytest', first)?.value === 'path';
    return { role, words: [first, ...(isPath ? rest.map(move) : rest)] };
  });
  return { ...command, folder, arguments: moved };
}

/** What makes two options the same one, of which a command can have only one. */
export function optionKeyOf({ words }: CommandArgument): string {
  return REPEATABLE_OPTION.test(words[0] ?? '') ? words.join(' ') : (words[0] ?? '');
}

function pathOf(folder: string, { words: [target = ''] }: CommandArgument): string {
  return resolveIn(folder, target.split('::')[0] ?? '') ?? '..';
}

async function parseStart(command: RecipeCommand, files: ProjectFiles): Promise<Start | undefined> {
  const [first = '', ...rest] = withoutInterpreter(command.words);
  const module = first === '-m' ? rest[0] : MODULES.get(posix.basename(first));
  const args = first === '-m' ? rest.slice(1) : rest;
  if (module === 'pytest') return { runner: 'pytest', program: ['-m', module], args };
  if (module === 'unittest' || (module === 'django' && args[0] === 'test')) {
    return { runner: module, program: ['-m', module], args };
  }

  const script = module === undefined ? first : `${module.replaceAll('.', '/')}.py`;
  const path = resolveIn(command.folder, script) ?? '';
  if (!files.paths.includes(path) || !path.endsWith('.py')) return undefined;
  const runner = runnerOfScript(path, await files.read(path), args);
  // What a script passes to pytest cannot be known, and pytest's own settings usually suffice.
  if (runner === 'pytest') return { runner, program: ['-m', runner], args: [] };
  return runner && { runner, program: module === undefined ? [script] : ['-m', module], args };
}

function withoutInterpreter(words: readonly string[]): readonly string[] {
  if (!PYTHON.test(posix.basename(words[0] ?? ''))) return words;
  let at = 1;
  while (/^-(?!m)/.test(words[at] ?? '')) at += /^-[WX]$/.test(words[at] ?? '') ? 2 : 1;
  return words
    .slice(at)
    .flatMap((word, index) => (index === 0 && /^-m./.test(word) ? ['-m', word.slice(2)] : word));
}

export function runnerOfScript(
  path: string,
  text: string,
  args: readonly string[],
): PythonRunnerName | undefined {
  const name = posix.basename(path);
  if (name === 'setup.py') return undefined;
  if (args[0] === 'test' && (name === 'manage.py' || /\bdjango\b/.test(text))) return 'django';
  if (!/test/i.test(path)) return undefined;
  if (/\bpytest\.(main|console_main)\b/.test(text)) return 'pytest';
  const startsDjango = /\b(execute_from_command_line|call_command|get_runner|DiscoverRunner)\b/;
  if (name !== 'manage.py' && startsDjango.test(text)) return 'django';
  return /\b(\w+test\.main|TextTestRunner|TestProgram)\(/.test(text) ? 'unittest' : undefined;
}
