import type { Command as Program } from 'commander';
import type { MemoryOptions } from '../../../commands/memory/memory-commands.js';
import type { CommandRunner, OutputFlags } from '../command-runner.js';
import { outputFormatOption } from '../shared-flags.js';

export function addMemoryCommands(program: Program, run: CommandRunner): void {
  const load = () => import('../../../commands/memory/memory-commands.js');
  const list = (flags: MemoryOptions & OutputFlags) =>
    run.simple(flags, async (env) => (await load()).listMemory(flags, env));

  const memory = program
    .command('memory')
    .description('list, export or forget dismissed findings, accepted fixes and rules');

  withRepositoryFlags(memory.command('list', { isDefault: true }))
    .description('show what is remembered')
    .addOption(outputFormatOption())
    .action(list);

  withRepositoryFlags(memory.command('export'))
    .description('print all of it as JSON')
    .action((flags: MemoryOptions) => list({ ...flags, format: 'json' }));

  withRepositoryFlags(memory.command('forget'))
    .description('remove entries')
    .argument('[ids...]', 'as `list` shows them')
    .option('--all', 'remove every entry')
    .action((ids: string[], flags: MemoryOptions) =>
      run.simple({}, async (env) => (await load()).forgetMemory(ids, flags, env)),
    );
}

function withRepositoryFlags(command: Program): Program {
  return command
    .option('--repo-path <folder>', 'a clone, whose `origin` has the memory (default: this folder)')
    .option('--owner <owner>', "or the repository's owner, with GITHUB_TOKEN")
    .option('--repo <name>', 'and its name');
}
