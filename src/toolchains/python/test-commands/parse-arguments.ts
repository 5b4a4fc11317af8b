import picomatch from 'picomatch';
import { isWithin, pathsIn, resolveIn } from '../../../core/paths/relative-paths.js';
import type { ProjectFiles } from './project-files.js';
import { findRunnerOption, type RunnerOption } from './runner-options.js';
import type { CommandArgument, PythonRunnerName } from './test-command.js';

const SUBCOMMANDS = ['test', 'discover'];

/** The arguments that we honour, or undefined if the command runs no tests. */
export function parseArguments(
  runner: PythonRunnerName,
  args: readonly string[],
  folder: string,
  files: ProjectFiles,
): CommandArgument[] | undefined {
  const rest = args.filter((word) => word !== '--');
  const hasSubcommand = runner !== 'pytest' && SUBCOMMANDS.includes(rest[0] ?? '');
  const parsed: CommandArgument[] = hasSubcommand
    ? [{ role: 'setting', words: rest.splice(0, 1) }]
    : [];
  // After `discover`, plain words are its folder and its pattern.
  const plain: RunnerOption = {
    role: hasSubcommand && args[0] === 'discover' ? 'setting' : 'target',
  };

  /** Removes the next argument from `rest`. */
  function take(word: string) {
    const [, name, attached] =
      /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? /^(-\w)=?(.+)?$/s.exec(word) ?? [];
    if (name === undefined) return { ...plain, words: [word] };
    const known = findRunnerOption(runner, name);
    const option = known ?? unknownOption(name, rest[0]);
    if (attached !== undefined)
      return { ...option, words: known?.value ? [name, attached] : [word] };
    return { ...option, words: [word, ...rest.splice(0, Number(isValueOf(option, rest[0])))] };
  }

  /** A project's own options are kept. Those of pytest's plugins mostly change only the report. */
  function unknownOption(name: string, next = '-'): RunnerOption {
    // Taken for a target, the `mysql` of `--database mysql` would be merged with other commands'.
    if (runner !== 'pytest') return { role: 'setting', value: 'text' };
    if (!name.startsWith('--')) return { role: 'dropped' };
    const isOwn = [`"${name}"`, `'${name}'`].some((quoted) => files.conftests.includes(quoted));
    const path = resolveIn(folder, next.split('::')[0] ?? '') ?? '..';
    const isBeforeTarget = files.paths.some((own) => isWithin(path, own));
    return { role: isOwn ? 'setting' : 'dropped', value: isBeforeTarget ? undefined : 'text' };
  }

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const { role, words } = take(word);
    if (role === 'not-tests') return undefined;
    if (role === 'target' && runner === 'unittest') {
      parsed.push(...expandPattern(word, folder, files).map((path) => ({ role, words: [path] })));
    } else if (role !== 'dropped') parsed.push({ role, words });
  }
  return parsed;
}

/** As a shell does, which leaves a pattern that matches nothing as it is. */
function expandPattern(word: string, folder: string, files: ProjectFiles): string[] {
  const isMatch = /[*?]/.test(word) ? picomatch(word) : () => false;
  const paths = pathsIn(folder, files.paths).filter((path) => isMatch(path));
  return paths.length > 0 ? paths : [word];
}

function isValueOf({ value }: RunnerOption, word = '-'): boolean {
  return value === 'number'
    ? /^(\d+|auto)$/.test(word)
    : value !== undefined && !word.startsWith('-');
}
