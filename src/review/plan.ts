import { roomInPrompt } from '../agent/fit.js';
import { recallLimits } from '../agent/known-limits.js';
import { BYTES_PER_TOKEN } from '../agent/tokens.js';
import type { Config } from '../config/schema.js';
import { CATEGORIES, type Category } from '../core/records/finding.js';
import { type Briefing, type Call, taskOf } from './call.js';
import { PACK_BYTES, type Pack, type Part, packParts, pathsOf, sizeOf } from './packs.js';

/** The tokens for the instructions, the schema and a typical reply. */
const TOKENS_A_CALL = 1500;
/** Room left for the scanners' findings that are sent with a batch's files. */
const SPARE_BYTES = 1500;
const LEAST_PACK_BYTES = 1500;

/** One file for one reviewer to read. */
export interface Reading {
  readonly part: Part;
  readonly category: Category;
}

/** Returns a reason if the model's limits or the budget rule out a call for each reviewer. */
export async function reasonToCombine(
  readings: readonly Reading[],
  briefing: Briefing,
): Promise<string | undefined> {
  const separate = await planCalls('full', readings, briefing);
  const combined = await planCalls('quick', readings, briefing);
  if (separate.length <= combined.length) return undefined;

  const onFreeTier = await freeTierReason(briefing);
  if (onFreeTier) return onFreeTier;

  // A small request limit comes with a tokens-a-minute limit, so separate calls would take hours.
  const isLimited = (await packBytes(CATEGORIES, readings, briefing)) < PACK_BYTES / 2;
  if (isLimited && combined.length > 1) return 'the model takes only small requests';
  const tokens = separate.reduce(
    (sum, { pack }) => sum + TOKENS_A_CALL + sizeOf(pack) / BYTES_PER_TOKEN,
    0,
  );
  const isAffordable = tokens <= briefing.session.budget.remainingTokens();
  return isAffordable ? undefined : '`max-tokens` would not cover them';
}

/** A free-tier key is a reason to combine the reviewers, unless the user has set `depth`. */
export async function freeTierReason({ session }: Briefing): Promise<string | undefined> {
  const [first] = session.candidates;
  if (!first || session.isDepthChosen) return undefined;
  await recallLimits(first, session);
  return first.freeTier ? 'the key is on a free tier (`depth: full` asks them all)' : undefined;
}

/** Keeps the order of the assignments, so that the budget goes to the riskiest files first. */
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

  const room = await packBytes(depth === 'quick' ? CATEGORIES : ['security'], readings, briefing);
  const bytes = Math.max(Math.min(most, room), LEAST_PACK_BYTES);
  const packs = packParts([...new Set(readings.map(({ part }) => part))], bytes);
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
