import { CommanderError, Command as Program } from 'commander';
import { LOG_LEVELS } from '../../core/ports/log.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import { VERSION } from '../../core/version.js';
import type { CommandRunner } from './command-runner.js';
import { addBuildCommands } from './commands/build.js';
import { addCheckpointCommands } from './commands/checkpoints.js';
import { addMemoryCommands } from './commands/memory.js';
import { addRepairCommand } from './commands/repair.js';
import { addReviewCommands } from './commands/review.js';
import { addRunDebugRehearseCommands } from './commands/run-debug-rehearse.js';
import { addServiceCommands } from './commands/services.js';
import { addSetupCommands } from './commands/setup.js';

const FOOTER = `
Examples:
  codecraft analyze                    the work tree against the default branch
  codecraft review src/cart.py         whole files or folders
  codecraft fix --base main --write    apply the fixes that the tests verify
  codecraft analyze https://github.com/OWNER/REPO/pull/7 --publish
  codecraft repair --issue-file bug.md --write
  codecraft build "a JSON web service" -o notes

Environment:
  GEMINI_API_KEY, GROQ_API_KEY, OPENAI_API_KEY, OPENAI_BASE_URL,
  ANTHROPIC_API_KEY                                               choose a model; none is needed
  GITHUB_TOKEN   reads a pull request or an issue
  LOG_LEVEL      ${LOG_LEVELS.join(', ')}

Exit codes: 0 passed, 1 a finding reached --fail-on, 2 bad usage or settings, 3 incomplete.`;

/** Defines the commands. Each imports its work only when it runs, so `--version` stays fast. */
export function createProgram(setExitCode: (exitCode: number) => void): Program {
  const program = new Program('codecraft')
    .description('The pull-request reviewer that runs the code.')
    .version(VERSION)
    .addHelpText('afterAll', FOOTER)
    .showHelpAfterError('Run with --help for the commands and their options.')
    .exitOverride();

  const load = () => import('./terminal/run-in-terminal.js');
  const run: CommandRunner = {
    report: async (...args) => setExitCode(await (await load()).runReportCommand(...args)),
    service: async (...args) => setExitCode(await (await load()).runServiceCommand(...args)),
    async simple(flags, work) {
      const { printFatalError, printResult } = await import('./terminal/print-output.js');
      try {
        setExitCode(await printResult(await work(process.env), flags, process.env));
      } catch (error) {
        setExitCode(await printFatalError(error, 'text', process.env));
      }
    },
  };
  addReviewCommands(program, run);
  addRepairCommand(program, run);
  addServiceCommands(program, run);
  addBuildCommands(program, run);
  addRunDebugRehearseCommands(program, run);
  addCheckpointCommands(program, run);
  addMemoryCommands(program, run);
  addSetupCommands(program, run);
  program
    .command('action')
    .description("run as the GitHub Action; the container's entry point")
    .action(async () => {
      const transfer = process.env.CODECRAFT_CACHE_TRANSFER;
      if (transfer) {
        const { runTransfer } = await import('../action/cache/run-transfer.js');
        return setExitCode(await runTransfer(transfer));
      }
      const { runAction } = await import('../action/run-action.js');
      setExitCode(await runAction());
    });
  return program;
}

export async function main(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT_CODES.passed;
  // A reader such as `head` may close the pipe early, which must not fail the command.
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
