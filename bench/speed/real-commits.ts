// Times `analyze` on harmless commits of real repositories, beside their own install and suite.

import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Report } from '../../src/core/records/report.js';
import { resolveCacheDir } from '../../src/pipeline/setup/cache-folder.js';
import { DEFAULT_MANIFEST, type RealCommit, readManifest } from '../commits/manifest.js';
import { checkOutPin, fileNameOf } from '../support/clone.js';
import { withClones } from '../support/clone-command.js';
import { commitOnSameDate, git } from '../support/repository.js';
import type { Ratio } from './ratio.js';
import { codecraft, REPORTING, time } from './timing.js';

/** The default `compare-seconds`, with the time that each language's variants get. */
const COMPARISON_SECONDS: Readonly<Record<string, number>> = { python: 60, javascript: 25 };
const SUITE_FACTOR = 1.3;
/** What later pushes add to the first changed source file. */
const LATER_EDITS = {
  python: {
    addition: '\n\ndef _doubled(number: int) -> int:\n    return 2 * number\n',
    comment: '# Edited.\n',
  },
  javascript: {
    addition: '\nfunction doubled (number) {\n  return 2 * number\n}\n',
    comment: '// Edited.\n',
  },
};

export interface RealCommitOptions {
  readonly clones?: string;
  readonly suites?: string;
}

/** Measures each harmless commit whose repository has an executable in `suites`. */
export async function measureRealCommits(
  scratch: string,
  { clones, suites }: RealCommitOptions,
): Promise<Ratio[]> {
  if (!clones || !suites) {
    console.error('Left out: it needs --clones and --suites.');
    return [];
  }
  const suiteOf = (commit: RealCommit) => resolve(suites, fileNameOf(commit));
  const commits = readManifest(DEFAULT_MANIFEST).filter(
    (commit) => commit.kind === 'harmless' && existsSync(suiteOf(commit)),
  );
  // Our own tools are shared with the usual cache, so that downloading them slows no first run.
  const cache = join(scratch, 'cache');
  await mkdir(cache);
  await symlink(join(resolveCacheDir(undefined, process.env), 'tools'), join(cache, 'tools'));
  const ratios: Ratio[] = [];
  for (const [commit, clone] of await withClones(clones, commits)) {
    const [cwd, own] = [join(scratch, commit.id), join(scratch, `${commit.id}-own`)];
    for (const folder of [cwd, own]) await checkOutPin(clone, commit, folder);
    const floor = (await time([suiteOf(commit)], { cwd: own })).seconds;
    ratios.push(...(await measureCommit(commit, { cwd, cache }, floor)));
  }
  return ratios;
}

async function measureCommit(
  { id, language }: RealCommit,
  { cwd, cache }: { readonly cwd: string; readonly cache: string },
  floor: number,
): Promise<Ratio[]> {
  async function analyze(label: string, base = 'main') {
    const flags = [`--base=${base}`, '--model=none', `--cache-dir=${cache}`, ...REPORTING];
    const { seconds, stdout } = await time(codecraft('analyze', ...flags), { cwd });
    const report: Report = JSON.parse(stdout);
    const inputs = report.comparison?.inputs ?? 0;
    console.error(`${id}, ${label}: ${inputs} inputs, ${JSON.stringify(report.timings)}`);
    return { seconds, report };
  }

  const first = await analyze('first run');
  const path = first.report.overview?.files.find(({ role }) => role === 'code')?.path ?? '';
  if (!path || !first.report.tests.ran) throw new Error(`${id} ran no test of changed code.`);
  const { comment, addition } = LATER_EDITS[language === 'python' ? 'python' : 'javascript'];
  async function push(added: string): Promise<void> {
    const text = `${await readFile(join(cwd, path), 'utf8')}${added}`;
    await commitOnSameDate(cwd, { [path]: text }, 'Edit one file');
  }
  await push(addition);
  const later = await analyze('later push');
  await push(comment);
  const comments = await analyze('comment alone', 'HEAD~1');
  await git(cwd, 'reset', '--hard', 'HEAD~2');
  // With its stored searches gone, the cache is warm only as it is for a new pull request.
  await rm(join(cache, 'replies-v1'), { recursive: true, force: true });
  const warm = await analyze('warm cache');

  const allowed = SUITE_FACTOR * floor + (COMPARISON_SECONDS[language] ?? 0);
  const row = (measure: string, ours: number, theirs: number, target: number): Ratio => ({
    measure: `${id}: ${measure}`,
    unit: 's',
    ours,
    theirs,
    target,
  });
  return [
    row('`analyze`, against its own install and suite', warm.seconds, floor, allowed / floor),
    row('a later push, against the first run', later.seconds, first.seconds, 0.4),
    row('a comment alone, against 2 s', comments.seconds, 2, 1),
  ];
}
