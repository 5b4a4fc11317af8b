import pLimit from 'p-limit';
import type { Report } from '../../src/core/records/report.js';
import { checkOutPin } from '../support/clone.js';
import {
  type CloneOptions,
  cloneCommand,
  openOutFolder,
  selectNamed,
  withClones,
} from '../support/clone-command.js';
import { analyzeCheckout, measureOrResume } from '../support/saved-trial.js';
import {
  DEFAULT_MANIFEST,
  type RealCommit,
  readLabelsBeside,
  readManifest,
  wordsFor,
} from './manifest.js';
import { formatResults } from './results.js';
import { listMeasures, scoreCommit } from './score.js';

interface SavedRun {
  readonly base: string;
  readonly commit: string;
  /** Files of the commit that the clone lacks. */
  readonly leftOut: readonly string[];
  readonly report?: Report;
}

const program = cloneCommand('commits', 'ids, repositories, languages, bug or harmless')
  .option('--manifest <file>', 'the commits, with any labels.json beside it', DEFAULT_MANIFEST)
  .parse();

const options = program.opts<CloneOptions & { readonly manifest: string }>();
const labels = readLabelsBeside(options.manifest);
const selected = selectNamed(readManifest(options.manifest), program.args, wordsFor);
const plans = await withClones(options.clones, selected);
const out = await openOutFolder(options);

const scores = await pLimit(options.jobs).map(plans, async ([commit, clone]) => {
  const { report } = await runCommit(commit, clone);
  return scoreCommit(commit, report, labels);
});
const measures = listMeasures(scores);
console.log(formatResults(scores, measures));
if (measures.some(({ isMet }) => isMet === false)) process.exitCode = 1;

function runCommit(pin: RealCommit, clone: string): Promise<SavedRun> {
  const { id, base, commit } = pin;
  return measureOrResume<SavedRun>(
    id,
    { ...options, out },
    {
      isReusable: (saved) =>
        saved.base === base && saved.commit === commit && Boolean(saved.report),
      async measure({ checkout, stem }) {
        const leftOut = await checkOutPin(clone, pin, checkout);
        return { base, commit, leftOut, report: await analyzeCheckout(checkout, `${stem}.log`) };
      },
    },
  );
}
