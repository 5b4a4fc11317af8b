import { readFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { LINTERS, pythonTools } from '../support/python-tools.js';
import { createChange, realFiles } from './changes.js';
import type { Ratio } from './ratio.js';
import { codecraft, REPORTING, race, time } from './timing.js';

const LINES = 10_000;
const FILES = 300;
const REVIEW = codecraft('review', '--base=main', '--model=none', ...REPORTING);

/** Both sides read the same new files, whole. */
export async function measureScanners(scratch: string): Promise<Ratio[]> {
  const files: Record<string, string> = {};
  let lines = 0;
  for (const [path, text] of await realFiles()) {
    if (lines >= LINES) break;
    files[path] = text;
    lines += text.split('\n').length - 1;
  }
  const setting = { cwd: join(scratch, 'scanners') };
  await createChange(setting.cwd, {}, files);

  const bin = await pythonTools(LINTERS);
  const linters = [
    [join(bin, 'bandit'), '--exit-zero'],
    [join(bin, 'pylint'), '--exit-zero', `--rcfile=${devNull}`],
    [join(bin, 'radon'), 'cc'],
  ];
  async function lint(): Promise<number> {
    let seconds = 0;
    for (const linter of linters) {
      seconds += (await time([...linter, ...Object.keys(files)], setting)).seconds;
    }
    return seconds;
  }

  const seconds = await race(3, async () => (await time(REVIEW, setting)).seconds, lint);
  const measure = `\`review\`, no model, ${lines} lines, against bandit, pylint and radon`;
  return [{ measure, unit: 's', ...seconds, target: 1 / 15 }];
}

export async function measureScale(scratch: string): Promise<Ratio[]> {
  const files = (await realFiles()).slice(0, FILES);

  async function reviewCopies(copies: number): Promise<{ seconds: number; megabytes: number }> {
    const cwd = join(scratch, `copies-${copies}`);
    const head: Record<string, string> = {};
    for (let copy = 0; copy < copies; copy++) {
      // No two files are the same, so that nothing is spared by content.
      for (const [path, text] of files) head[`copy${copy}/${path}`] = `${text}# Copy ${copy}\n`;
    }
    await createChange(cwd, {}, head);
    const peak = `${cwd}.kilobytes`;
    const { seconds } = await time(['time', '--format=%M', `--output=${peak}`, ...REVIEW], { cwd });
    return { seconds, megabytes: Number(await readFile(peak, 'utf8')) / 1000 };
  }

  const one = await reviewCopies(1);
  const ten = await reviewCopies(10);
  const subject = `\`review\` of ${10 * files.length} new files`;
  return [
    {
      measure: `${subject}, against ${files.length}`,
      unit: 's',
      ours: ten.seconds,
      theirs: one.seconds,
      target: 10,
    },
    { measure: `${subject}: memory`, unit: 'MB', ours: ten.megabytes, theirs: 400, target: 1 },
  ];
}
