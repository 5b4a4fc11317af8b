import { InvalidArgumentError, Option, type Command as Program } from 'commander';
import type { Report } from '../../core/records/report.js';
import { logFormatOption, withMachine, withModel, withSettings } from './shared-flags.js';
import type { BuildFlags, RehearseFlags, ScriptFlags } from './tasks.js';
import type { TerminalOptions } from './terminal/run-in-terminal.js';

type Work = (tasks: typeof import('./tasks.js'), terminal: TerminalOptions) => Promise<Report>;

/** The commands that write, run and rehearse code. Each one's work is imported only when it is asked for. */
export function addTaskCommands(program: Program, finish: (exitCode: number) => void): void {
  async function perform(name: string, flags: RehearseFlags, work: Work): Promise<void> {
    const [{ reportInTerminal }, tasks] = await Promise.all([
      import('./command.js'),
      import('./tasks.js'),
    ]);
    // Here -o names the new project's folder, and not a file for the report.
    const own = { ...flags, output: undefined };
    finish(await reportInTerminal(name, own, (terminal) => work(tasks, terminal)));
  }

  const plan = program
    .command('plan')
    .description('list the files that `build` would write for a prompt');
  const build = program
    .command('build')
    .description('turn a prompt into a tested project, or a feature of this one');
  for (const [name, command] of [
    ['plan', plan],
    ['build', build],
  ] as const) {
    withPrompt(command).action((words: string[], flags: BuildFlags) =>
      perform(name, flags, (tasks, terminal) =>
        tasks.buildByFlags(name, words.join(' '), flags, terminal),
      ),
    );
  }
  build
    .option('--force', "replace files in a new project's folder, after a checkpoint")
    .option('--write', 'write a verified feature to the work tree, after a checkpoint')
    .option('--publish', 'open a draft pull request for a verified feature, from a fresh clone');
  withSettings(build).option(
    '--allow-failing-tests',
    'verify a feature although tests that failed before still fail',
  );
  for (const command of [plan, build]) withOutput(withModel(command));

  const run = program.command('run').description('run a script in the sandbox, within limits');
  const debug = program.command('debug').description('run a script, and repair it if it fails');
  for (const [name, command] of [
    ['run', run],
    ['debug', debug],
  ] as const) {
    withScript(command).action((file: string, args: string[], flags: ScriptFlags) =>
      perform(name, flags, (tasks, terminal) =>
        tasks.scriptByFlags(name, { file, args }, flags, terminal),
      ),
    );
  }
  withOutput(run);
  withOutput(withModel(debug.option('--write', 'write verified repairs, after a checkpoint')));

  const rehearse = program
    .command('rehearse')
    .description('lint, build, test, package, install and start a package; deploys nothing')
    .argument('[folder]', 'the package (default: this folder)');
  withSettings(rehearse)
    .option('--start-command <command>', 'start the installed package with this; it gets $PORT')
    .option('--health-path <path>', 'it is a service, which must answer a GET of this path');
  withOutput(rehearse).action((repoPath: string | undefined, flags: RehearseFlags) =>
    perform('rehearse', flags, (tasks, terminal) =>
      tasks.rehearseByFlags({ ...flags, repoPath }, terminal),
    ),
  );
}

function withPrompt(command: Program): Program {
  return command
    .argument('[prompt...]', 'what to build')
    .optionsGroup('Where:')
    .option('-o, --output <folder>', 'a new project, in this folder')
    .option('--repo-path <folder>', 'or a feature of this work tree (default: this folder)')
    .option('--issue-url <url>', "or a feature of this issue's repository, which is cloned")
    .option('--base <branch>', 'the branch to clone (default: the default branch)');
}

function withScript(command: Program): Program {
  return command
    .argument('<file>', 'a Python or JavaScript file')
    .argument('[args...]', "the script's own arguments; put -- before any that starts with a dash")
    .optionsGroup('Limits:')
    .option('--timeout <seconds>', 'of time (default: 30)', parseNumber)
    .option('--memory <MiB>', 'of memory (default: 1024)', parseNumber)
    .option('--max-output <KiB>', 'of output (default: 1024)', parseNumber)
    .optionsGroup('Options:');
}

function withOutput(command: Program): Program {
  const format = new Option('--format <format>', "the report's format");
  command
    .optionsGroup('Results:')
    .addOption(format.choices(['text', 'json', 'markdown']).default('text'))
    .addOption(logFormatOption());
  return withMachine(command);
}

function parseNumber(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number, with no unit.');
}
