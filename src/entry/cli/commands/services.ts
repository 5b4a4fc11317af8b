import { InvalidArgumentError, type Command as Program } from 'commander';
import type { EvalOptions } from '../../../commands/eval/evaluate.js';
import type { WebhookServerOptions } from '../../webhook/serve.js';
import type { CliFlags, CommandRunner } from '../command-runner.js';
import {
  logFormatOption,
  outputFormatOption,
  withMachineFlags,
  withRepairSettingFlags,
} from '../shared-flags.js';

const MAX_PORT = 65_535;

/** Adds `mcp`, `serve` and `eval`, which each run many repairs. */
export function addServiceCommands(program: Program, run: CommandRunner): void {
  const mcp = program
    .command('mcp')
    .description('serve repairs and reviews to an MCP client, over stdio')
    .option('--repo-path <folder>', 'the repository to review (default: this folder)')
    .option('--dry-run', 'repair, but post and push nothing');
  withServiceFlags(mcp).action((flags: CliFlags & { readonly dryRun?: boolean }) =>
    run.service(flags, async (options) => {
      await (await import('../../mcp/serve.js')).serveMcp(options, flags);
    }),
  );

  const serve = program
    .command('serve')
    .description("receive GitHub's webhooks, and repair the issues that maintainers open or label")
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', 'the port; 0 takes a free one', integerIn(0, MAX_PORT), 8080)
    .option('--label <name>', 'the label that starts a repair (default: codecraft)')
    .option(
      '--max-queue <number>',
      'the limit on waiting and running jobs',
      integerIn(1, 10_000),
      20,
    )
    .option(
      '--job-log <file>',
      'the log that jobs resume from (default: jobs-<port>.jsonl in the cache folder)',
    );
  withServiceFlags(serve).action((flags: CliFlags & WebhookServerOptions) =>
    run.service(flags, async (options) => {
      await (await import('../../webhook/serve.js')).serveWebhooks(flags, options);
    }),
  );

  const evaluation = program
    .command('eval')
    .description("answer tasks in SWE-bench's format, and write predictions for its harness")
    .argument('<tasks>', 'a JSON Lines or JSON file')
    .option('-o, --output <file>', 'the predictions; a run resumes from them', 'predictions.jsonl')
    .option('--shard <i/n>', 'only this part of the tasks')
    .option('--repos <folder>', 'clones, as OWNER/NAME or OWNER__NAME (default: fetch from GitHub)')
    .option('--baseline', 'use a single agent, with no plan and no test run')
    .addOption(outputFormatOption("the summary's format"));
  withServiceFlags(evaluation).action(
    (tasks: string, flags: CliFlags & Omit<EvalOptions, 'tasks'>) =>
      run.service(flags, async (options) => {
        const { evaluate, formatEvalSummary } = await import('../../../commands/eval/evaluate.js');
        const summary = await evaluate({ ...flags, tasks }, options);
        const isIncomplete = summary.unfinished.length > 0;
        return { ...formatEvalSummary(summary, flags.output), isIncomplete };
      }),
  );
}

function withServiceFlags(command: Program): Program {
  return withMachineFlags(withRepairSettingFlags(command)).addOption(logFormatOption());
}

function integerIn(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
