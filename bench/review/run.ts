// Reviews real commits with the model that the environment configures, and scores it with no judge.
import pLimit from 'p-limit';
import { MODEL_KEY_NAMES } from '../../src/core/ports/model.js';
import { selectModels } from '../../src/model/select-models.js';
import { DEFAULT_MANIFEST, type RealCommit, readManifest, wordsFor } from '../commits/manifest.js';
import { checkOutPin } from '../support/clone.js';
import {
  type CloneOptions,
  cloneCommand,
  openOutFolder,
  refuse,
  selectNamed,
  withClones,
} from '../support/clone-command.js';
import { analyzeCheckout, measureOrResume } from '../support/saved-trial.js';
import { findPassingOnFix } from './run-on-fix.js';
import { formatResults, type ReviewedCommit } from './score.js';

interface ReviewOptions extends CloneOptions {
  readonly manifest: string;
  readonly model?: string;
  readonly config?: string;
}

const program = cloneCommand('review', 'ids, repositories, languages, bug or harmless')
  .option('--manifest <file>', 'the commits', DEFAULT_MANIFEST)
  .option('--model <provider/id>', 'by default, the first provider whose key is set')
  .option('--config <file>', 'the settings of every run, as an absolute path')
  .parse();

const options = program.opts<ReviewOptions>();
const [model] = selectModels(options.model, process.env).models;
if (!model) refuse(`There is no model. Set ${MODEL_KEY_NAMES}.`);
const flags = [
  '--model',
  options.model ?? model.name,
  ...(options.config ? ['--config', options.config] : []),
];

const selected = selectNamed(readManifest(options.manifest), program.args, wordsFor);
const plans = await withClones(options.clones, selected);
const out = await openOutFolder(options);
const reviews = await pLimit(options.jobs).map(plans, ([commit, clone]) => review(commit, clone));
console.log(formatResults(reviews));
if (reviews.some(({ report }) => !report)) process.exitCode = 1;

function review(commit: RealCommit, clone: string): Promise<ReviewedCommit> {
  return measureOrResume<ReviewedCommit>(
    commit.id,
    { ...options, out },
    {
      isReusable: (saved) => saved.commit.commit === commit.commit && Boolean(saved.report),
      async measure({ scratch, checkout, stem }) {
        await checkOutPin(clone, commit, checkout);
        const report = await analyzeCheckout(checkout, `${stem}.log`, flags);
        return {
          commit,
          report,
          passingOnFix: await findPassingOnFix(commit, report, { clone, scratch }),
        };
      },
    },
  );
}
