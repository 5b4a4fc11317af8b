import type { Command as Program } from 'commander';
import type { MemoryOptions } from '../../commands/memory/memory-commands.js';
import type { Environment } from '../../core/ports/environment.js';
import type { CommandOutput } from './answer.js';
import { answerFormatOption } from './shared-flags.js';

type Flags = MemoryOptions & { readonly format?: 'text' | 'json' };
type Work = typeof import('../../commands/memory/memory-commands.js');

export function addMemoryCommands(program: Program, finish: (exitCode: number) => void): void {
  async function answer(
    { format }: Flags,
    ask: (work: Work, env: Environment) => Promise<CommandOutput>,
  ) {
    const { answerInTerminal } = await import('./answer.js');
    finish(
      await answerInTerminal(format, async (env) =>
        ask(await import('../../commands/memory/memory-commands.js'), env),
      ),
    );
  }

  const memory = program
    .command('memory')
    .description('list, export or forget dismissed findings, accepted fixes and rules');

  subcommand(memory.command('list', { isDefault: true }))
    .description('show what is remembered')
    .addOption(answerFormatOption())
    .action((flags: Flags) => answer(flags, (work, env) => work.listMemory(flags, env)));

  subcommand(memory.command('export'))
    .description('print all of it as JSON')
    .action((flags: Flags) =>
      answer({ format: 'json' }, (work, env) => work.listMemory(flags, env)),
    );

  subcommand(memory.command('forget'))
    .description('remove entries')
    .argument('[ids...]', 'as `list` shows them')
    .option('--all', 'remove every entry')
    .action((ids: string[], flags: Flags) =>
      answer(flags, (work, env) => work.forgetMemory(ids, flags, env)),
    );
}

function subcommand(command: Program): Program {
  return command
    .option('--repo-path <folder>', 'a clone, whose `origin` has the memory (default: this folder)')
    .option('--owner <owner>', "or the repository's owner, with GITHUB_TOKEN")
    .option('--repo <name>', 'and its name');
}
