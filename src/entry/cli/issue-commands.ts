import { InvalidArgumentError, type Command as Program } from 'commander';
import type { EvalOptions } from '../../commands/eval/evaluate.js';
import type { ServiceOptions } from '../../commands/service/service-settings.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import type { WebhookServerOptions } from '../webhook/serve.js';
import type { Flags } from './parse-flags.js';
import type { RepairFlags } from './repair.js';
import { answerFormatOption, withRepairFlags, withServiceFlags } from './shared-flags.js';
import type { Ending } from './terminal/run-in-terminal.js';

const MOST_PORT = 65_535;
/** To be stopped is a server's ordinary end. */
const STOPPED: Ending = { exitCode: EXIT_CODES.passed };

/** The commands that repair issues. Each one's work is imported only when it is asked for. */
export function addIssueCommands(program: Program, finish: (exitCode: number) => void): void {
  async function service(flags: Flags, work: (options: ServiceOptions) => Promise<Ending>) {
    const [{ inTerminal }, { optionsOf }] = await Promise.all([
      import('./terminal/run-in-terminal.js'),
      import('./parse-flags.js'),
    ]);
    const exitCode = await inTerminal(flags, async (terminal) => {
      const options = { ...optionsOf([], { ...flags, shard: undefined }), ...terminal };
      return work(options);
    });
    finish(exitCode);
  }

  withRepairFlags(program.command('repair'))
    .description('find the bug in an issue, reproduce it, and verify a patch')
    .action(async (flags: RepairFlags) => {
      const [{ reportInTerminal }, { repairByFlags }] = await Promise.all([
        import('./command.js'),
        import('./repair.js'),
      ]);
      finish(await reportInTerminal('repair', flags, (terminal) => repairByFlags(flags, terminal)));
    });

  const mcp = program
    .command('mcp')
    .description('serve repairs and reviews to an MCP client, over stdio')
    .option('--repo-path <folder>', 'the repository to review (default: this folder)')
    .option('--dry-run', 'repair, but post and push nothing');
  withServiceFlags(mcp).action((flags: Flags) =>
    service(flags, async (options) => {
      await (await import('../mcp/serve.js')).serveMcp(options, flags);
      return STOPPED;
    }),
  );

  const serve = program
    .command('serve')
    .description("receive GitHub's webhooks, and repair the issues that writers open or label")
    .option('--host <address>', 'to listen on', '127.0.0.1')
    .option('--port <number>', 'to listen on; 0 takes a free one', wholeNumber(0, MOST_PORT), 8080)
    .option('--label <name>', 'the label that starts a repair (default: codecraft)')
    .option(
      '--max-queue <number>',
      'the most jobs, waiting and running',
      wholeNumber(1, 10_000),
      20,
    )
    .option(
      '--job-log <file>',
      'from which jobs resume (default: jobs-<port>.jsonl in the cache folder)',
    );
  withServiceFlags(serve).action((flags: Flags & WebhookServerOptions) =>
    service(flags, async (options) => {
      await (await import('../webhook/serve.js')).serveWebhooks(flags, options);
      return STOPPED;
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
    .addOption(answerFormatOption('of the summary'));
  withServiceFlags(evaluation).action((tasks: string, flags: Flags & Omit<EvalOptions, 'tasks'>) =>
    service(flags, async (options) => {
      const [{ answerEval }, { endingOf }] = await Promise.all([
        import('./eval.js'),
        import('./answer.js'),
      ]);
      return endingOf(await answerEval({ ...flags, tasks }, options), flags.format);
    }),
  );
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
