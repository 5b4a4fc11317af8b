import { roomInPrompt } from '../agent/fit.js';
import { recallLimits } from '../agent/known-limits.js';
import { BYTES_PER_TOKEN } from '../agent/tokens.js';
import type { Config } from '../config/schema.js';
import { CATEGORIES, type Category } from '../core/records/finding.js';
import { type Briefing, type Call, taskOf } from './call.js';
import { PACK_BYTES, type Pack, type Part, packParts, pathsOf, sizeOf } from './packs.js';

/** Instructions, the schema and a usual answer. */
const TOKENS_A_CALL = 1500;
/** For the scanners' findings that come with a pack's files. */
const SPARE_BYTES = 1500;
const LEAST_PACK_BYTES = 1500;

/** One reviewer's reading of one file. */
export interface Reading {
  readonly part: Part;
  readonly category: Category;
}

/** Why the model or the budget cannot take a call for each reviewer, if they cannot. */
export async function reasonToCombine(
  readings: readonly Reading[],
  briefing: Briefing,
): Promise<string | undefined> {
  const separate = await planCalls('full', readings, briefing);
  const combined = await planCalls('quick', readings, briefing);
  if (separate.length <= combined.length) return undefined;

  const onFreeTier = await freeTierReason(briefing);
  if (onFreeTier) return onFreeTier;

  // Such a limit is also on tokens a minute, and five calls for each small pack would take hours.
  const isLimited = (await packBytes(CATEGORIES, readings, briefing)) < PACK_BYTES / 2;
  if (isLimited && combined.length > 1) return 'the model takes only small requests';
  const tokens = separate.reduce(
    (sum, { pack }) => sum + TOKENS_A_CALL + sizeOf(pack) / BYTES_PER_TOKEN,
    0,
  );
  const isAffordable = tokens <= briefing.session.budget.remainingTokens();
  return isAffordable ? undefined : '`max-tokens` would not cover them';
}

/** A reason to combine the reviewers, unless the user has asked for all of them. */
export async function freeTierReason({ session }: Briefing): Promise<string | undefined> {
  const [first] = session.candidates;
  if (!first || session.isDepthChosen) return undefined;
  await recallLimits(first, session);
  if (!first.freeTier) return undefined;
  return 'the key is on a free tier (`depth: full` asks them all)';
}

/** In the order of the readings, so that the riskiest files are paid for first. */
export async function planCalls(
  depth: Config['depth'],
  readings: readonly Reading[],
  briefing: Briefing,
  most = PACK_BYTES,
): Promise<Call[]> {
  const wanted = new Map<Part['file'], Set<Category>>();
  for (const { part, category } of readings) {
    wanted.set(part.file, (wanted.get(part.file) ?? new Set<Category>()).add(category));
  }
  const readBy = (pack: Pack, category: Category): Pack =>
    pack.filter(({ file }) => wanted.get(file)?.has(category));

  const bytes = Math.min(
    most,
    await packBytes(depth === 'quick' ? CATEGORIES : ['security'], readings, briefing),
  );
  const packs = packParts(
    [...new Set(readings.map(({ part }) => part))],
    Math.max(bytes, LEAST_PACK_BYTES),
  );
  return packs.flatMap((pack): Call[] => {
    const [first, ...others] = CATEGORIES.filter((category) => readBy(pack, category).length > 0);
    if (!first) return [];
    if (depth === 'quick') return [{ categories: [first, ...others], pack }];
    return [first, ...others].map((category) => ({
      categories: [category],
      pack: readBy(pack, category),
    }));
  });
}

async function packBytes(
  categories: Call['categories'],
  readings: readonly Reading[],
  briefing: Briefing,
): Promise<number> {
  const emptyTask = await taskOf({ categories, pack: [] }, briefing);
  const guidance = await briefing.guidance(pathsOf(readings.map(({ part }) => part)));
  const guidanceBytes =
    Buffer.byteLength(guidance) - Buffer.byteLength(await briefing.guidance([]));
  return roomInPrompt(emptyTask, briefing.session) - guidanceBytes - SPARE_BYTES;
}
