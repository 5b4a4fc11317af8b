// Measures CodeCraft beside what a user would run instead. Leave the machine idle meanwhile.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { formatTable } from '../support/table.js';
import { measurePeer } from './peer/prepare.js';
import { type Ratio, rowOf } from './ratio.js';
import { measureRealCommits } from './real-commits.js';
import { measureScale, measureScanners } from './scanners.js';
import { measureStart } from './start.js';
import { measureAnalysis } from './suite.js';
import { codecraft, time } from './timing.js';

const PARTS: Record<string, (scratch: string) => Promise<Ratio[]>> = {
  start: measureStart,
  scanners: measureScanners,
  scale: measureScale,
  analyze: measureAnalysis,
  peer: measurePeer,
  real: (scratch) => measureRealCommits(scratch, program.opts()),
};

const program: Command = new Command('bench:speed')
  .addArgument(new Argument('[part...]', 'by default all').choices(Object.keys(PARTS)))
  .option('--clones <folder>', 'clones of the real repositories, in `owner+name`')
  .option('--suites <folder>', 'executables, named `owner+name`, that install and test them')
  .parse();
const chosen = program.args;

const scratch = await mkdtemp(join(tmpdir(), 'codecraft-speed-'));
try {
  // This sets up Ruff and uv, which the image holds ready.
  await time(codecraft('doctor'), { cwd: scratch });
  const ratios: Ratio[] = [];
  for (const [name, measure] of Object.entries(PARTS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.error(`Measuring ${name}`);
    ratios.push(...(await measure(scratch)));
  }
  console.log(formatTable(ratios.map(rowOf)));
} finally {
  await rm(scratch, { recursive: true, force: true });
}
