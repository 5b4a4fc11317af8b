import { quoted } from '../agent/quoting.js';
import type { TestRun } from '../core/ports/tests.js';
import type { ChangedFile } from '../core/records/change.js';
import type { GeneratedTest } from '../core/records/report.js';
import type { SourceFile } from '../core/text/source.js';
import { listSome } from '../core/text/words.js';
import { type Experiment, type Lab, REPEATS } from './lab.js';
import { failureOf, lostTests, outcomeOf, without, withoutCase } from './outcomes.js';
import { runsAnyOf, type Trial } from './reach.js';
import {
  checksSomething,
  functionOf,
  functionsIn,
  objectionTo,
  overlayOf,
  withoutTests,
} from './test-file.js';

const MAX_TESTS = 8;

/** Changed lines that the suite never runs. */
export interface Gap {
  readonly file: ChangedFile;
  readonly lines: readonly number[];
  /** The lines that a kept test must not run, by path. */
  readonly buggy: ReadonlyMap<string, ReadonlySet<number>>;
}

export type Vetting =
  | { readonly kind: 'kept'; readonly test: GeneratedTest }
  | { readonly kind: 'unfit'; readonly objection: string };

/** Keeps the tests that pass steadily, add coverage, pin no reported bug and disturb no other. */
export async function vetTests(
  lab: Lab,
  written: SourceFile,
  gap: Gap,
  flaky: readonly string[],
): Promise<Vetting> {
  const objection = objectionTo(written);
  if (objection) return { kind: 'unfit', objection };

  const first = await run(lab, { overlay: overlayOf(written), select: [written.path] });
  // The tests after a crash have not run, and would stay in the file unvetted.
  const steady = first.ending === 'finished' ? await steadyTests(lab, written, first) : [];
  const useful = await usefulTests(lab, written, idsOf(steady, first), gap);
  if (useful.names.length === 0) {
    const failure = failureOf(first, written.path);
    const output = failure ? `\n${quoted('output', failure.output)}` : '';
    const objection = `No test passed every time, asserted something and ran those lines.${output}`;
    return { kind: 'unfit', objection };
  }

  const kept = await withoutTests(written, without(functionsIn(first), useful.names));
  const disturbed = without(await disturbedTests(lab, kept), flaky);
  if (disturbed.length > 0) {
    const objection = `In the whole suite, your file breaks ${listSome(disturbed)}. Leave no state behind.`;
    return { kind: 'unfit', objection };
  }
  const covers = { path: gap.file.path, lines: useful.lines };
  return { kind: 'kept', test: { path: kept.path, source: kept.text, covers } };
}

/** More tests are welcome, but never at the cost of a proof or a fix. */
function run(lab: Lab, experiment: Experiment): Promise<TestRun> {
  return lab.run(experiment, 'ordinary');
}

/** The last repeat finds the files of the run before, as it would on a developer's machine. */
async function steadyTests(lab: Lab, file: SourceFile, first: TestRun): Promise<string[]> {
  const all = functionsIn(first);
  const passingIn = ({ results }: TestRun, names: readonly string[]): string[] =>
    names.filter((name) => {
      const cases = results.filter(({ id }) => functionOf(id) === name);
      return cases.length > 0 && cases.every(({ outcome }) => outcome === 'passed');
    });

  const passing = passingIn(first, all).slice(0, MAX_TESTS);
  if (passing.length === 0) return [];
  const pruned = await withoutTests(file, without(all, passing));
  const repeats = await lab.repeat(
    { overlay: overlayOf(pruned), select: [file.path], keepFiles: true },
    REPEATS - 1,
    'ordinary',
  );
  return repeats.reduce((steady, repeat) => passingIn(repeat, steady), passing);
}

/** By each test's name, the ids that run it. */
function idsOf(names: readonly string[], { results }: TestRun): Map<string, string[]> {
  const ids = [...new Set(results.map(({ id }) => withoutCase(id)))];
  return new Map(names.map((name) => [name, ids.filter((id) => functionOf(id) === name)]));
}

/** Each test runs alone, to see which lines are its own. */
async function usefulTests(
  lab: Lab,
  file: SourceFile,
  tests: ReadonlyMap<string, readonly string[]>,
  gap: Gap,
): Promise<{ names: string[]; lines: number[] }> {
  const useful: string[] = [];
  const covered = new Set<number>();
  for (const [name, select] of tests) {
    if (!(await checksSomething(file, name))) continue;
    const experiment = { overlay: overlayOf(file), select, coverage: [...gap.buggy.keys()] };
    const alone = await run(lab, experiment);
    if (outcomeOf(alone, file.path) !== 'passed') continue;

    const isMeasured = [...gap.buggy].every(
      ([path, lines]) => alone.coverage.has(path) || (path !== gap.file.path && lines.size === 0),
    );
    const reached = isMeasured
      ? gainIn(alone, gap)
      : await gainByTraps(lab, { experiment, run: alone, priority: 'ordinary' }, gap);
    if (reached.length > 0) useful.push(name);
    for (const line of reached) covered.add(line);
  }
  return { names: useful, lines: [...covered].sort((a, b) => a - b) };
}

/** The gap's lines that a test runs. They count for nothing if it also runs a buggy one. */
function gainIn({ coverage }: TestRun, gap: Gap): number[] {
  const executed = (path: string): readonly number[] => coverage.get(path)?.executed ?? [];
  const pinsBug = [...gap.buggy].some(([path, lines]) =>
    executed(path).some((line) => lines.has(line)),
  );
  return pinsBug ? [] : executed(gap.file.path).filter((line) => gap.lines.includes(line));
}

async function gainByTraps(lab: Lab, trial: Trial, gap: Gap): Promise<number[]> {
  const buggy = lab.code.map(({ path, head }) => ({
    file: head,
    lines: [...(gap.buggy.get(path) ?? [])],
  }));
  if (await runsAnyOf(lab, trial, buggy)) return [];
  const reached: number[] = [];
  for (const line of gap.lines) {
    if (await runsAnyOf(lab, trial, [{ file: gap.file.head, lines: [line] }])) reached.push(line);
  }
  return reached;
}

/** The new file runs first, where whatever it leaves behind can do the most harm. */
async function disturbedTests(lab: Lab, file: SourceFile): Promise<string[]> {
  const together = await run(lab, { overlay: overlayOf(file), first: file.path });
  const own = outcomeOf(together, file.path) === 'passed' ? [] : [file.path];
  return [...own, ...lostTests(lab.suite, together)];
}
