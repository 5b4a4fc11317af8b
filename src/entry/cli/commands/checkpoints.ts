import { InvalidArgumentError, type Command as Program } from 'commander';
import type { CommandRunner, OutputFlags } from '../command-runner.js';
import { outputFormatOption } from '../shared-flags.js';

interface CheckpointFlags extends OutputFlags {
  readonly repoPath?: string;
  readonly message?: string;
  readonly to?: number;
}

const ID = /^[1-9]\d{0,8}$/;
const ID_AND_PATHS = "a checkpoint's number (default: the latest), then files or folders";

/** Adds `checkpoint`, `history`, `diff` and `restore`. */
export function addCheckpointCommands(program: Program, run: CommandRunner): void {
  function addCommand(name: string, description: string): Program {
    return program
      .command(name)
      .description(description)
      .option('--repo-path <folder>', 'the work tree (default: this folder)')
      .addOption(outputFormatOption());
  }

  addCommand('checkpoint', 'save files as they are now; --write does so by itself')
    .argument('[paths...]', 'files or folders (default: all that git does not ignore)')
    .option('-m, --message <text>', 'a label')
    .action((paths: string[], flags: CheckpointFlags) =>
      run.simple(flags, async (env) => {
        const { createCheckpoint, formatSavedCheckpoint } = await load();
        const label = flags.message;
        return formatSavedCheckpoint(await createCheckpoint({ ...flags, env, paths, label }));
      }),
    );

  addCommand('history', 'list the checkpoints')
    .argument('[paths...]', 'only the versions of these files or folders')
    .action((paths: string[], flags: CheckpointFlags) =>
      run.simple(flags, async (env) => {
        const { listCheckpoints, formatHistory } = await load();
        return formatHistory(await listCheckpoints({ ...flags, env, paths }));
      }),
    );

  addCommand('diff', 'show what has changed since a checkpoint')
    .argument('[checkpoint...]', ID_AND_PATHS)
    .option('--to <checkpoint>', 'compare with this one, and not with the work tree', parseId)
    .action((words: string[], flags: CheckpointFlags) =>
      run.simple(flags, async (env) => {
        const { diffCheckpoint, formatDifferences } = await load();
        return formatDifferences(await diffCheckpoint({ ...flags, env, ...splitId(words) }));
      }),
    );

  addCommand('restore', "put back a checkpoint's files, after saving what they replace")
    .argument('[checkpoint...]', ID_AND_PATHS)
    .action((words: string[], flags: CheckpointFlags) =>
      run.simple(flags, async (env) => {
        const { restoreFiles, formatRestoration } = await load();
        return formatRestoration(await restoreFiles({ ...flags, env, ...splitId(words) }));
      }),
    );
}

async function load() {
  const commands = await import('../../../commands/checkpoints/checkpoints.js');
  return { ...commands, ...(await import('../../../report/text/checkpoints.js')) };
}

function splitId(words: readonly string[]) {
  const [first = '', ...rest] = words;
  return ID.test(first) ? { id: Number(first), paths: rest } : { paths: words };
}

function parseId(text: string): number {
  if (ID.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number that `codecraft history` lists.');
}
