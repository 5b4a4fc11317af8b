import { type AgentFailure, runAgent } from '../agent/run.js';
import type { AnsweredLookup } from '../agent/tools.js';
import { CATEGORIES, type Category } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import { type Briefing, type Call, taskOf } from './call.js';
import type { Statement } from './claims.js';
import { PACK_BYTES, pathsOf, sizeOf } from './packs.js';
import { planCalls } from './plan.js';

/** How many times calls that hit a provider's limits are retried, combined and smaller. */
const RETREATS = 3;

/** What one reviewer reported about the files that it was shown. */
export interface Said {
  readonly category: Category;
  readonly paths: readonly string[];
  readonly statements: readonly Statement[];
  readonly lookups: readonly AnsweredLookup[];
  readonly isCombined: boolean;
}

interface FailedCall extends Call {
  readonly failure: AgentFailure;
}

export interface Hearing {
  readonly said: readonly Said[];
  readonly failed: readonly FailedCall[];
  /** Whether a provider's limits forced a fallback to combined calls. */
  readonly hasRetreated: boolean;
}

/** Makes all the calls at once. A failed call does not stop the others. */
export async function hear(
  calls: readonly Call[],
  briefing: Briefing,
  { retreats = RETREATS, canBeCombined = false } = {},
): Promise<Hearing> {
  // All tasks are built before any runs, so that the calls queue in their given order.
  const tasks = await Promise.all(
    calls.map(async (call) => ({ call, task: await taskOf(call, briefing) })),
  );
  const outcomes = await Promise.all(
    tasks.map(async ({ call, task }) => ({
      call,
      outcome: await runAgent({ ...task, canBeCombined }, briefing.session),
    })),
  );

  const said: Said[] = [];
  const failed: FailedCall[] = [];
  for (const { call, outcome } of outcomes) {
    if (outcome.kind === 'failed') {
      failed.push({ ...call, failure: outcome });
      continue;
    }
    const lookups = outcome.kind === 'answered' ? outcome.lookups : [];
    for (const category of call.categories) {
      const statements = outcome.reply.findings.filter(
        (item) => (item.category ?? category) === category,
      );
      const isCombined = call.categories.length > 1;
      said.push({ category, paths: pathsOf(call.pack), statements, lookups, isCombined });
    }
  }

  const refused = retreats > 0 ? failed.filter(isWorthRetreating) : [];
  if (refused.length === 0) return { said, failed, hasRetreated: false };
  const again = await hear(await smallerCalls(refused, briefing), briefing, {
    retreats: retreats - 1,
  });
  return {
    said: [...said, ...again.said],
    failed: [...failed.filter((call) => !refused.includes(call)), ...again.failed],
    hasRetreated: again.hasRetreated || again.said.some(({ isCombined }) => isCombined),
  };
}

function isWorthRetreating({ failure, categories }: FailedCall): boolean {
  if (failure.mustBeCombined) return true;
  const canCombine = categories.length === 1;
  return failure.faults.some(
    (fault) => fault === 'too-large' || (fault === 'rate-limit' && canCombine),
  );
}

function smallerCalls(refused: readonly FailedCall[], briefing: Briefing): Promise<Call[]> {
  const tooLarge = refused.filter(({ failure }) => failure.faults.includes('too-large'));
  const most =
    tooLarge.length > 0 ? Math.max(...tooLarge.map(({ pack }) => sizeOf(pack))) / 2 : PACK_BYTES;
  const readings = refused.flatMap(({ categories, pack }) =>
    pack.flatMap((part) => categories.map((category) => ({ part, category }))),
  );
  return planCalls('quick', readings, briefing, most);
}

/** Lists each file that a reviewer did not get to read, with the reason. */
export function unreadFiles({ failed }: Hearing): Skipped[] {
  const missed = new Map<string, { path: string; reason: string; categories: Set<Category> }>();
  for (const { pack, categories, failure } of failed) {
    for (const path of pathsOf(pack)) {
      const key = JSON.stringify([path, failure.reason]);
      const entry = missed.get(key) ?? { path, reason: failure.reason, categories: new Set() };
      for (const category of categories) entry.categories.add(category);
      missed.set(key, entry);
    }
  }

  return [...missed.values()].map(({ path, reason, categories }) => {
    const names = CATEGORIES.filter((category) => categories.has(category));
    const scope = names.length === CATEGORIES.length ? 'by a model' : `for ${names.join(', ')}`;
    return { path, stage: 'review', reason: `Not reviewed ${scope}. ${reason}`, incomplete: true };
  });
}
