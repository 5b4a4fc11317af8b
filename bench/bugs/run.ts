import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import pLimit from 'p-limit';
import { jobsOption } from '../support/jobs.js';
import { formatTable } from '../support/table.js';
import { readLabels } from './labels.js';
import { type Bug, MANIFEST, readManifest, selectBugs } from './manifest.js';
import { checkReproduction, type Reproduction } from './reproduction.js';
import { formatResults } from './results.js';
import { summarize } from './summary.js';
import { runTrial, type Subject } from './trial.js';
import { buildRepository, VARIANTS, type Variant } from './variants.js';

interface Options {
  readonly variant?: readonly Variant[];
  readonly manifest?: string;
  readonly jobs: number;
  readonly out?: string;
  readonly resume?: true;
  readonly prepare?: true;
}

const BAD_USAGE = 2;

const program = new Command('npm run bench:bugs --')
  .argument('[names...]', 'the ids or packages to run (default: all)')
  .option('--variant <name>', `${VARIANTS.join(', ')}; may be repeated (default: all)`, addVariant)
  .option('--manifest <file>', 'the bugs, one a line (default: bench/bugs/real-bugs.jsonl)')
  .addOption(jobsOption())
  .option('--out <folder>', 'keep the results here, and reuse its repositories')
  .option('--resume', 'also reuse the reports in --out')
  .option('--prepare', 'only build the repositories')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .parse();

const options = program.opts<Options>();
if (options.resume && !options.out) program.error('--resume needs --out.');
const variants = VARIANTS.filter((variant) => options.variant?.includes(variant) ?? true);
const bugs = await readManifest(options.manifest ?? MANIFEST)
  .then((all) => selectBugs(all, program.args))
  .catch((error: Error) => program.error(error.message));

const folder = resolve(options.out ?? (await mkdtemp(join(tmpdir(), 'codecraft-bench-'))));
console.error(`The repositories and reports are kept in ${folder}`);

// One at a time, since rows share archives and environments.
const subjects: Subject[] = [];
for (const bug of bugs) {
  const reproduces = options.prepare || (await check(bug));
  for (const variant of variants) {
    const repository = join(folder, bug.id, variant);
    const buildError = await build(repository, bug, variant);
    subjects.push({ bug, variant, repository, reproduces, buildError });
  }
}

if (!options.prepare) await measure();
else if (subjects.some(({ buildError }) => buildError !== undefined)) process.exitCode = 1;

async function measure(): Promise<void> {
  const labels = readLabels();
  const limit = pLimit(options.jobs);
  const trials = await limit.map(subjects, (subject) => runTrial(subject, options.resume ?? false));
  for (const variant of variants) {
    const own = trials.filter((trial) => trial.variant === variant);
    console.log(formatResults(variant, own, labels));
  }
  const summary = summarize(trials, labels);
  console.log(`## Summary\n\n${formatTable(summary)}`);
  if (summary.some(({ Met }) => Met === 'no')) process.exitCode = 1;
}

async function check(bug: Bug): Promise<boolean> {
  const { reproduces, detail } = await checkReproduction(bug).catch(
    (error: Error): Reproduction => ({ reproduces: false, detail: error.message }),
  );
  if (!reproduces) console.log(`${bug.id} does not reproduce. ${detail}\n`);
  return reproduces;
}

/** Gives the reason if it fails, so that one bad row does not end the run. */
function build(repository: string, bug: Bug, variant: Variant): Promise<string | undefined> {
  return buildRepository(repository, bug, variant).then(
    () => undefined,
    (error: Error) => {
      console.error(`Cannot build ${bug.id}, ${variant}. ${error.message}`);
      return error.message;
    },
  );
}

function addVariant(name: string, earlier: readonly Variant[] = []): Variant[] {
  const variant = VARIANTS.find((variant) => variant === name);
  if (!variant) throw new InvalidArgumentError(`Choose from ${VARIANTS.join(', ')}.`);
  return [...earlier, variant];
}
