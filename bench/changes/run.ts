import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import pLimit from 'p-limit';
import { jobsOption } from '../support/jobs.js';
import { readLabels } from '../support/proofs.js';
import { CHANGES, type RealChange } from './changes.js';
import { buildRepository } from './repository.js';
import { formatResults } from './results.js';
import { meetsTarget, scoreTrial } from './score.js';
import { runTrial } from './trial.js';

interface Options {
  readonly jobs: number;
  readonly out?: string;
  readonly resume?: true;
  readonly prepare?: true;
}

const program = new Command('npm run bench:changes --')
  .argument('[names...]', 'ids, packages, feature or refactoring (default: all)')
  .addOption(jobsOption())
  .option('--out <folder>', 'keep the results here, and reuse its repositories')
  .option('--resume', 'also reuse the reports in --out')
  .option('--prepare', 'only build the repositories')
  .parse();

const options = program.opts<Options>();
if (options.resume && !options.out) program.error('--resume needs --out.', { exitCode: 2 });
const changes = selectChanges(program.args);

const folder = resolve(options.out ?? (await mkdtemp(join(tmpdir(), 'codecraft-bench-'))));
console.error(`The repositories and reports are kept in ${folder}`);

// One at a time, since changes share archives.
for (const change of changes) await buildRepository(join(folder, change.id), change);
if (!options.prepare) await measure();

async function measure(): Promise<void> {
  const labels = readLabels(new URL('labels.json', import.meta.url));
  const trials = await pLimit(options.jobs).map(changes, (change) =>
    runTrial(change, join(folder, change.id), options.resume ?? false),
  );
  const scores = trials.map((trial) => scoreTrial(trial, labels));
  console.log(formatResults(scores));
  if (!meetsTarget(scores)) process.exitCode = 1;
}

function selectChanges(names: readonly string[]): readonly RealChange[] {
  if (names.length === 0) return CHANGES;
  const unknown = names.find((name) => !CHANGES.some((change) => isNamed(change, name)));
  if (unknown !== undefined) program.error(`No change matches ${unknown}.`, { exitCode: 2 });
  return CHANGES.filter((change) => names.some((name) => isNamed(change, name)));
}

function isNamed({ id, name, kind }: RealChange, word: string): boolean {
  return [id, name, kind].includes(word);
}
