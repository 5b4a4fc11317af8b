import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, program } from 'commander';
import { fileNameOf, findClone, type Pin } from './clone.js';
import { jobsOption } from './jobs.js';

export interface CloneOptions {
  readonly clones: string;
  readonly jobs: number;
  readonly out?: string;
  readonly resume?: true;
}

/** The command line of a benchmark that runs on clones. `names` says what its arguments select. */
export function cloneCommand(benchmark: string, names: string): Command {
  return new Command(`npm run bench:${benchmark} --`)
    .argument('[names...]', `${names} (default: all)`)
    .requiredOption('--clones <folder>', 'holds a clone of each repository, named owner+name')
    .addOption(jobsOption())
    .option('--out <folder>', 'keep the reports and logs here')
    .option('--resume', 'reuse the results in --out');
}

export function refuse(message: string): never {
  return program.error(message, { exitCode: 2 });
}

/** The items that any of the words names. No words means all. */
export function selectNamed<Item>(
  items: readonly Item[],
  words: readonly string[],
  wordsFor: (item: Item) => readonly string[],
): Item[] {
  const unknown = words.find((word) => !items.some((item) => wordsFor(item).includes(word)));
  if (unknown !== undefined) refuse(`Nothing matches ${unknown}.`);
  if (items.length === 0) refuse('There is nothing to run.');
  return items.filter(
    (item) => words.length === 0 || words.some((word) => wordsFor(item).includes(word)),
  );
}

/** A missing clone stops the run, since leaving it out would change every share. */
export async function withClones<Item extends Pin>(
  clones: string,
  pins: readonly Item[],
): Promise<[pin: Item, clone: string][]> {
  const found: [Item, string][] = [];
  const missing = new Set<string>();
  for (const pin of pins) {
    const clone = await findClone(resolve(clones), pin);
    if (clone) found.push([pin, clone]);
    else missing.add(`  ${fileNameOf(pin)}, with commit ${pin.commit}`);
  }
  if (missing.size > 0) refuse([`${clones} lacks these clones:`, ...missing].join('\n'));
  return found;
}

export async function openOutFolder({ out, resume }: CloneOptions): Promise<string> {
  if (resume && !out) refuse('--resume needs --out.');
  const folder = resolve(out ?? (await mkdtemp(join(tmpdir(), 'codecraft-bench-'))));
  await mkdir(folder, { recursive: true });
  console.error(`The reports and logs are kept in ${folder}`);
  return folder;
}
