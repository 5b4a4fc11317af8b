import { expect } from 'vitest';
import type { FileCoverage, TestRunner } from '../../../src/core/ports/tests.js';
import type { DeclaredProject } from '../../../src/core/records/project.js';
import { failureOf, outcomes, runnerFor, write } from '../project.js';

/**
 * A project below the repository's root, with four tests. One passes, but only in a fresh copy. One
 * asserts that `price()` is 2, one calls `last` and meets an error in it, and one is skipped.
 */
export interface Sample {
  readonly name: string;
  readonly id: string;
  readonly files: Record<string, string>;
  readonly declared?: readonly DeclaredProject[];
  readonly description: RegExp;
  readonly framework: string;
  readonly tests: Record<'passes' | 'asserts' | 'raises' | 'skipped', string>;
  /** Where `last` raises. */
  readonly fault: { readonly path: string; readonly line: number };
  /** The file with `price`, in another project if there is one, and its text with a given body. */
  readonly price: { readonly path: string; with(body: string): string };
  readonly returns: (value: number) => string;
  readonly loops: string;
  /** Where a test of `fault.path` about `last` goes, and one that passes. */
  readonly newTest: { readonly path: string; readonly text: string };
  /** A syntax error fails its build, and not the loading of a file. */
  readonly compiles?: boolean;
  /** What the output says of a hang, where the runner cannot tell whose it is. */
  readonly hang?: RegExp;
  /** The coverage of `fault.path`, where it is worth checking line by line. */
  readonly coverage?: FileCoverage;
  /** A command that fails if the machine lacks the tool. */
  readonly requires?: readonly [program: string, argument: string];
  /** Set if it downloads nothing, and so runs with the ordinary tests. */
  readonly isFast?: boolean;
}

const timeoutMs = 400_000;

export function filesOf({ files, price, returns }: Sample): Record<string, string> {
  return { ...files, [price.path]: price.with(returns(1)) };
}

/** Installs the sample with the real tools, and checks what every test runner must do. */
export async function expectContract(sample: Sample): Promise<void> {
  const { id, declared } = sample;
  const runner = await runnerFor(filesOf(sample), { id, declared, timeoutMs });
  expect(runner.description).toMatch(sample.description);
  expect([sample.fault.path, 'notes.md'].map(runner.canCheck)).toEqual([true, false]);
  await expectResults(runner, sample);
  await expectOverlayAndSelection(runner, sample);
  await expectLoadFailure(runner, sample);
  await expectHangToEnd(runner, sample);
}

async function expectResults(
  runner: TestRunner,
  { tests, fault, coverage }: Sample,
): Promise<void> {
  const run = await runner.run({ coverage: [fault.path], perTestTimeoutMs: 60_000, timeoutMs });

  expect(outcomes(run), run.output).toEqual({
    [tests.passes]: 'passed',
    [tests.asserts]: 'assertion',
    [tests.raises]: 'exception',
    [tests.skipped]: 'skipped',
  });
  expect(run.ending).toBe('finished');
  expect(run.coverage.has(fault.path)).toBe(runner.measuresCoverage);
  const failure = failureOf(run, tests.raises);
  expect(failure?.frames.at(-1), failure?.output).toEqual(fault);
  expect(failure?.frames[0]?.path).toBe(tests.raises.split('::')[0]);
  expect(failure?.message).toMatch(/^(\w+(Error|Exception)|panic): .+$/);
  expect(JSON.stringify(run.results)).not.toContain('/repo/');
  if (coverage) expect(run.coverage.get(fault.path)).toEqual(coverage);
}

async function expectOverlayAndSelection(runner: TestRunner, sample: Sample): Promise<void> {
  const { tests, price, fault, newTest } = sample;
  const path = runner.newTestPath('last', fault.path);
  expect(path).toBe(newTest.path);
  expect(runner.styleOf(path, fault.path).framework).toBe(sample.framework);

  const run = await runner.run({
    overlay: [write(price.path, price.with(sample.returns(2))), write(path, newTest.text)],
    select: [tests.passes, tests.asserts, path, `${tests.passes}Gone`],
    timeoutMs,
  });

  const { [tests.passes]: passes, [tests.asserts]: asserts, ...others } = outcomes(run);
  expect([passes, asserts, ...Object.values(others)], run.output).toEqual(Array(3).fill('passed'));
  expect(Object.keys(others)[0]?.split('::')[0]).toBe(path);
}

async function expectLoadFailure(runner: TestRunner, { tests, compiles }: Sample): Promise<void> {
  const [file = ''] = tests.passes.split('::');
  const run = await runner.run({
    overlay: [write(file, ')(\n')],
    select: [tests.passes],
    timeoutMs,
  });

  expect(outcomes(run), run.output).toEqual({ [file]: compiles ? 'build' : 'collection' });
}

async function expectHangToEnd(runner: TestRunner, sample: Sample): Promise<void> {
  const { tests, price, loops, hang } = sample;
  const overlay = [write(price.path, price.with(loops))];
  const run = await runner.run({
    overlay,
    select: [tests.asserts],
    perTestTimeoutMs: 1000,
    timeoutMs,
  });

  expect(run.ending).not.toBe('timed-out');
  if (hang) expect(run.output).toMatch(hang);
  else expect(Object.values(outcomes(run)), run.output).toEqual(['hang']);
}
