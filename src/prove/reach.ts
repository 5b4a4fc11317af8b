import type { Priority } from '../agent/budget.js';
import type { FileCoverage, TestRun } from '../core/ports/tests.js';
import { type ChangedFile, readSource, touchesChange } from '../core/records/change.js';
import { linesOf, splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { type Definition, outline } from '../syntax/outline.js';
import { type Experiment, type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { fileOf } from './outcomes.js';
import { overlayOf } from './test-file.js';
import { deepestTrapsOn, isSprung, type Trap, trapsOn, withTraps } from './traps.js';

// What tests run, where coverage is missing or could not be measured. Each question costs one run with traps in it.

const MAX_QUESTIONS = 6;
/** For all the suite's runs that look for untested lines. */
const MAX_SEARCH_MS = 60_000;

/** An experiment, and how it goes with no trap. */
export interface Trial {
  readonly experiment: Experiment;
  readonly run: TestRun;
  readonly flaky?: readonly string[];
  readonly priority?: Priority;
}

export async function springs(
  lab: Lab,
  { experiment, run, flaky, priority }: Trial,
  broken: readonly SourceFile[],
): Promise<boolean> {
  const overlay = [...(experiment.overlay ?? []), ...broken.flatMap(overlayOf)];
  return isSprung(await lab.run({ select: experiment.select, overlay }, priority), run, flaky);
}

/** Whether the trial runs a statement on any of these lines. */
export async function runsAnyOf(
  lab: Lab,
  trial: Trial,
  places: readonly { readonly file: SourceFile; readonly lines: readonly number[] }[],
): Promise<boolean> {
  const broken: SourceFile[] = [];
  for (const { file, lines } of places) {
    const traps = await trapsOn(file, lines);
    if (traps.length > 0) broken.push(withTraps(file, traps));
  }
  return broken.length > 0 && springs(lab, trial, broken);
}

/** The changed functions that one test enters, as if it ran all their lines. */
export async function enteredBy(lab: Lab, id: string): Promise<TestRun['coverage']> {
  const source = await readSource(lab.change.head, fileOf(id));
  const words = new Set(source?.text.match(/\w+/g));
  const isNamed = ({ name }: Definition): number => Number(words.has(name.replace(/.*\./, '')));
  const changed = (await Promise.all(lab.code.map(changedFunctions))).flat();
  const likeliest = changed.sort((a, b) => isNamed(b) - isNamed(a)).slice(0, MAX_QUESTIONS);

  const trial: Trial = { experiment: { select: [id] }, run: lab.suite, priority: 'ordinary' };
  const coverage = new Map<string, FileCoverage>();
  for (const { file, body } of likeliest) {
    const texts = splitLines(file.text);
    const lines = linesOf(body).filter((line) => /\w/.test(texts[line - 1] ?? ''));
    if (!(await runsAnyOf(lab, trial, [{ file, lines }]))) continue;
    const executed = [...(coverage.get(file.path)?.executed ?? []), ...lines];
    coverage.set(file.path, { executed, missed: [] });
  }
  return coverage;
}

async function changedFunctions(changed: ChangedFile) {
  const { definitions } = await outline(changed.head);
  return definitions
    .filter((definition) => definition.kind === 'function' && touchesChange(changed, definition))
    .map((definition) => ({ ...definition, file: changed.head }));
}

/** Each place, with only those of its lines that the suite is shown to miss. There may be more. */
export async function missedBySuite<Place extends { file: ChangedFile; lines: readonly number[] }>(
  lab: Lab,
  places: readonly Place[],
  flaky: readonly string[],
): Promise<Place[]> {
  const questions: { place: Place; trap: Trap }[] = [];
  for (const place of places) {
    const traps = await deepestTrapsOn(place.file.head, place.lines);
    questions.push(...traps.map((trap) => ({ place, trap })));
  }
  const affordable = Math.max(1, Math.floor(MAX_SEARCH_MS / lab.suite.milliseconds));

  const trial: Trial = { experiment: {}, run: lab.suite, flaky, priority: 'ordinary' };
  const missed = new Map<Place, number[]>();
  for (const { place, trap } of questions.slice(0, Math.min(MAX_QUESTIONS, affordable))) {
    const isRun = await unlessOutOfTime(springs(lab, trial, [withTraps(place.file.head, [trap])]));
    if (isRun instanceof OutOfTime) break;
    if (!isRun) missed.set(place, [...(missed.get(place) ?? []), trap.line]);
  }
  return [...missed].map(([place, lines]) => ({ ...place, lines }));
}
