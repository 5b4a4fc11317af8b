import type { Budget } from '../../agent/budget.js';
import type { AgentSession } from '../../agent/session.js';
import { groupBy } from '../../core/group-by.js';
import type { ChangedFile } from '../../core/records/change.js';
import type {
  Compare,
  ComparedFunction,
  Comparison,
  ComparisonRequest,
  Difference,
} from '../../core/records/comparison.js';
import type { BehaviourChange, ComparisonSummary, Skipped } from '../../core/records/report.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';
import { count, inlineCode, listSome } from '../../core/text/format.js';
import type { FileResults } from '../reuse/file-results.js';
import { readSearches, storeSearches } from '../reuse/stored-searches.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { changedTemplatesOf } from '../variants/affected-code.js';
import { listChangedFunctions } from '../variants/affected-lines.js';
import { compareVariants } from '../variants/compare-variants.js';
import {
  baseOverlayWithRenames,
  type ConfirmedDifference,
  confirmDifferences,
} from './confirm-differences.js';
import { isDeclaredError } from './declared-errors.js';
import { type DifferenceContext, judgeDifferences } from './judge-differences.js';
import { isLooseningIntended } from './loosened-checks.js';
import {
  mergeProven,
  type ProvenFindings,
  type ProvenRegressions,
  proveRegressions,
} from './prove-regressions.js';
import { rankRows } from './rank-rows.js';
import { type Regression, regressionReason } from './regression-reason.js';
import { sumComparisons, summarize, uncheckedFunctions, withSecondSearch } from './summary.js';
import { writeSeeds } from './write-seeds.js';

/** A shorter search could not even start the two sides. */
const MIN_SEARCH_MS = 2000;
/** The share of the search's time that a model's seeds get, even if the first search used it all. */
const SEEDS_SHARE = 0.25;
/** Variants of tests get this many times the search's time, since each one sets up its fixtures. */
const VARIANTS_TIME_FACTOR = 2;
/** Where variants are the only search, this leaves time to confirm within half as much again. */
const ONLY_SEARCH_FACTOR = 1.25;
/** However little is left to search after a push, both sides must start and record their seeds. */
const MIN_REUSED_MS = 6000;
const REUSED = 'Its differences were confirmed again, and its inputs are not counted.';
const NOTHING_COMPARED: ComparisonSummary = { inputs: 0, agreed: 0, functions: 0, unreached: [] };
const NO_VARIANTS = 'No variants of the tests were compared.';
const NO_TIME = 'The time budget had no room left. Raise `max-minutes`.';

export interface BehaviourOptions {
  readonly project: TestedProject;
  /** The search on plain values, in a language that has one. */
  readonly compare?: Compare;
  /** Set if tests could reach a database of the user's, which variants of them must not. */
  readonly reasonNotToVary?: string;
  /** What the suite has proven, which is not reported twice. */
  readonly known: ProvenFindings;
  readonly searchMs: number;
  readonly maxInputs?: number;
  readonly budget: Budget;
  readonly redactor: Redactor;
  readonly session?: AgentSession;
  /** What earlier pushes found. Absent if nothing is kept. */
  readonly results?: FileResults;
}

type ProofOptions = Pick<BehaviourOptions, 'project' | 'known' | 'redactor'>;

/** The results of running the base and the head on the same inputs. */
export interface BehaviourResults extends ProvenFindings {
  readonly behaviourChanges: readonly BehaviourChange[];
  readonly comparison?: ComparisonSummary;
  readonly skipped: readonly Skipped[];
  /** The confirmed differences that are not findings, which `behaviourChanges` reports. */
  readonly rows: readonly ConfirmedDifference[];
  readonly duplicateVerdicts?: ProvenRegressions['duplicateVerdicts'];
}

interface Progress extends Omit<BehaviourResults, 'behaviourChanges'> {
  /** All that the searches have found, confirmed or not. */
  readonly found?: readonly Difference[];
}

/** Searches the files that no earlier push has, and confirms what was found in all of them. */
export async function findRegressions(options: BehaviourOptions): Promise<BehaviourResults> {
  const { project, results, redactor } = options;
  const stored = results ? await readSearches(results, project.code) : [];
  const code = project.code.filter((file) => !stored.some((it) => it.file === file));
  // Each file that is left gets as much time as it would among all the others.
  const templates = changedTemplatesOf(project);
  const share =
    stored.length > 0 ? shareOfEdits([...code, ...templates], [...project.code, ...templates]) : 1;
  const searchMs = Math.max(share * options.searchMs, Math.min(MIN_REUSED_MS, options.searchMs));
  let progress = await searchChange({ ...options, project: { ...project, code }, searchMs });

  const { comparison: summary = NOTHING_COMPARED, found: differences = [] } = progress;
  if (results && progress.skipped.length === 0) {
    await storeSearches(results, code, { summary, differences }, redactor);
  }
  if (stored.length === 0) return withBehaviourChanges(progress);

  const old = new Map(stored.flatMap((it) => it.differences).map((it) => [it.test, it]));
  for (const { test } of differences) old.delete(test);
  progress = await confirmAndProve(options, progress, [...old.values()]);
  const paths = listSome(stored.map(({ file }) => inlineCode(file.path)));
  return withBehaviourChanges({
    ...withSkipped(progress, `An earlier run's search of ${paths} still holds.`, [REUSED], false),
    comparison: sumComparisons([progress.comparison, ...stored.map((it) => it.summary)]),
  });
}

