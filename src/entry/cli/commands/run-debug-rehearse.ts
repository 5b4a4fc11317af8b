import { InvalidArgumentError, type Command as Program } from 'commander';
import type { CliFlags, CommandRunner } from '../command-runner.js';
import { withModelFlags, withSettingFlags, withTaskFlags } from '../shared-flags.js';

interface ScriptFlags extends CliFlags {
  readonly timeout?: number;
  readonly memory?: number;
  readonly maxOutput?: number;
}

/** Adds `run`, `debug` and `rehearse`, which run local code in the sandbox. */
export function addRunDebugRehearseCommands(program: Program, run: CommandRunner): void {
  function addScriptCommand(name: 'run' | 'debug', description: string): Program {
    return program
      .command(name)
      .description(description)
      .argument('<file>', 'a Python or JavaScript file')
      .argument(
        '[args...]',
        "the script's own arguments; put -- before any that starts with a dash",
      )
      .optionsGroup('Limits:')
      .option('--timeout <seconds>', 'the time limit (default: 30)', parseNumber)
      .option('--memory <MiB>', 'the memory limit (default: 1024)', parseNumber)
      .option('--max-output <KiB>', 'the output limit (default: 1024)', parseNumber)
      .optionsGroup('Options:')
      .action((file: string, args: string[], flags: ScriptFlags) =>
        run.report(name, flags, async (options) => {
          const { runOrDebug } = await import('../../../commands/debug/script-command.js');
          const { timeout: seconds, memory: memoryMiB, maxOutput: outputKiB } = flags;
          const limits = { seconds, memoryMiB, outputKiB };
          return runOrDebug(name, file, { ...options, args, limits });
        }),
      );
  }

  withTaskFlags(addScriptCommand('run', 'run a script in the sandbox, within limits'));
  const debug = addScriptCommand('debug', 'run a script, and repair it if it fails');
  withTaskFlags(
    withModelFlags(debug.option('--write', 'write verified repairs, after a checkpoint')),
  );

  const rehearse = program
    .command('rehearse')
    .description('lint, build, test, package, install and start a package; deploys nothing')
    .argument('[folder]', 'the package (default: this folder)');
  withSettingFlags(rehearse)
    .option('--start-command <command>', 'start the installed package with this; it gets $PORT')
    .option('--health-path <path>', 'for a service, a path that must answer a GET request');
  withTaskFlags(rehearse).action((repoPath: string | undefined, flags: CliFlags) =>
    run.report('rehearse', flags, async (options) => {
      const { runRehearsal } = await import('../../../commands/rehearse/rehearse-command.js');
      return runRehearsal({ ...options, repoPath });
    }),
  );
}

function parseNumber(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number, with no unit.');
}
