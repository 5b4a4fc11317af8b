import { Command } from 'commander';
import pLimit from 'p-limit';
import { review } from '../support/analyze.js';
import { checkOut } from '../support/checkout.js';
import { chosenSets, setArgument } from '../support/sets.js';
import { formatTable } from '../support/table.js';
import { changedSourceLines } from './changed-lines.js';
import { formatForLabelling, readLabels } from './labels.js';
import { PACKAGES } from './packages.js';
import { runPeers } from './peers.js';
import {
  type Comparison,
  describePrecision,
  isSerious,
  type Measurement,
  noiseRow,
  peerRow,
} from './summary.js';

const command = new Command('bench:noise')
  .addArgument(setArgument())
  .option('--unlabelled', 'print each finding of medium or above that has no label')
  .option('--no-peers', 'leave out bandit and pylint, which are slow until they are cached')
  .parse();
const options = command.opts<{ unlabelled?: true; peers: boolean }>();
const labels = readLabels();

const oneAtATime = pLimit(1);
const measurements: Measurement[] = [];
const pending: Promise<Comparison>[] = [];
for (const subject of chosenSets(command.args[0]).flatMap((set) => PACKAGES[set])) {
  const { name, older, newer, registry } = subject;
  console.error(`Reviewing ${name} ${older} to ${newer}`);
  const repository = await checkOut(subject);
  const changed = await changedSourceLines(repository);
  const { findings } = await review(repository);
  const measurement = { name, changed, findings };
  measurements.push(measurement);
  if (options.peers && registry === 'pypi') {
    pending.push(
      oneAtATime(async () => ({ ...measurement, ...(await runPeers(repository, changed)) })),
    );
  }
}

if (options.unlabelled) {
  for (const { name, findings } of measurements) {
    const unlabelled = findings.filter(isSerious).filter(({ id }) => !labels[name]?.[id]);
    for (const finding of unlabelled) console.log(formatForLabelling(name, finding));
  }
}

const rows = measurements.map((measurement) => noiseRow(measurement.name, [measurement]));
console.log(formatTable([...rows, noiseRow('Total', measurements)]));
console.log(`${describePrecision(measurements, labels)}\n`);

if (options.peers) {
  const comparisons = await Promise.all(pending);
  const peerRows = comparisons.map((comparison) => peerRow(comparison.name, [comparison]));
  console.log(formatTable([...peerRows, peerRow('Total', comparisons)]));
}
