import { existsSync } from 'node:fs';
import pLimit from 'p-limit';
import { digestOf } from '../../src/core/digest.js';
import type { Report } from '../../src/core/records/report.js';
import { namesOf } from '../support/clone.js';
import {
  type CloneOptions,
  cloneCommand,
  openOutFolder,
  refuse,
  selectNamed,
  withClones,
} from '../support/clone-command.js';
import { analyzeCheckout, measureOrResume } from '../support/saved-trial.js';
import { type AppCase, caseNameOf, readCases } from './cases.js';
import { applyEdits, plant } from './plant.js';
import { formatResults } from './results.js';
import { listMeasures, scoreCase } from './score.js';

interface SavedRun {
  /** A digest of the change, so that a case which was edited runs again. */
  readonly change: string;
  readonly report?: Report;
}

const program = cloneCommand('apps', 'ids, repositories or kinds')
  .requiredOption('--cases <folder>', 'holds the changes to plant, in files named owner+name.json')
  .parse();

const options = program.opts<CloneOptions & { readonly cases: string }>();
if (!existsSync(options.cases)) refuse(`There is no folder ${options.cases}.`);
const selected = selectNamed(readCases(options.cases), program.args, (planted) => [
  ...namesOf(planted),
  caseNameOf(planted),
  planted.id,
  planted.kind,
]);
const plans = await withClones(options.clones, selected);
// An edit that does not fit should stop the run now, and not hours into it.
for (const [planted, clone] of plans) {
  await applyEdits(planted, clone).catch((error: Error) => refuse(error.message));
}
const out = await openOutFolder(options);

const scores = await pLimit(options.jobs).map(plans, async ([planted, clone]) => {
  const { report } = await runCase(planted, clone);
  return scoreCase(planted, report);
});
const measures = listMeasures(scores);
console.log(formatResults(scores, measures));
if (measures.some(({ isMet }) => isMet === false)) process.exitCode = 1;

function runCase(planted: AppCase, clone: string): Promise<SavedRun> {
  const change = digestOf(JSON.stringify([planted.commit, planted.title, planted.edits]));
  return measureOrResume<SavedRun>(
    caseNameOf(planted),
    { ...options, out },
    {
      isReusable: (saved) => saved.change === change && Boolean(saved.report),
      async measure({ checkout, stem }) {
        await plant(planted, clone, checkout);
        // Fixes take time, and prove nothing more.
        return { change, report: await analyzeCheckout(checkout, `${stem}.log`, [], 'test') };
      },
    },
  );
}
