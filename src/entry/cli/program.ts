import { CommanderError, Command as Program } from 'commander';
import { LOG_LEVELS } from '../../core/ports/log.js';
import type { Command } from '../../core/records/report.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import { VERSION } from '../../core/version.js';
import { addCheckpointCommands } from './checkpoint-commands.js';
import { addIssueCommands } from './issue-commands.js';
import { addMemoryCommands } from './memory-commands.js';
import type { Flags } from './parse-flags.js';
import { addSetupCommands } from './setup-commands.js';
import { withFlags, withPublishFlags } from './shared-flags.js';
import { addTaskCommands } from './task-commands.js';

const COMMANDS = {
  review: "run the scanners and reviewers, and none of the project's code",
  test: 'run the suite, compare the base with the head, and write missing tests',
  fix: 'find bugs, prove them, and verify their fixes',
  analyze: 'do everything, as the Action does',
} satisfies Record<Command, string>;

const FOOTER = `
Examples:
  codecraft analyze                    the work tree against the default branch
  codecraft review src/cart.py         whole files or folders
  codecraft fix --base main --write    apply the fixes that the tests verify
  codecraft analyze https://github.com/OWNER/REPO/pull/7 --publish
  codecraft repair --issue-file bug.md --write
  codecraft build "a JSON web service" -o notes

Environment:
  GEMINI_API_KEY, GROQ_API_KEY, OPENAI_API_KEY, OPENAI_BASE_URL   choose a model; none is needed
  GITHUB_TOKEN   reads a pull request or an issue
  LOG_LEVEL      ${LOG_LEVELS.join(', ')}

Exit codes: 0 passed, 1 a finding reached --fail-on, 2 bad usage or settings, 3 incomplete.`;

/** Parsing loads little. Each command's work is imported only when it is asked for. */
export function createProgram(finish: (exitCode: number) => void): Program {
  const program = new Program('codecraft')
    .description('The pull-request reviewer that runs the code.')
    .version(VERSION)
    .addHelpText('afterAll', FOOTER)
    .showHelpAfterError('Run with --help for the commands and their options.')
    .exitOverride();

  for (const command of Object.keys(COMMANDS) as Command[]) {
    const subcommand = program.command(command).description(COMMANDS[command]);
    withFlags(subcommand).action(async (targets: string[], flags: Flags) => {
      const { runInTerminal } = await import('./command.js');
      finish(await runInTerminal(command, targets, flags));
    });
    if (command === 'review') {
      subcommand
        .optionsGroup('What to check:')
        .option('--stdin-name <file>', 'with the path -, the name of the code on stdin');
    }
  }
  withPublishFlags(program.command('publish'))
    .description("merge the shards' reports, verify their fixes again, and post once")
    .action(async (targets: string[], flags: Flags) => {
      const { runInTerminal } = await import('./command.js');
      finish(await runInTerminal('publish', targets, flags));
    });
  addIssueCommands(program, finish);
  addTaskCommands(program, finish);
  addCheckpointCommands(program, finish);
  addMemoryCommands(program, finish);
  addSetupCommands(program, finish);
  program
    .command('action')
    .description("run as the GitHub Action; the container's entry point")
    .action(async () => {
      const { runAction } = await import('../action/run-action.js');
      finish(await runAction());
    });
  return program;
}

export async function main(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT_CODES.passed;
  // A reader such as `head` may close the pipe before the help is out.
  process.stdout.on('error', () => {});
  const program = createProgram((code) => {
    exitCode = code;
  });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT_CODES.passed : EXIT_CODES.usage;
  }
}
