import type { Budget } from '../../agent/budget.js';
import type { AgentSession } from '../../agent/session.js';
import type {
  Compare,
  Comparison,
  ComparisonRequest,
  Difference,
} from '../../core/records/comparison.js';
import type { BehaviourChange, ComparisonSummary, Skipped } from '../../core/records/report.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';
import { count } from '../../core/text/words.js';
import { type Lab, OutOfTime, unlessOutOfTime } from '../lab.js';
import { groundOf } from './classify.js';
import { baseUnderTest, type Confirmed, confirm } from './confirm.js';
import { isDeclaredError } from './declared-errors.js';
import { type Charge, joinProofs, type Proofs, proveCharges } from './findings.js';
import { judgeDifferences } from './judge.js';
import { isRefactoring } from './refactoring.js';
import { writeSeeds } from './seeds.js';
import { summarize, uncheckedIn, withSecondSearch } from './summary.js';

/** Less would not even start the two sides. */
const LEAST_ROOM_MS = 2000;
/** The share of the search's time that a model's seeds get, however little is left of it. */
const SEEDS_SHARE = 0.25;
const NO_TIME = 'The time budget had no room left. Raise `max-minutes`.';

export interface BehaviourOptions {
  readonly lab: Lab;
  readonly compare: Compare;
  /** What the suite has proven, which is not reported twice. */
  readonly known: Proofs;
  readonly searchMs: number;
  readonly maxInputs?: number;
  readonly budget: Budget;
  readonly redactor: Redactor;
  readonly session?: AgentSession;
}

/** What running the base and the head on the same inputs showed. */
export interface Behaviour extends Proofs {
  readonly behaviourChanges: readonly BehaviourChange[];
  readonly comparison?: ComparisonSummary;
  readonly skipped: readonly Skipped[];
}

/** What is known so far. Each step adds to it, and none takes a finding away. */
interface Progress extends Omit<Behaviour, 'behaviourChanges'> {
  readonly rows: readonly Confirmed[];
}

const NOTHING_YET: Progress = { findings: [], undoings: new Map(), rows: [], skipped: [] };

/** All that needs no model is done first, so that no model's failure or delay can cost a finding. */
export async function examineBehaviour(options: BehaviourOptions): Promise<Behaviour> {
  const { searchMs, session } = options;
  const start = performance.now();
  const first = await search(options, { budgetMs: searchMs });
  const leftMs = searchMs - (performance.now() - start);

  let progress: Progress =
    first.kind === 'compared'
      ? await weigh(options, { ...NOTHING_YET, comparison: summarize(first) }, first.differences)
      : { ...NOTHING_YET, skipped: [notCompared(first.reason, first.kind === 'failed')] };
  if (session) {
    const budgetMs = Math.max(leftMs, searchMs * SEEDS_SHARE);
    progress = await searchFromSeeds(options, progress, { session, budgetMs });
    progress = await judge(options, progress, session);
  }
  const { rows, ...rest } = progress;
  return { ...rest, behaviourChanges: rows.map(behaviourChangeOf) };
}

export function notCompared(reason: string, incomplete: boolean): Skipped {
  const lead = 'The base and the head were not compared.';
  return { stage: 'compare', reason: `${lead} ${reason}`, incomplete };
}

async function search(
  { lab, compare, budget, maxInputs }: BehaviourOptions,
  request: Pick<ComparisonRequest, 'budgetMs' | 'seeds' | 'only'>,
): Promise<Comparison> {
  const roomMs = budget.remainingMs();
  if (roomMs < LEAST_ROOM_MS) return { kind: 'failed', reason: NO_TIME };
  return compare({
    ...request,
    baseOverlay: await baseUnderTest(lab),
    files: lab.code.filter(({ kind }) => !kind),
    suite: lab.suite,
    maxInputs,
    budgetMs: Math.round(Math.min(request.budgetMs, roomMs)),
  });
}

/** Confirms the differences, and proves those that are wrong whatever a model may think. */
async function weigh(
  options: BehaviourOptions,
  progress: Progress,
  found: readonly Difference[],
): Promise<Progress> {
  const { lab, redactor } = options;
  const differences = await Promise.all(
    found.map(async (each) => ({
      ...each,
      isAsserted: each.isAsserted || (await isDeclaredError(lab.change, each)),
    })),
  );
  for (const { call, before, after } of differences) {
    hideSecretsIn({ text: [call, before, after].join('\n'), path: '' }, redactor);
  }
  const promisesNoChange = isRefactoring(lab.change);
  const isWrong = (difference: Difference) => groundOf(difference, promisesNoChange) !== undefined;
  // Only so many are confirmed, and a row must not take a finding's place.
  const ordered = differences.toSorted((a, b) => Number(isWrong(b)) - Number(isWrong(a)));

  const confirmed = await unlessOutOfTime(confirm(lab, ordered));
  if (confirmed instanceof OutOfTime) {
    return withGaps(progress, `${count(ordered.length, 'difference')} went unconfirmed.`, [
      NO_TIME,
    ]);
  }
  const charges = confirmed.flatMap((row) => {
    const ground = groundOf(row.difference, promisesNoChange);
    return ground ? { ...row, ground } : [];
  });
  return press(options, { ...progress, rows: [...progress.rows, ...confirmed] }, charges);
}

/** Turns rows into findings. */
async function press(
  { lab, known, redactor }: BehaviourOptions,
  progress: Progress,
  charges: readonly Charge[],
): Promise<Progress> {
  const proven = await unlessOutOfTime(
    proveCharges(lab, charges, joinProofs(known, progress), redactor),
  );
  if (proven instanceof OutOfTime) {
    return withGaps(progress, 'Some behaviour changes may be bugs, and went unproven.', [NO_TIME]);
  }
  const settled = new Set(proven.settled.map(({ test }) => test));
  const rows = progress.rows.filter(({ test }) => !settled.has(test));
  return { ...progress, ...joinProofs(progress, proven), rows };
}

async function searchFromSeeds(
  options: BehaviourOptions,
  before: Progress,
  { session, budgetMs }: { readonly session: AgentSession; readonly budgetMs: number },
): Promise<Progress> {
  const { comparison } = before;
  if (!comparison) return before;
  const lead = 'The functions that gave no result to compare were not tried again.';
  const only = uncheckedIn(comparison);
  const { scripts, failures } = await writeSeeds(options.lab, only, session);
  const progress = withGaps(before, lead, failures);
  if (scripts.length === 0) return progress;

  const second = await search(options, { budgetMs, seeds: scripts, only });
  if (second.kind !== 'compared') return withGaps(progress, lead, [second.reason]);
  const searched = { ...progress, comparison: withSecondSearch(comparison, second) };
  return weigh(options, searched, second.differences);
}

async function judge(
  options: BehaviourOptions,
  progress: Progress,
  session: AgentSession,
): Promise<Progress> {
  const { charges, failures } = await judgeDifferences(options.lab.change, progress.rows, session);
  return press(options, withGaps(progress, 'Behaviour changes went unjudged.', failures), charges);
}

function withGaps(progress: Progress, lead: string, reasons: readonly string[]): Progress {
  const gaps = reasons.map(
    (reason): Skipped => ({ stage: 'compare', reason: `${lead} ${reason}`, incomplete: true }),
  );
  return { ...progress, skipped: [...progress.skipped, ...gaps] };
}

function behaviourChangeOf({ difference }: Confirmed): BehaviourChange {
  const { path, line, call, before, after, test } = difference;
  return { path, line, function: difference.function, call, before, after, test };
}
