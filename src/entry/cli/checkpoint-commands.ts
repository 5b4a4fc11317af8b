import { InvalidArgumentError, type Command as Program } from 'commander';
import type { CheckpointOptions } from '../../pipeline/options.js';
import type { CommandOutput } from './answer.js';
import { answerFormatOption } from './shared-flags.js';

interface Flags {
  readonly repoPath?: string;
  readonly format?: 'text' | 'json';
  readonly message?: string;
  readonly to?: number;
}

type Work = typeof import('./checkpoints.js');

const ID = /^[1-9]\d{0,8}$/;
const ID_AND_PATHS = "a checkpoint's number (default: the latest), then files or folders";

export function addCheckpointCommands(program: Program, finish: (exitCode: number) => void): void {
  async function answer(
    { format }: Flags,
    ask: (work: Work) => Promise<CommandOutput>,
  ): Promise<void> {
    const { answerInTerminal } = await import('./answer.js');
    finish(await answerInTerminal(format, async () => ask(await import('./checkpoints.js'))));
  }

  function command(name: string, description: string): Program {
    return program
      .command(name)
      .description(description)
      .option('--repo-path <folder>', 'the work tree (default: this folder)')
      .addOption(answerFormatOption());
  }

  command('checkpoint', 'save files as they are now; --write does so by itself')
    .argument('[paths...]', 'files or folders (default: all that git does not ignore)')
    .option('-m, --message <text>', 'a label')
    .action((paths: string[], flags: Flags) =>
      answer(flags, (work) => work.save({ ...flags, paths, label: flags.message })),
    );

  command('history', 'list the checkpoints')
    .argument('[paths...]', 'only the versions of these files or folders')
    .action((paths: string[], flags: Flags) =>
      answer(flags, (work) => work.list({ ...flags, paths })),
    );

  command('diff', 'show what has changed since a checkpoint')
    .argument('[checkpoint...]', ID_AND_PATHS)
    .option('--to <checkpoint>', 'compare with this one, and not with the work tree', parseId)
    .action((words: string[], flags: Flags) =>
      answer(flags, (work) => work.compare({ ...flags, ...idAndPaths(words) })),
    );

  command('restore', "put back a checkpoint's files, after saving what they replace")
    .argument('[checkpoint...]', ID_AND_PATHS)
    .action((words: string[], flags: Flags) =>
      answer(flags, (work) => work.putBack({ ...flags, ...idAndPaths(words) })),
    );
}

function idAndPaths(words: readonly string[]): CheckpointOptions & { readonly id?: number } {
  const [first = '', ...rest] = words;
  return ID.test(first) ? { id: Number(first), paths: rest } : { paths: words };
}

function parseId(text: string): number {
  if (ID.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number that `codecraft history` lists.');
}
