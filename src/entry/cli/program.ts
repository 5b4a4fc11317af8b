import { CommanderError, Option, Command as Program } from 'commander';
import { LOG_LEVELS } from '../../core/log.js';
import type { Command } from '../../core/report.js';
import { EXIT_CODES } from '../../core/verdict.js';
import { VERSION } from '../../core/version.js';
import { FORMATS } from '../../report/formats.js';
import type { Flags } from './flags.js';
import { addSetupCommands } from './setup-commands.js';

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

Environment:
  GEMINI_API_KEY, GROQ_API_KEY, OPENAI_API_KEY, OPENAI_BASE_URL   choose a model; none is needed
  GITHUB_TOKEN   reads a pull request
  LOG_LEVEL      ${LOG_LEVELS.join(', ')}

Exit codes: 0 passed, 1 a finding reached --fail-on, 2 bad usage or settings, 3 incomplete.`;

/** Parsing loads little. Each command's work is imported only when it is asked for. */
export async function main(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT_CODES.passed;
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
      exitCode = await runInTerminal(command, targets, flags);
    });
    if (command === 'review') {
      subcommand
        .optionsGroup('What to check:')
        .option('--stdin-name <file>', 'with the path -, the name of the code on stdin');
    }
  }
  addSetupCommands(program, (code) => {
    exitCode = code;
  });
  program
    .command('action')
    .description("run as the GitHub Action; the container's entry point")
    .action(async () => {
      const { runAction } = await import('../action/action.js');
      exitCode = await runAction();
    });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT_CODES.passed : EXIT_CODES.usage;
  }
}

function withFlags(command: Program): Program {
  return command
    .argument('[paths...]', "files or folders to check whole, or a pull request's URL")
    .optionsGroup('What to check:')
    .option(
      '--base <ref>',
      'the work tree against its merge base with this ref (default: the default branch)',
    )
    .option('--owner <owner>', "a pull request's owner")
    .option('--repo <name>', "a pull request's repository")
    .option('--pr-number <number>', "a pull request's number")
    .option(
      '--repo-path <folder>',
      'the repository (default: this folder; a pull request is cloned)',
    )
    .option(
      '--sarif <file>',
      "another tool's results to report with ours; may be repeated",
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .optionsGroup('Settings, which win over .codecraft.yml:')
    .option('--config <file>', 'read this settings file instead')
    .option(
      '--agents <names...>',
      'reviewers: logic, security, quality, performance, documentation',
    )
    .option('--model <provider/id>', 'a model, several separated by commas as fallbacks, or none')
    .option('--depth <depth>', 'full, or quick for one combined call (default: full)')
    .option('--no-cache', 'do not reuse model replies for unchanged requests')
    .option('--custom-prompt <text>', 'extra instructions for the reviewers')
    .option(
      '--severity <level>',
      'the lowest severity to report: critical, high, medium, low, info',
    )
    .option('--fail-on <level>', 'exit with 1 from this severity up, or none (default: high)')
    .option('--setup-command <command>', 'install the project with this shell command')
    .option('--compare <when>', 'run base and head on the same inputs: auto, on or off')
    .option('--compare-seconds <number>', 'the time to search for differences (default: 20)')
    .option('--max-minutes <number>', 'the time budget (default: 15)')
    .option('--max-tokens <number>', 'the token budget (default: 300000)')
    .optionsGroup('Results:')
    .addOption(
      new Option('--format <format>', "the report's format").choices(FORMATS).default('text'),
    )
    .option('-o, --output <file>', 'write the report here and not to stdout')
    .option('--write', 'write verified fixes and kept tests to the work tree')
    .option('--publish', 'post to the pull request, and push verified fixes')
    .addOption(
      new Option('--log-format <format>', 'of progress on stderr')
        .choices(['text', 'json'])
        .env('LOG_FORMAT'),
    )
    .optionsGroup('This machine:')
    .option('--no-sandbox', "run the project's code unconfined; only for code that you trust")
    .option('--cache-dir <folder>', 'where our own Ruff, uv and pytest are kept');
}
