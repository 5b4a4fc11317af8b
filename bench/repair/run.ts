// Has `codecraft eval` repair the real bugs with the model that the environment names, and judges its patches.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Option } from 'commander';
import { execa } from 'execa';
import type { Prediction } from '../../src/commands/eval/predictions-file.js';
import { splitLines } from '../../src/core/text/lines.js';
import { BIN } from '../support/analyze.js';
import { formatTable, tally } from '../support/table.js';
import { judge } from './judge.js';
import { buildCases, type Case, programFor } from './options.js';

interface Options {
  readonly model?: string;
  readonly baseline?: true;
  readonly control?: keyof typeof CONTROLS;
  readonly prepare?: true;
}

/** Patches whose verdict is known, which check the judge. */
const CONTROLS = {
  real: { verdict: 'resolved', patchOf: ({ task }: Case) => task.patch },
  idle: {
    verdict: 'not fixed',
    patchOf: () => '--- /dev/null\n+++ b/idle.py\n@@ -0,0 +1 @@\n+# Nothing.\n',
  },
} as const;

const program = programFor('bench:repair')
  .option('--model <provider/id>', "the model (default: that of the environment's key)")
  .option('--baseline', 'measure the single agent, and not the workflow')
  .addOption(
    new Option(
      '--control <patches>',
      'judge the real fixes or idle patches, with no model',
    ).choices(Object.keys(CONTROLS)),
  )
  .option('--prepare', 'only write the tasks')
  .parse();
const options = program.opts<Options>();
const { folder, repos, cases } = await buildCases(program);

const tasks = join(folder, 'tasks.jsonl');
await writeFile(tasks, cases.map(({ task }) => `${JSON.stringify(task)}\n`).join(''));
console.error(`The tasks are in ${tasks}, and their repositories in ${repos}`);
if (!options.prepare) await measure();

async function measure(): Promise<void> {
  const control = options.control && CONTROLS[options.control];
  const predictions = control ? [] : await predict();
  const rows = [];
  for (const each of cases) {
    const prediction = predictions.find(({ instance_id }) => instance_id === each.bug.id);
    const patch = control?.patchOf(each) ?? prediction?.model_patch;
    const { outcome = '', tokens = '', seconds = '' } = prediction?.codecraft ?? {};
    const verdict = patch === undefined ? 'unfinished' : await judge(each, patch);
    rows.push({
      Row: each.bug.id,
      Claim: outcome,
      Verdict: verdict,
      Tokens: tokens,
      Seconds: seconds,
    });
    if (control ? verdict !== control.verdict : patch === undefined) process.exitCode = 1;
  }

  const author = options.control
    ? `The ${options.control} patches`
    : predictions[0]?.model_name_or_path;
  console.log(formatTable(rows));
  console.log(`${author}, on ${rows.length} tasks: ${tally(rows.map(({ Verdict }) => Verdict))}.`);
}

async function predict(): Promise<Prediction[]> {
  const model = (options.model ?? 'default').replaceAll(/[^\w.-]/g, '-');
  const output = join(folder, `${options.baseline ? 'baseline' : 'workflow'}-${model}.jsonl`);
  const flags = [
    ...['--repos', repos, '--output', output],
    ...(options.model ? ['--model', options.model] : []),
    ...(options.baseline ? ['--baseline'] : []),
  ];
  const { exitCode } = await execa(process.execPath, [BIN, 'eval', tasks, ...flags], {
    stdio: ['ignore', 2, 2],
    reject: false,
  });
  if (exitCode !== 0 && exitCode !== 3) process.exit(exitCode);
  return splitLines(await readFile(output, 'utf8')).map((line) => JSON.parse(line));
}
