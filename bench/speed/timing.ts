import { execa, type Options } from 'execa';
import { BIN } from '../support/analyze.js';
import { median } from '../support/median.js';

export type Setting = Pick<Options, 'cwd' | 'env' | 'extendEnv'>;

export interface Timed {
  readonly seconds: number;
  readonly stdout: string;
}

/** Fails with the command, so that a crash cannot pass for a quick run. */
export async function time(command: readonly string[], setting: Setting = {}): Promise<Timed> {
  const [program = '', ...args] = command;
  const { durationMs, stdout } = await execa(program, args, { ...setting, stdin: 'ignore' });
  return { seconds: durationMs / 1000, stdout };
}

export function codecraft(...args: string[]): string[] {
  return [process.execPath, BIN, ...args];
}

/** Flags with which findings are no failure, and an incomplete run is one. */
export const REPORTING = ['--format=json', '--fail-on=none'];

export async function repeat<Result>(
  times: number,
  work: () => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < times) results.push(await work());
  return results;
}

/** The two take turns, so that a slow spell of the machine falls on both. */
export async function race(
  rounds: number,
  ours: () => Promise<number>,
  theirs: () => Promise<number>,
): Promise<{ ours: number; theirs: number }> {
  const laps = await repeat(rounds, async () => ({ ours: await ours(), theirs: await theirs() }));
  return {
    ours: median(laps.map((lap) => lap.ours)),
    theirs: median(laps.map((lap) => lap.theirs)),
  };
}
