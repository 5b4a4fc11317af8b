import { existsSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import pLimit from 'p-limit';
import { jobsOption } from '../support/jobs.js';
import { readLabels } from '../support/proofs.js';
import { findClone } from './clone.js';
import {
  fileNameOf,
  hasReference,
  REPOSITORY_SETS,
  type RepositorySet,
  selectRepositories,
} from './manifest.js';
import { listMeasures } from './measures.js';
import { findOwnSuite } from './own-suite.js';
import { formatResults } from './results.js';
import { scoreTrial } from './score.js';
import { runTrial, type TrialPlan } from './trial.js';

interface Options {
  readonly clones: string;
  readonly set?: RepositorySet;
  readonly suites?: string;
  readonly warm?: true;
  readonly jobs: number;
  readonly out?: string;
  readonly resume?: true;
}

const program = new Command('npm run bench:repos --')
  .argument('[names...]', 'repositories, languages, application or library (default: all)')
  .requiredOption('--clones <folder>', 'holds a clone of each, named owner+name')
  .addOption(new Option('--set <set>', 'only this set (default: both)').choices(REPOSITORY_SETS))
  .option('--suites <folder>', "time the executables here, named owner+name, as the projects' own")
  .option('--warm', 'start each with an empty cache, and time a second install')
  .addOption(jobsOption())
  .option('--out <folder>', 'keep the reports and logs here')
  .option('--resume', 'reuse the results in --out')
  .parse();

const options = program.opts<Options>();
checkOptions();
const labels = readLabels(new URL('labels.json', import.meta.url));
const selected = selectRepositories(program.args, options.set);
const plans = await planTrials();

const out = resolve(options.out ?? (await mkdtemp(join(tmpdir(), 'codecraft-bench-'))));
await mkdir(out, { recursive: true });
console.error(`The reports and logs are kept in ${out}`);

const trials = await pLimit(options.jobs).map(plans, (plan) => runTrial(plan, { ...options, out }));
const scores = trials.map((trial) => scoreTrial(trial, labels));
const measures = listMeasures(scores);
console.log(formatResults(scores, measures));
for (const { name } of selected.filter((repository) => !hasReference(repository))) {
  console.log(`${name} is left out, because it has no reference run.`);
}
if (measures.some(({ isMet }) => isMet === false)) process.exitCode = 1;

function checkOptions(): void {
  const { set, suites, warm, jobs, resume } = options;
  if (resume && !options.out) refuse('--resume needs --out.');
  if (jobs > 1 && (suites || warm)) refuse('--suites and --warm measure time, and need --jobs 1.');
  if (suites && !existsSync(suites)) refuse(`There is no folder ${suites}.`);
  const unknown = program.args.find((word) => selectRepositories([word], set).length === 0);
  if (unknown !== undefined)
    refuse(`No repository${set ? ' in that set' : ''} matches ${unknown}.`);
}

/** A missing clone stops the run, since leaving it out would change every share. */
async function planTrials(): Promise<TrialPlan[]> {
  const found: TrialPlan[] = [];
  const missing: string[] = [];
  for (const repository of selected.filter(hasReference)) {
    const clone = await findClone(resolve(options.clones), repository);
    const ownSuite = options.suites && findOwnSuite(resolve(options.suites), repository);
    if (clone) found.push({ repository, clone, ownSuite });
    else missing.push(`  ${fileNameOf(repository)}, with commit ${repository.commit}`);
  }
  if (missing.length > 0) refuse([`${options.clones} lacks these clones:`, ...missing].join('\n'));
  if (found.length === 0) refuse('None of these repositories has a reference run.');
  return found;
}

function refuse(message: string): never {
  return program.error(message, { exitCode: 2 });
}