function shareOfEdits(some: readonly ChangedFile[], all: readonly ChangedFile[]): number {
  const editsIn = (files: readonly ChangedFile[]) => files.flatMap(({ hunks }) => hunks).length;
  return editsIn(some) / Math.max(1, editsIn(all));
}

/** Does the steps that need no model first, so that a model's failure or delay loses no finding. */
async function searchChange(options: BehaviourOptions): Promise<Progress> {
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
  return progress;
}

/** Has a model judge the rows, and proves those that it calls unintended. Returns only new findings. */
export async function proveUnintended(
  options: ProofOptions,
  rows: readonly ConfirmedDifference[],
  context: DifferenceContext,
): Promise<BehaviourResults> {
  const { regressions, failures } = await judgeDifferences(rows, context);
  const start = { findings: [], reverts: new Map(), rows, skipped: [] };
  const judged = withSkipped(start, 'Behaviour changes went unjudged.', failures);
  return withBehaviourChanges(await addFindings(options, judged, regressions));
}

function withBehaviourChanges({ found: _, ...progress }: Progress): BehaviourResults {
  const ranked = rankRows(progress.rows.map(({ difference }) => difference));
  // The search on plain values and the variants may both come upon one call.
  const distinct = groupBy(ranked, ({ path, call, before, after }) =>
    JSON.stringify([path, call, before, after]),
  );
  const behaviourChanges = [...distinct.values()].map(([first]) => behaviourChangeOf(first));
  return { ...progress, behaviourChanges };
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
    suite: project.suite,
    maxInputs,
    budgetMs: Math.round(Math.min(request.budgetMs, remainingMs)),
  });
}

/** Confirms the differences, and proves those that the fixed rules call regressions. */
async function confirmAndProve(
  options: BehaviourOptions,
  before: Progress,
  found: readonly Difference[],
): Promise<Progress> {
  const progress = { ...before, found: [...(before.found ?? []), ...found] };
  const { project, redactor } = options;
  const differences = await Promise.all(
    found.map(async (each) => ({
      ...each,
      isAsserted:
        each.isAsserted ||
        (await isDeclaredError(project.change, each)) ||
        (await isLooseningIntended(project.change, each)),
    })),
  );
  for (const { call, before, after } of differences) {
    hideSecretsIn({ text: [call, before, after].join('\n'), path: '' }, redactor);
  }
  const isWrong = (difference: Difference) =>
    regressionReason(difference, project.change) !== undefined;
  // Regressions go first, because only a limited number of differences are confirmed.
  const ordered = differences.toSorted((a, b) => Number(isWrong(b)) - Number(isWrong(a)));

  const confirmed = await catchOutOfTime(confirmDifferences(project, ordered));
  if (confirmed instanceof OutOfTime) {
    const prefix = `${count(ordered.length, 'difference')} went unconfirmed.`;
    return withSkipped(progress, prefix, [NO_TIME]);
  }
  const regressions = confirmed.flatMap((row) => {
    const reason = regressionReason(row.difference, project.change);
    return reason ? { ...row, reason } : [];
  });
  return addFindings(options, { ...progress, rows: [...progress.rows, ...confirmed] }, regressions);
}

/** Proves the regressions, and moves them from the rows to the findings. */
async function addFindings(
  { project, known, redactor }: ProofOptions,
  progress: Progress,
  regressions: readonly Regression[],
): Promise<Progress> {
  const proven = await catchOutOfTime(
    proveRegressions(project, regressions, mergeProven(known, progress), redactor),
  );
  if (proven instanceof OutOfTime) {
    const prefix = 'Some behaviour changes may be bugs, and went unproven.';
    return withSkipped(progress, prefix, [NO_TIME]);
  }
  const handled = new Set(proven.handled.map(({ test }) => test));
  const rows = progress.rows.filter(({ test }) => !handled.has(test));
  return {
    ...progress,
    ...mergeProven(progress, proven),
    rows,
    duplicateVerdicts: proven.duplicateVerdicts,
  };
}

async function searchVariants(
  options: BehaviourOptions,
  before: Progress,
  {
    searched,
    wantedMs,
  }: { readonly searched: readonly ComparedFunction[]; readonly wantedMs: number },
): Promise<Progress> {
  const { project, budget, maxInputs } = options;
  const { comparison = NOTHING_COMPARED } = before;
  // Half of the time is kept for proving what is found.
  const budgetMs = Math.min(wantedMs, budget.remainingMs() / 2);
  const found = await catchOutOfTime(compareVariants({ project, searched, budgetMs, maxInputs }));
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

function withSkipped(
  progress: Progress,
  prefix: string,
  reasons: readonly string[],
  incomplete = true,
): Progress {
  const skipped = reasons.map(
    (reason): Skipped => ({ stage: 'compare', reason: `${prefix} ${reason}`, incomplete }),
  );
  return { ...progress, skipped: [...progress.skipped, ...skipped] };
}

function behaviourChangeOf(difference: Difference): BehaviourChange {
  const { path, line, call, before, after, test } = difference;
  return { path, line, function: difference.function, call, before, after, test };
}
