import { z } from 'zod';
import { type Slot, slotFor } from '../agent/cache.js';
import { runLookups } from '../agent/tools.js';
import { digestOf } from '../core/digest.js';
import { type Briefing, knownIn, SYSTEM } from './call.js';
import { pathIn, statementSchema } from './claims.js';
import type { Hearing, Said } from './hearing.js';
import { pathsOf } from './packs.js';
import type { Reading } from './plan.js';
import { REVIEWERS } from './reviewers.js';

const entrySchema = z.object({
  statements: z.array(statementSchema),
  lookups: z.array(z.object({ tool: z.string(), argument: z.string(), digest: z.string() })),
  isCombined: z.boolean(),
});

/**
 * Returns the cached reply for exactly this input, if all its look-ups still give the same result.
 * Replies are cached by file, since a request holds many files and one edit would invalidate all.
 */
export async function recall(reading: Reading, briefing: Briefing): Promise<Said | undefined> {
  const entry = entrySchema.safeParse(await (await slotOf(reading, briefing)).read());
  if (!entry.success) return undefined;
  for (const lookup of entry.data.lookups) {
    const [answer] = await runLookups([lookup], briefing.tools);
    if (digestOf(answer?.result ?? '') !== lookup.digest) return undefined;
  }
  const { category, part } = reading;
  return { ...entry.data, category, paths: [part.file.path], lookups: [] };
}

/** Caches the replies of finished assignments. A file may have been read in several calls. */
export async function remember(
  readings: readonly Reading[],
  hearing: Hearing,
  briefing: Briefing,
): Promise<void> {
  if (!briefing.session.cache) return;
  const unfinished = new Set(
    hearing.failed.flatMap(({ pack, categories }) =>
      pathsOf(pack).flatMap((path) => categories.map((category) => `${category} ${path}`)),
    ),
  );

  for (const reading of readings) {
    const { path } = reading.part.file;
    if (unfinished.has(`${reading.category} ${path}`)) continue;
    const said = hearing.said.filter(
      ({ category, paths }) => category === reading.category && paths.includes(path),
    );
    const entry: z.input<typeof entrySchema> = {
      statements: said.flatMap(({ statements }) =>
        statements.filter((item) => pathIn(item, [path]) === path),
      ),
      lookups: said
        .flatMap(({ lookups }) => lookups)
        .map(({ tool, argument, result }) => ({ tool, argument, digest: digestOf(result) })),
      isCombined: said.some(({ isCombined }) => isCombined),
    };
    await (await slotOf(reading, briefing)).write(entry);
  }
}

/** The key omits the author's description, which every commit adds to. The judge sees the new one. */
async function slotOf({ part, category }: Reading, briefing: Briefing): Promise<Slot> {
  const paths = [part.file.path];
  const instructions = [SYSTEM, REVIEWERS[category].brief, await briefing.guidance(paths)];
  const key = [instructions, part.listing, knownIn(paths, briefing)];
  return slotFor(key, briefing.session.candidates[0], briefing.session);
}
