import { explain, usageError } from '../../core/errors.js';
import { MODEL_KEY_NAMES } from '../../core/ports/model.js';
import { count } from '../../core/text/format.js';
import { openRemoteCommit } from '../../git/open/commit.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import type { OpenSubject } from '../../pipeline/setup/open-subject.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import { parseShard } from '../../pipeline/shards/shard-option.js';
import type { CommandOutput } from '../../report/command-output.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { firstFew, joinBlocks, listItem, paragraph, section } from '../../report/text/layout.js';
import { parseIssueText } from '../read-issue.js';
import { checkServiceSettings } from '../service/service-settings.js';
import { openPredictions, type Prediction } from './predictions-file.js';
import { type EvalTask, readTasks, remoteOfTask } from './read-tasks.js';
import { solveTask } from './solvers.js';

export interface EvalOptions {
  readonly tasks: string;
  readonly output: string;
  readonly shard?: string;
  readonly repos?: string;
  readonly baseline?: boolean;
}

/** Counts patches rather than successful repairs, which only SWE-bench's harness can judge. */
interface EvalSummary {
  readonly name: string;
  readonly tasks: number;
  readonly resumed: number;
  readonly withPatch: number;
  readonly withoutPatch: number;
  /** The tasks that got no prediction, which the next run tries again. */
  readonly unfinished: readonly { readonly id: string; readonly reason: string }[];
}

/** Solves each task that is not yet in the predictions file, and appends each result at once. */
export async function evaluate(evaluation: EvalOptions, options: JobOptions): Promise<EvalSummary> {
  const { log, redactor } = createRunContext(options);
  const { index = 1, total = 1 } = parseShard(evaluation) ?? {};
  const tasks = (await readTasks(evaluation.tasks)).filter((_, at) => at % total === index - 1);
  const model = await checkServiceSettings(options);
  if (!model && options.settings?.model !== 'none') {
    throw usageError({
      code: 'key-missing',
      message: 'There is no model, so every prediction would be empty.',
      remedy: `Set ${MODEL_KEY_NAMES}, or pass --model none for a dry run.`,
    });
  }
  // A local server's model has no name until the server has been asked.
  await model?.identify(options.signal);
  const name = `codecraft${evaluation.baseline ? '-baseline' : ''}/${model?.name ?? 'none'}`;

  const predictions = await openPredictions(evaluation.output, name);
  const pending = tasks.filter(({ instance_id }) => !predictions.done.has(instance_id));
  const patches: string[] = [];
  const unfinished: { id: string; reason: string }[] = [];
  try {
    for (const [at, task] of pending.entries()) {
      const { instance_id: id } = task;
      log.info(`Task ${at + 1} of ${pending.length}: ${id}`);
      const prediction = await predict(task, name, evaluation, options).catch((error: unknown) => {
        unfinished.push({ id, reason: redactor.redact(explain(error)) });
      });
      options.signal?.throwIfAborted();
      if (!prediction) continue;
      await predictions.append(prediction);
      patches.push(prediction.model_patch);
    }
  } finally {
    await predictions.close();
  }

  const withPatch = patches.filter(Boolean).length;
  const counts = { tasks: tasks.length, resumed: tasks.length - pending.length, withPatch };
  return { name, ...counts, withoutPatch: patches.length - withPatch, unfinished };
}

async function predict(
  task: EvalTask,
  name: string,
  { repos, baseline }: EvalOptions,
  options: JobOptions,
): Promise<Prediction> {
  const { env } = options;
  const issue = parseIssueText(task.problem_statement);
  const commit = task.base_commit;

  // Only the task's commit is fetched, so a model cannot find the real fix in the history.
  async function open(): Promise<OpenSubject> {
    const remote = { ...remoteOfTask(task, repos, env), signal: options.signal };
    const opened = await openRemoteCommit(remote, { commit }, env);
    return { ...opened, subject: { kind: 'issue', issue, base: commit } };
  }

  const start = performance.now();
  const { diff, usage, ...result } = await solveTask({ ...options, issue, open }, baseline);
  const tokens = usage.inputTokens + usage.outputTokens;
  const seconds = Math.round((performance.now() - start) / 1000);
  return {
    instance_id: task.instance_id,
    model_name_or_path: name,
    model_patch: diff,
    codecraft: { version: 1, ...result, tokens, seconds },
  };
}

export function formatEvalSummary(summary: EvalSummary, output: string): CommandOutput {
  const { tasks, resumed, withPatch, withoutPatch, unfinished } = summary;
  const tally = [
    `${withPatch} with a patch`,
    `${withoutPatch} without`,
    resumed > 0 && `${resumed} answered before`,
    unfinished.length > 0 && `${unfinished.length} unfinished`,
  ].filter(Boolean);
  const where = `The predictions are in ${logSafeText(output)}, for a harness to judge.`;

  return {
    data: summary,
    lines: (page) =>
      joinBlocks([
        paragraph(page, `${count(tasks, 'task')}: ${tally.join(', ')}. ${where}`),
        section(page, 'Run it again to retry these', (inner) =>
          firstFew(inner, unfinished, ({ id, reason }) =>
            listItem(inner, '!', logSafeText(`${id}: ${reason}`)),
          ),
        ),
      ]),
  };
}
