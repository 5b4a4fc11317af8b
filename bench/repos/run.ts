import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import pLimit from 'p-limit';
import {
  type CloneOptions,
  cloneCommand,
  openOutFolder,
  refuse,
  withClones,
} from '../support/clone-command.js';
import { readLabels } from '../support/proofs.js';
import {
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

interface Options extends CloneOptions {
  readonly set?: RepositorySet;
  readonly suites?: string;
  readonly warm?: true;
}

const program = cloneCommand('repos', 'repositories, languages, application or library')
  .addOption(new Option('--set <set>', 'only this set (default: both)').choices(REPOSITORY_SETS))
  .option('--suites <folder>', "time the executables here, named owner+name, as the projects' own")
  .option('--warm', 'start each with an empty cache, and time a second install')
  .parse();

const options = program.opts<Options>();
checkOptions();
const labels = readLabels(new URL('labels.json', import.meta.url));
const selected = selectRepositories(program.args, options.set);
const plans = await planTrials();

const out = await openOutFolder(options);

const trials = await pLimit(options.jobs).map(plans, (plan) => runTrial(plan, { ...options, out }));
const scores = trials.map((trial) => scoreTrial(trial, labels));
const measures = listMeasures(scores);
console.log(formatResults(scores, measures));
for (const { name } of selected.filter((repository) => !hasReference(repository))) {
  console.log(`${name} is left out, because it has no reference run.`);
}
if (measures.some(({ isMet }) => isMet === false)) process.exitCode = 1;

function checkOptions(): void {
  const { set, suites, warm, jobs } = options;
  if (jobs > 1 && (suites || warm)) refuse('--suites and --warm measure time, and need --jobs 1.');
  if (suites && !existsSync(suites)) refuse(`There is no folder ${suites}.`);
  const unknown = program.args.find((word) => selectRepositories([word], set).length === 0);
  if (unknown !== undefined)
    refuse(`No repository${set ? ' in that set' : ''} matches ${unknown}.`);
}

async function planTrials(): Promise<TrialPlan[]> {
  const found = await withClones(options.clones, selected.filter(hasReference));
  if (found.length === 0) refuse('None of these repositories has a reference run.');
  return found.map(([repository, clone]) => {
    const ownSuite = options.suites && findOwnSuite(resolve(options.suites), repository);
    return { repository, clone, ownSuite };
  });
}
