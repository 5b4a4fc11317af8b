import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { fileNameOf } from '../support/clone.js';
import type { PinnedRepository } from './manifest.js';

export interface OwnSuiteRun {
  /** Missing if the executable failed, since a crash must not pass for a quick suite. */
  readonly seconds?: number;
  readonly output: string;
}

/** The user's executable that runs this repository's suite without CodeCraft, if there is one. */
export function findOwnSuite(suites: string, repository: PinnedRepository): string | undefined {
  const path = join(suites, fileNameOf(repository));
  return existsSync(path) ? path : undefined;
}

/** A last line such as `seconds=12.5` replaces the wall time, to leave out starting servers. */
export async function timeOwnSuite(executable: string): Promise<OwnSuiteRun> {
  const run = await execa(executable, { stdin: 'ignore', all: true, reject: false });
  if (run.failed) return { output: run.message ?? run.all };
  const stated = /(?:^|\n)seconds=(\d+(?:\.\d+)?)$/.exec(run.stdout.trimEnd())?.[1];
  return { seconds: Number(stated) || run.durationMs / 1000, output: run.all };
}
