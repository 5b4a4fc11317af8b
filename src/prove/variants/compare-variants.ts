import type { ComparedFunction, FinishedComparison } from '../../core/records/comparison.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type AffectedCode, changedLinesRun, readAffectedCode } from './affected-code.js';
import { chooseClientTests } from './choose-tests.js';
import { chooseFunctions, chooseTestsOf, countInputs } from './function-inputs.js';
import { findDifferences } from './judge/find-differences.js';
import { editsOf, uneditedRequest, uneditedTest } from './plan/plan-variants.js';
import { planFurtherEdits, planGrowths } from './plan/second-round.js';
import type { PlannedVariant } from './plan/variant.js';
import { recordTests } from './recording.js';
import { runVariants, type VariantResult } from './run-variants.js';
import { chooseSeeds } from './seeds.js';

const RECORDING_SHARE = 0.12;
const RECORDED_TESTS = { min: 12, max: 80 };
const FIRST_ROUND_SHARE = 0.7;
/** Each side gets this much for its tests, however long the runner takes to start. */
const MIN_SIDE_MS = 3000;
const MIN_FIRST_SIDE_SHARE = 0.2;

export interface VariantsRequest {
  readonly project: TestedProject;
  /** The changed functions, with what the search on plain values has done for each. */
  readonly searched: readonly ComparedFunction[];
  readonly budgetMs: number;
  /** How many variants each round may have. */
  readonly maxInputs?: number;
}

/** Compares the sides on variants of the project's own tests. Undefined if it has no such test. */
export async function compareVariants({
  project,
  searched,
  budgetMs,
  maxInputs,
}: VariantsRequest): Promise<FinishedComparison | undefined> {
  const writer = project.runner.variantWriter;
  if (!writer) return undefined;
  const deadline = performance.now() + budgetMs;
  const affected = await readAffectedCode(project);
  if (affected.files.length === 0) return undefined;

  const recordingMs = RECORDING_SHARE * budgetMs;
  const functions = chooseFunctions(searched, affected, maxInputs);
  const fitting = countFitting(project, recordingMs);
  const ofFunctions = (await chooseTestsOf(project, functions)).slice(0, fitting / 2);
  const withClient = await chooseClientTests(project, affected);
  const select = [...new Set([...ofFunctions, ...withClient.slice(0, fitting)])];
  if (select.length === 0) return undefined;
  // The runner keeps its own order, so stopping on time could leave out the best tests.
  const recording = await recordTests(project, writer, { select, stopAfterMs: 3 * recordingMs });

  const seeds = await chooseSeeds(project, affected, recording);
  const entering = new Set(seeds.varied.filter(({ distance }) => distance < 1));
  const context = { writer, affected, recording, entering };
  const plain = ofFunctions.filter((id) => !recording.requests.some(({ test }) => test === id));
  const unedited = [
    ...seeds.varied.map(uneditedRequest),
    ...plain.flatMap((id) => recording.tests.get(id) ?? []).map(uneditedTest),
  ];

  const coverage = [...new Set([...project.code, ...functions].map(({ path }) => path))];
  const sideMsOf = (share: number) =>
    ((deadline - performance.now()) * share) / 2 - recording.startMs;
  function run(variants: readonly PlannedVariant[], wantedMs: number) {
    const sideMs = Math.max(MIN_SIDE_MS, wantedMs);
    const old =
      seeds.old && variants.length > 0 ? [{ ...uneditedRequest(seeds.old), rank: 0 }] : [];
    return runVariants(project, context, [...old, ...variants], {
      sideMs,
      maxVariants: maxInputs,
      coverage,
    });
  }
  const edited = unedited.flatMap((it) => editsOf(it, context));
  const first = await run(
    [...unedited, ...seeds.unvaried.map(uneditedRequest), ...edited],
    Math.max(sideMsOf(FIRST_ROUND_SHARE), MIN_FIRST_SIDE_SHARE * budgetMs),
  );
  const further = sideMsOf(1) > MIN_SIDE_MS / 2 ? planFurtherEdits(first, context) : [];
  const growths = await planGrowths(first, context);
  const second = await catchOutOfTime(run([...growths, ...further], sideMsOf(1)));
  const results = second instanceof OutOfTime ? first : [...first, ...second];

  const { differences, differing } = await findDifferences(project.change, context, results);
  const compared = results.filter((it) => isCompared(it, affected));
  return {
    kind: 'compared',
    differences,
    functions: await Promise.all(functions.map((it) => countInputs(project, it, compared))),
    inputs: compared.length,
    agreed: compared.filter(({ variant }) => !differing.has(variant)).length,
  };
}

function countFitting({ suite }: TestedProject, availableMs: number): number {
  const fitting = availableMs / (suite.milliseconds / suite.results.length);
  return Math.min(RECORDED_TESTS.max, Math.max(RECORDED_TESTS.min, fitting));
}

/** No coverage shows a changed field or template, so then a request to a handler that uses it counts. */
function isCompared(
  { variant, base, coverage, isNewRoute }: VariantResult,
  affected: AffectedCode,
): boolean {
  if (base.size === 0 || isNewRoute) return false;
  return (
    changedLinesRun(affected, coverage, variant.key).length > 0 ||
    (affected.isPartlyUnmeasured && variant.seed !== undefined)
  );
}
