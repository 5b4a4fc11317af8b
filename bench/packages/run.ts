import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createReleaseRepository } from '../support/releases.js';
import { formatTable } from '../support/table.js';
import { CASES } from './cases.js';
import { type Trial, tryFixable, tryRegression, tryRelease } from './trials.js';

const known = CASES.map(({ name }) => name);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
if (wanted.some((name) => !known.includes(name))) {
  console.error(`Name any of ${known.join(', ')}, or none to run them all.`);
  process.exit(2);
}

const folder = await mkdtemp(join(tmpdir(), 'codecraft-bench-'));
console.error(`The repositories and reports are kept in ${folder}`);

const releases: Trial[] = [];
const planted: Trial[] = [];
for (const subject of CASES.filter(({ name }) => wanted.includes(name))) {
  const { name, regression, fixable } = subject;
  const repository = join(folder, name);
  console.error(`Trying ${name}`);
  await createReleaseRepository(repository, subject);
  releases.push(await tryRelease(repository, subject));
  planted.push(await tryRegression(repository, name, regression));
  if (fixable) planted.push(await tryFixable(repository, name, fixable));
}

for (const trials of [releases, planted]) console.log(formatTable(trials.map(({ row }) => row)));
for (const { row } of [...releases, ...planted].filter(({ passed }) => !passed)) {
  console.error(`Fell short: ${row.Package}`);
  process.exitCode = 1;
}
