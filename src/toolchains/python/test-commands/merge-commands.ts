import { relativePath, resolveIn } from '../../../core/paths/relative-paths.js';
import { inFolder, optionKeyOf } from './parse-test-command.js';
import { type CommandArgument, type PythonTestCommand, wordsOf } from './test-command.js';

/**
 * Joins the first command with the others that one run can stand for, since projects often split
 * their suite between jobs. The result runs every test that any of them runs.
 */
export function mergeCommands(
  [first, ...others]: readonly [PythonTestCommand, ...PythonTestCommand[]],
  projectFolder: string,
): { readonly merged: PythonTestCommand; readonly rest: readonly PythonTestCommand[] } {
  const alike = [first, ...others.filter((other) => canMerge(first, other))];
  const rest = others.filter((other) => !alike.includes(other));
  const isOneFolder = alike.every(({ folder }) => folder === first.folder);
  const all = isOneFolder ? alike : alike.map((it) => fromProjectFolder(it, projectFolder));

  const keyOf = (it: CommandArgument) =>
    it.role === 'setting' || it.role === 'workers' ? optionKeyOf(it) : textOf(it);
  const usesTestpaths = all.some((command) => wordsOf(command, 'target').length === 0);
  const isKept = (it: CommandArgument) => {
    if (it.role === 'target') return !usesTestpaths;
    return (
      it.role !== 'filter' || all.every((each) => each.arguments.map(textOf).includes(textOf(it)))
    );
  };
  const kept = all.flatMap((command) => command.arguments).filter(isKept);
  const unique = kept.filter(
    (it, at) => kept.findIndex((each) => keyOf(each) === keyOf(it)) === at,
  );
  const merged = { ...first, folder: all[0]?.folder ?? first.folder, arguments: unique };
  const targets = usesTestpaths ? all.flatMap((it) => wordsOf(it, 'target')) : [];
  const extraTargets = targets.flatMap((it) => resolveIn(merged.folder, it) ?? []);
  return { merged: { ...merged, extraTargets, isApproximate: !isExact(merged, all) }, rest };
}

function textOf({ words }: CommandArgument): string {
  return words.join(' ');
}

/** Whether, for each command's targets, the project runs them with the merged command's options. */
function isExact(merged: PythonTestCommand, all: readonly PythonTestCommand[]): boolean {
  const optionsOf = (command: PythonTestCommand) => {
    const options = command.arguments.filter(({ role }) => role === 'setting' || role === 'filter');
    return [...new Set(options.map(textOf))].sort().join('\n');
  };
  const targetsOf = (command: PythonTestCommand) => {
    const targets = wordsOf(command, 'target');
    return targets.length > 0 ? targets : [''];
  };
  const exact = all.filter((it) => optionsOf(it) === optionsOf(merged)).flatMap(targetsOf);
  return all.flatMap(targetsOf).every((target) => exact.includes(target));
}

function canMerge(first: PythonTestCommand, other: PythonTestCommand): boolean {
  if (first.runner !== other.runner) return false;
  if (first.runner === 'pytest') return true;
  const startOf = (it: PythonTestCommand) => [it.folder, it.program, wordsOf(it, 'setting')].join();
  return startOf(first) === startOf(other);
}

function fromProjectFolder(command: PythonTestCommand, folder: string): PythonTestCommand {
  const moved = inFolder(command, folder);
  if (command.folder === folder || wordsOf(command, 'target').length > 0) return moved;
  const target: CommandArgument = { role: 'target', words: [relativePath(folder, command.folder)] };
  return { ...moved, arguments: [...moved.arguments, target] };
}
