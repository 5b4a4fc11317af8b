import type { SecondInstall } from '../../core/ports/tests.js';
import type { ComparedFunction, FinishedComparison } from '../../core/records/comparison.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type AffectedCode, changedLinesRun, readAffectedCode } from './affected-code.js';
import { startFromCalls } from './calls/start-from-calls.js';
import { chooseFunctions, countInputs } from './function-inputs.js';
import { findDifferences } from './judge/find-differences.js';
import { isBrokenOnBase } from './judge/judge-steps.js';
import { editsOf, uneditedRequest } from './plan/plan-variants.js';
import { planFurtherEdits, planGrowths } from './plan/second-round.js';
import type { PlannedVariant } from './plan/variant.js';
import { runVariants } from './run-variants.js';
import { startFromTests } from './search-start.js';
import { chooseSeeds } from './seeds.js';
import type { VariantResult } from './variant-result.js';

const RECORDING_SHARE = 0.12;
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
  readonly secondInstall?: SecondInstall;
}

/** Compares the sides on variants of the project's own tests. Undefined if it has no such test. */
export async function compareVariants({
  project,
  searched,
  budgetMs,
  maxInputs,
  secondInstall,
}: VariantsRequest): Promise<FinishedComparison | undefined> {
  const writer = project.runner.variantWriter;
  if (!writer) return undefined;
  let deadline = performance.now() + budgetMs;
  const affected = await readAffectedCode(project);
  if (affected.files.length === 0) return undefined;

  // Until the tests have been recorded, the suite is the best guess at how long a side will take.
  secondInstall?.prepare(Math.min(budgetMs / 2, project.suite.milliseconds));

  const { reader } = writer;
  const functions = chooseFunctions(searched, affected, maxInputs);
  const search = {
    project,
    writer,
    affected,
    functions,
    recordingMs: RECORDING_SHARE * budgetMs,
    maxInputs,
  };
  const start = await (reader.kind === 'calls'
    ? startFromCalls({ ...search, reader })
    : startFromTests({ ...search, reader }));
  if (!start) return undefined;

  const { recording } = start;
  const seeds = await chooseSeeds(project, affected, recording);
  const entering = new Set(seeds.varied.filter(({ distance }) => distance < 1));
  const context = { writer, affected, recording, entering, typeCheckMs: budgetMs };
  const requests = seeds.varied.map(uneditedRequest);

  const coverage = [
    ...new Set([...project.code.filter(({ kind }) => !kind), ...functions].map(({ path }) => path)),
  ];
  const sideMsOf = (share: number) =>
    ((deadline - performance.now()) * share) / 2 - recording.startMs;
  async function run(variants: readonly PlannedVariant[], wantedMs: number) {
    const sideMs = Math.max(MIN_SIDE_MS, wantedMs);
    const old =
      seeds.old && variants.length > 0 ? [{ ...uneditedRequest(seeds.old), rank: 0 }] : [];
    const round = await runVariants(project, context, [...old, ...variants], {
      sideMs,
      maxVariants: maxInputs,
      coverage,
      secondInstall,
    });
    // The budget is for both sides together, so sides that run at once end the search sooner.
    deadline -= round.savedMs;
    return round.results;
  }
  const edited = [...requests.flatMap((it) => editsOf(it, context)), ...start.firstEdits(context)];
  const first = await run(
    [...requests, ...start.unedited, ...seeds.unvaried.map(uneditedRequest), ...edited],
    Math.max(sideMsOf(FIRST_ROUND_SHARE), MIN_FIRST_SIDE_SHARE * budgetMs),
  );
  const planFurther = () => [
    ...planFurtherEdits(
      first.filter(({ variant }) => variant.request),
      context,
    ),
    ...start.furtherEdits(
      first.filter(({ variant }) => !variant.request),
      context,
    ),
  ];
  const further = sideMsOf(1) > MIN_SIDE_MS / 2 ? planFurther() : [];
  const growths = await planGrowths(first, context);
  const second = await catchOutOfTime(run([...growths, ...further], sideMsOf(1)));
  const results = second instanceof OutOfTime ? first : [...first, ...second];

  const { differences, differing } = await findDifferences(project, context, results);
  const compared = results.filter((it) => isCompared(it, affected));
  return {
    kind: 'compared',
    differences,
    functions: await Promise.all(functions.map((it) => countInputs(project, it, compared))),
    inputs: compared.length,
    agreed: compared.filter(({ variant }) => !differing.has(variant)).length,
  };
}

/** No coverage shows a changed field or template, so then a request or a call that may use it counts. */
function isCompared(result: VariantResult, affected: AffectedCode): boolean {
  const { variant, base, coverage, isNewRoute } = result;
  if (base.size === 0 || isNewRoute || (!variant.request && isBrokenOnBase(result))) return false;
  return (
    changedLinesRun(affected, coverage, variant.key).length > 0 ||
    (affected.isPartlyUnmeasured && (variant.seed ?? variant.recorded) !== undefined)
  );
}
