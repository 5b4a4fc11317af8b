import { relativePath } from '../../../workspace/relative-paths.js';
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

  const textOf = ({ words }: CommandArgument) => words.join(' ');
  const keyOf = (it: CommandArgument) =>
    it.role === 'setting' || it.role === 'workers' ? optionKeyOf(it) : textOf(it);
  const runsEverything = all.some((command) => wordsOf(command, 'target').length === 0);
  const isKept = (it: CommandArgument) => {
    if (it.role === 'target') return !runsEverything;
    return (
      it.role !== 'filter' || all.every((each) => each.arguments.map(textOf).includes(textOf(it)))
    );
  };
  const kept = all.flatMap((command) => command.arguments).filter(isKept);
  const unique = kept.filter(
    (it, at) => kept.findIndex((each) => keyOf(each) === keyOf(it)) === at,
  );
  return { merged: { ...first, folder: all[0]?.folder ?? first.folder, arguments: unique }, rest };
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
