import { posix } from 'node:path';
import { relativePath, resolveIn } from '../../../core/paths/relative-paths.js';
import type { RecipeLine } from '../../../core/records/recipe.js';

export type PythonRunnerName = 'pytest' | 'django' | 'unittest';

/**
 * `setting`: changes how tests run. `filter`: leaves tests out. `target`: a path or a label.
 * `workers`: runs tests in parallel.
 */
export type ArgumentRole = 'setting' | 'filter' | 'target' | 'workers';

/** An option with its value, or a target. */
export interface CommandArgument {
  readonly role: ArgumentRole;
  readonly words: readonly string[];
}

/** A command that runs a project's tests, with the arguments that we honour. */
export interface PythonTestCommand {
  readonly runner: PythonRunnerName;
  /** Relative to the repository's root. */
  readonly folder: string;
  /** What follows `python`: a script, or `-m` and a module. */
  readonly program: readonly string[];
  readonly arguments: readonly CommandArgument[];
  /** The targets of commands that were merged into one with none. Relative to the repository's root. */
  readonly extraTargets?: readonly string[];
  /** Set if it runs some tests that the merged commands leave out, or run with other settings. */
  readonly isApproximate?: boolean;
  /** The file, and perhaps the line, that says so. It is empty for plain pytest, our default. */
  readonly source: string;
}

/** Ends the source of the commands that we add to a recipe, for a project that names none. */
export const DEFAULT_MARK = ' (default)';

export function isNamedByProject({ source }: RecipeLine): boolean {
  return !source.endsWith(DEFAULT_MARK);
}

export function plainPytest(folder: string): PythonTestCommand {
  return { runner: 'pytest', folder, program: ['-m', 'pytest'], arguments: [], source: '' };
}

export function wordsOf(command: PythonTestCommand, ...roles: ArgumentRole[]): string[] {
  const chosen = command.arguments.filter(({ role }) => roles.length === 0 || roles.includes(role));
  return chosen.flatMap(({ words }) => words);
}

export function commandWords(command: PythonTestCommand): string[] {
  return ['python', ...command.program, ...wordsOf(command)];
}

/** The command as `TestCommand` in `codecraft_test_command.py` reads it. */
export function launchOf(
  command: PythonTestCommand,
  { allowsWorkers, hasFilters }: { allowsWorkers: boolean; hasFilters: boolean },
) {
  const { runner, folder, program } = command;
  const roles: ArgumentRole[] = ['setting'];
  if (hasFilters) roles.push('filter');
  if (allowsWorkers) roles.push('workers');
  // A script may have options of its own, whose values we would take for targets and move.
  if (runner !== 'pytest') roles.push('target');
  const targets = runner === 'pytest' ? wordsOf(command, 'target') : [];
  return { runner, folder, program, options: wordsOf(command, ...roles), targets };
}

/** Such as `Django (manage.py)`. */
export function describeCommand({ runner, program }: PythonTestCommand): string {
  const name = runner === 'django' ? 'Django' : runner;
  return program[0] === '-m' ? name : `${name} (${posix.basename(program[0] ?? '')})`;
}

/** Where the command looks for test files, if that is not up to pytest's settings. */
export function testLayoutOf(command: PythonTestCommand, projectFolder: string) {
  const valuesOf = (...names: string[]) =>
    command.arguments
      .filter(({ words }) => names.includes(words[0] ?? ''))
      .map(({ words }) => words[1] ?? '');
  const isPytest = command.runner === 'pytest';
  const places = isPytest ? wordsOf(command, 'target') : valuesOf('-s', '--start-directory');
  const testpaths = places
    .flatMap((place) => resolveIn(command.folder, place.split('::')[0] ?? '') ?? [])
    .map((path) => relativePath(projectFolder, path));
  return {
    ...(testpaths.length > 0 && { testpaths }),
    ...(!isPytest && { patterns: [valuesOf('-p', '--pattern')[0] ?? 'test*.py'] }),
  };
}
