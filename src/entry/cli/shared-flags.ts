import { Option, type Command as Program } from 'commander';
import { FORMATS } from '../../report/formats.js';

/** For `review`, `test`, `fix` and `analyze`. */
export function withFlags(command: Program): Program {
  command.argument('[paths...]', "files or folders to check whole, or a pull request's URL");
  withSubject(command)
    .option(
      '--sarif <file>',
      "another tool's results to report with ours; may be repeated",
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option('--shard <i/n>', 'only this part of the work, for `codecraft publish` to merge');
  withModel(withVerdict(withSettings(command)))
    .option(
      '--agents <names...>',
      'reviewers: logic, security, quality, performance, documentation',
    )
    .option('--depth <depth>', 'full, or quick for one combined call (default: full)')
    .option('--custom-prompt <text>', 'extra instructions for the reviewers')
    .option('--compare <when>', 'run base and head on the same inputs: auto, on or off')
    .option('--compare-seconds <number>', 'the time to search for differences (default: 20)');
  withResults(command).option('--publish', 'post to the pull request, and push verified fixes');
  return withMachine(command);
}

export function withPublishFlags(command: Program): Program {
  command.argument(
    '<reports...>',
    "JSON reports as files, folders or globs, and their pull request's URL if you wish",
  );
  withResults(withVerdict(withSettings(withSubject(command)))).option(
    '--dry-run',
    'merge and verify, but post and push nothing',
  );
  return withMachine(command);
}

export function withRepairFlags(command: Program): Program {
  command
    .optionsGroup('What to repair:')
    .option('--issue-url <url>', 'an issue on GitHub, whose repository is cloned')
    .option('--issue-file <file>', 'or its text, whose first line is the title; - is stdin')
    .option('--repo-path <folder>', 'repair this work tree (default for a file: this folder)')
    .option('--base <branch>', 'the branch to clone (default: the default branch)');
  withResults(withRepairSettings(command)).option(
    '--publish',
    'open a draft pull request for a verified patch, and comment on the issue',
  );
  return withMachine(command);
}

/** For the commands that run many repairs. */
export function withServiceFlags(command: Program): Program {
  return withMachine(withRepairSettings(command)).addOption(logFormatOption());
}

function withRepairSettings(command: Program): Program {
  return withModel(withSettings(command))
    .option('--allow-failing-tests', 'verify a patch although tests that failed before still fail')
    .option('--mcp-config <file>', 'MCP servers whose named tools the explorer may use');
}

function withSubject(command: Program): Program {
  return command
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
    );
}

export function withSettings(command: Program): Program {
  return command
    .optionsGroup('Settings, which win over .codecraft.yml:')
    .option('--config <file>', 'read this settings file instead')
    .option('--setup-command <command>', 'install the root project with this shell command')
    .option('--test-command <command>', 'test it with this one, which writes JUnit XML')
    .option('--test-report <glob>', 'the files that --test-command writes')
    .option('--test-env <names>', 'variables to pass to tests, separated by commas')
    .option('--max-disk-gb <number>', "the limit on the sandbox's files (default: 20)")
    .option('--max-minutes <number>', 'the time budget (default: 15)');
}

function withVerdict(command: Program): Program {
  return command
    .option(
      '--severity <level>',
      'the lowest severity to report: critical, high, medium, low, info',
    )
    .option('--fail-on <level>', 'exit with 1 from this severity up, or none (default: high)');
}

export function withModel(command: Program): Program {
  return command
    .option('--model <provider/id>', 'a model, several separated by commas as fallbacks, or none')
    .option('--no-cache', 'do not reuse model replies for unchanged requests')
    .option('--max-tokens <number>', 'the token budget (default: 300000)');
}

function withResults(command: Program): Program {
  return command
    .optionsGroup('Results:')
    .addOption(
      new Option('--format <format>', "the report's format").choices(FORMATS).default('text'),
    )
    .option('-o, --output <file>', 'write the report here and not to stdout')
    .addOption(logFormatOption())
    .option('--write', 'write verified fixes and kept tests to the work tree');
}

/** For a command that makes no report. */
export function answerFormatOption(description = 'of the output'): Option {
  return new Option('--format <format>', description).choices(['text', 'json']);
}

export function logFormatOption(): Option {
  return new Option('--log-format <format>', 'of progress on stderr')
    .choices(['text', 'json'])
    .env('LOG_FORMAT');
}

export function withMachine(command: Program): Program {
  return command
    .optionsGroup('This machine:')
    .option('--no-sandbox', "run the project's code unconfined; only for code that you trust")
    .option('--cache-dir <folder>', 'where our own Ruff, uv and pytest are kept');
}
