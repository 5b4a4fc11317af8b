import type { BudgetPriority } from '../../agent/budget.js';
import type { FileCoverage, TestRun } from '../../core/ports/tests.js';
import { type ChangedFile, readSource, touchesChange } from '../../core/records/change.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { type Definition, outline } from '../../syntax/outline.js';
import { fileOf } from '../test-outcomes.js';
import { overlayOf } from '../test-writing/test-file.js';
import {
  catchOutOfTime,
  OutOfTime,
  type TestedProject,
  type TestRunOptions,
} from '../tested-project.js';
import {
  minimalProbesOn,
  probesOn,
  type StatementProbe,
  wasProbeHit,
  withProbes,
} from './insert-probes.js';

// Finds which lines the tests run where coverage is missing. Each answer costs one run with probes.

const MAX_PROBE_RUNS = 6;
/** The time for all of the suite's runs that look for untested lines. */
const MAX_SEARCH_MS = 60_000;

/** A request to run tests, and its result without any probe. */
export interface ProbeBaseline {
  readonly request: TestRunOptions;
  readonly run: TestRun;
  readonly flaky?: readonly string[];
  readonly priority?: BudgetPriority;
}

export async function hitsProbe(
  project: TestedProject,
  { request, run, flaky, priority }: ProbeBaseline,
  probedFiles: readonly SourceFile[],
): Promise<boolean> {
  const overlay = [...(request.overlay ?? []), ...probedFiles.flatMap(overlayOf)];
  const probed = await project.run({ select: request.select, overlay }, priority);
  return wasProbeHit(probed, run, flaky);
}

/** Whether the baseline's tests run a statement on any of these lines. */
export async function runsAnyOf(
  project: TestedProject,
  baseline: ProbeBaseline,
  places: readonly { readonly file: SourceFile; readonly lines: readonly number[] }[],
): Promise<boolean> {
  const probedFiles: SourceFile[] = [];
  for (const { file, lines } of places) {
    const probes = await probesOn(file, lines);
    if (probes.length > 0) probedFiles.push(withProbes(file, probes));
  }
  return probedFiles.length > 0 && hitsProbe(project, baseline, probedFiles);
}

/** Approximates one test's coverage as all the lines of the changed functions that it enters. */
export async function estimateTestCoverage(
  project: TestedProject,
  id: string,
): Promise<TestRun['coverage']> {
  const source = await readSource(project.change.head, fileOf(id));
  const words = new Set(source?.text.match(/\w+/g));
  const isNamed = ({ name }: Definition): number => Number(words.has(name.replace(/.*\./, '')));
  const changed = (await Promise.all(project.code.map(changedFunctions))).flat();
  const likeliest = changed.sort((a, b) => isNamed(b) - isNamed(a)).slice(0, MAX_PROBE_RUNS);

  const baseline = { ...suiteBaseline(project), request: { select: [id] } };
  const coverage = new Map<string, FileCoverage>();
  for (const { file, body } of likeliest) {
    const texts = splitLines(file.text);
    const lines = lineNumbers(body).filter((line) => /\w/.test(texts[line - 1] ?? ''));
    if (!(await runsAnyOf(project, baseline, [{ file, lines }]))) continue;
    const executed = [...(coverage.get(file.path)?.executed ?? []), ...lines];
    coverage.set(file.path, { executed, missed: [] });
  }
  return coverage;
}

function suiteBaseline({ suite }: TestedProject): ProbeBaseline {
  return { request: {}, run: suite, priority: 'ordinary' };
}

async function changedFunctions(changed: ChangedFile) {
  const { definitions } = await outline(changed.head);
  return definitions
    .filter((definition) => definition.kind === 'function' && touchesChange(changed, definition))
    .map((definition) => ({ ...definition, file: changed.head }));
}

/** Narrows each place to the lines that probes show the suite to miss. It may miss more. */
export async function findLinesMissedBySuite<
  Place extends { file: ChangedFile; lines: readonly number[] },
>(project: TestedProject, places: readonly Place[], flaky: readonly string[]): Promise<Place[]> {
  const candidates: { place: Place; probe: StatementProbe }[] = [];
  for (const place of places) {
    const probes = await minimalProbesOn(place.file.head, place.lines);
    candidates.push(...probes.map((probe) => ({ place, probe })));
  }
  const affordable = Math.max(1, Math.floor(MAX_SEARCH_MS / project.suite.milliseconds));

  const baseline = { ...suiteBaseline(project), flaky };
  const missed = new Map<Place, number[]>();
  for (const { place, probe } of candidates.slice(0, Math.min(MAX_PROBE_RUNS, affordable))) {
    const isRun = await catchOutOfTime(
      hitsProbe(project, baseline, [withProbes(place.file.head, [probe])]),
    );
    if (isRun instanceof OutOfTime) break;
    if (!isRun) missed.set(place, [...(missed.get(place) ?? []), probe.line]);
  }
  return [...missed].map(([place, lines]) => ({ ...place, lines }));
}
