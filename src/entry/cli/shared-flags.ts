import { Option, type Command as Program } from 'commander';
import { FORMATS } from '../../report/formats.js';

export function withRepairSettingFlags(command: Program): Program {
  return withModelFlags(withSettingFlags(command))
    .option('--allow-failing-tests', 'verify a patch although tests that failed before still fail')
    .option('--mcp-config <file>', 'MCP servers whose named tools the explorer may use');
}

export function withSettingFlags(command: Program): Program {
  return command
    .optionsGroup('Settings, which override .codecraft.yml:')
    .option('--config <file>', 'read this settings file instead')
    .option('--setup-command <command>', 'install the root project with this shell command')
    .option('--prepare-command <command>', 'run this one after the install, such as a migration')
    .option('--test-command <command>', 'test it with this one, which reports JUnit XML or TAP')
    .option('--test-report <glob>', 'the files that --test-command writes')
    .option('--test-env <names>', 'variables to pass to tests, separated by commas')
    .option('--services <images>', 'servers to start, such as postgres:16,redis, or [] for none')
    .option('--versions <versions>', 'versions of tools, such as python=3.12,node=22')
    .option('--system-packages <names>', 'libraries and programs to add, such as libpq-dev')
    .option('--max-disk-gb <number>', "the limit on the sandbox's files (default: 20)")
    .option('--max-minutes <number>', 'the time budget (default: 15)');
}

export function withModelFlags(command: Program): Program {
  return command
    .option('--model <provider/id>', 'a model, several separated by commas as fallbacks, or none')
    .option('--no-cache', 'do not reuse model replies or dependencies from earlier runs')
    .option('--max-tokens <number>', 'the token budget (default: 300000)');
}

export function withReportFlags(command: Program): Program {
  return command
    .optionsGroup('Results:')
    .addOption(
      new Option('--format <format>', "the report's format").choices(FORMATS).default('text'),
    )
    .option('-o, --output <file>', 'write the report here and not to stdout')
    .addOption(logFormatOption())
    .option('--write', 'write verified fixes and kept tests to the work tree');
}

/** The `--format` flag of a command that produces no report. */
export function outputFormatOption(description = 'the output format'): Option {
  return new Option('--format <format>', description).choices(['text', 'json']);
}

export function logFormatOption(): Option {
  return new Option('--log-format <format>', 'the format of progress on stderr')
    .choices(['text', 'json'])
    .env('LOG_FORMAT');
}

export function withMachineFlags(command: Program): Program {
  return command
    .optionsGroup('This machine:')
    .option('--no-sandbox', "run the project's code unconfined; only for code that you trust")
    .option('--cache-dir <folder>', 'where tools, dependencies and model replies are kept');
}

/** The output flags of the commands whose reports have no findings, and so no SARIF form. */
export function withTaskFlags(command: Program): Program {
  const format = new Option('--format <format>', "the report's format");
  command
    .optionsGroup('Results:')
    .addOption(format.choices(['text', 'json', 'markdown']).default('text'))
    .addOption(logFormatOption());
  return withMachineFlags(command);
}
