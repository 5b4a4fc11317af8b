import type { Budget } from '../../agent/budget.js';
import type { AgentSession } from '../../agent/session.js';
import type { SecondInstall } from '../../core/ports/tests.js';
import type {
  Compare,
  ComparedFunction,
  Comparison,
  ComparisonRequest,
} from '../../core/records/comparison.js';
import type { ComparisonSummary, Skipped } from '../../core/records/report.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { listChangedFunctions } from '../variants/affected-lines.js';
import { compareVariants } from '../variants/compare-variants.js';
import { baseOverlayWithRenames } from './confirm-differences.js';
import {
  type BehaviourResults,
  confirmAndProve,
  NO_TIME,
  type Progress,
  type ProofOptions,
  withBehaviourChanges,
  withSkipped,
} from './report-differences.js';
import { summarize, uncheckedFunctions, withSecondSearch } from './summary.js';
import { writeSeeds } from './write-seeds.js';

/** A shorter search could not even start the two sides. */
const MIN_SEARCH_MS = 2000;
/** The share of the search's time that a model's seeds get, even if the first search used it all. */
const SEEDS_SHARE = 0.25;
/** Variants of tests get this many times the search's time, since each one sets up its fixtures. */
const VARIANTS_TIME_FACTOR = 2;
/** Where variants are the only search, this leaves time to confirm within half as much again. */
const ONLY_SEARCH_FACTOR = 1.25;
export const NOTHING_COMPARED: ComparisonSummary = {
  inputs: 0,
  agreed: 0,
  functions: 0,
  unreached: [],
};
const NO_VARIANTS = 'No variants of the tests were compared.';

export interface BehaviourOptions extends ProofOptions {
  /** The search on plain values, in a language that has one. */
  readonly compare?: Compare;
  /** Set if tests could reach a database of the user's, which variants of them must not. */
  readonly reasonNotToVary?: string;
  readonly searchMs: number;
  readonly maxInputs?: number;
  readonly budget: Budget;
  readonly session?: AgentSession;
  readonly secondInstall?: SecondInstall;
}

/** Does the steps that need no model first, so that a model's failure or delay loses no finding. */
export async function findRegressions(options: BehaviourOptions): Promise<BehaviourResults> {
  const { project, searchMs, session, compare } = options;
  const start = performance.now();
  const first = hasOldCode(project) ? await search(options, { budgetMs: searchMs }) : undefined;
  const leftMs = searchMs - (performance.now() - start);

  let progress: Progress = { findings: [], reverts: new Map(), rows: [], skipped: [] };
  if (first?.kind === 'compared') {
    progress = { ...progress, comparison: summarize(first) };
    progress = await confirmAndProve(options, progress, first.differences);
  } else if (first) {
    progress = { ...progress, skipped: [notCompared(first.reason, first.kind === 'failed')] };
  }
  if (!options.reasonNotToVary) {
    progress = await searchVariants(options, progress, {
      searched: first?.kind === 'compared' ? first.functions : [],
      wantedMs: compare
        ? VARIANTS_TIME_FACTOR * searchMs + Math.max(0, leftMs)
        : ONLY_SEARCH_FACTOR * searchMs,
    });
  } else if (project.runner.variantWriter && project.code.length > 0) {
    progress = withSkipped(progress, NO_VARIANTS, [options.reasonNotToVary], false);
  }
  if (session && compare) {
    const budgetMs = Math.max(leftMs, searchMs * SEEDS_SHARE);
    progress = await searchFromSeeds(options, progress, { session, budgetMs });
  }
  return withBehaviourChanges(progress);
}

/** Whether the change edits code that the base has too. */
export function hasOldCode({ code }: TestedProject): boolean {
  return code.some(({ base, kind }) => base && !kind);
}

export function notCompared(reason: string, incomplete: boolean): Skipped {
  const prefix = 'The base and the head were not compared.';
  return { stage: 'compare', reason: `${prefix} ${reason}`, incomplete };
}

async function search(
  { project, compare, budget, maxInputs }: BehaviourOptions,
  request: Pick<ComparisonRequest, 'budgetMs' | 'seeds' | 'only'>,
): Promise<Comparison> {
  const remainingMs = budget.remainingMs();
  if (remainingMs < MIN_SEARCH_MS) return { kind: 'failed', reason: NO_TIME };
  if (!compare) {
    const functions = await listChangedFunctions(project);
    return { kind: 'compared', differences: [], functions, inputs: 0, agreed: 0 };
  }
  return compare({
    ...request,
    baseOverlay: await baseOverlayWithRenames(project),
    files: project.code.filter(({ kind }) => !kind),
    searchedBefore: project.searchedBefore,
    suite: project.suite,
    maxInputs,
    budgetMs: Math.round(Math.min(request.budgetMs, remainingMs)),
  });
}

async function searchVariants(
  options: BehaviourOptions,
  before: Progress,
  {
    searched,
    wantedMs,
  }: { readonly searched: readonly ComparedFunction[]; readonly wantedMs: number },
): Promise<Progress> {
  const { project, budget, maxInputs, secondInstall } = options;
  const { comparison = NOTHING_COMPARED } = before;
  // Half of the time is kept for proving what is found.
  const budgetMs = Math.min(wantedMs, budget.remainingMs() / 2);
  const found = await catchOutOfTime(
    compareVariants({ project, searched, budgetMs, maxInputs, secondInstall }),
  );
  if (found instanceof OutOfTime) return withSkipped(before, NO_VARIANTS, [NO_TIME]);
  if (!found) return before;
  const after = await confirmAndProve(options, before, found.differences);
  // If no difference repeats, those that were seen came from the clock or from chance.
  const repeats = (['rows', 'findings', 'skipped'] as const).some(
    (it) => after[it].length > before[it].length,
  );
  const isExplained = repeats || options.known.findings.length > 0 || before.findings.length > 0;
  const counted = isExplained ? found : { ...found, inputs: found.agreed };
  return { ...after, comparison: withSecondSearch(comparison, counted) };
}

async function searchFromSeeds(
  options: BehaviourOptions,
  before: Progress,
  { session, budgetMs }: { readonly session: AgentSession; readonly budgetMs: number },
): Promise<Progress> {
  const { comparison } = before;
  if (!comparison) return before;
  const prefix = 'The functions that gave no result to compare were not tried again.';
  const only = uncheckedFunctions(comparison);
  const { scripts, failures } = await writeSeeds(options.project, only, session);
  const progress = withSkipped(before, prefix, failures);
  if (scripts.length === 0) return progress;

  const second = await search(options, { budgetMs, seeds: scripts, only });
  if (second.kind !== 'compared') return withSkipped(progress, prefix, [second.reason]);
  const searched = { ...progress, comparison: withSecondSearch(comparison, second) };
  return confirmAndProve(options, searched, second.differences);
}
