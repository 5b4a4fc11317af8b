import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { review } from '../support/analyze.js';
import { chosenSets, setArgument } from '../support/sets.js';
import { formatTable } from '../support/table.js';
import { readPairs } from './cases.js';
import { plant } from './plant.js';
import { describeMisses, rowsBy, score } from './score.js';

const command = new Command('bench:planted')
  .addArgument(setArgument())
  .option('--misses', 'print each missed fault and flagged twin')
  .parse();

// A repository for each set, since a review has only one note on formatting.
for (const set of chosenSets(command.args[0])) {
  const pairs = readPairs(fileURLToPath(new URL(set, import.meta.url)));
  const repository = await mkdtemp(join(tmpdir(), 'codecraft-planted-'));
  try {
    await plant(repository, pairs);
    const { findings } = await review(repository);
    const outcomes = pairs.map((pair) => score(pair, findings));
    console.log(`The ${set} set\n`);
    if (command.opts().misses) console.log(outcomes.flatMap(describeMisses).join('\n'));
    console.log(formatTable(rowsBy('kind', outcomes)));
    console.log(formatTable(rowsBy('language', outcomes)));
  } finally {
    await rm(repository, { recursive: true });
  }
}
