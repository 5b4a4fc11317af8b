import type { Config } from '../config/schema.js';
import type { Dropped, Skipped } from '../core/records/report.js';
import type { Briefing } from './call.js';
import { type Claim, ground } from './claims.js';
import { hear, type Said, unreadFiles } from './hearing.js';
import { partOf } from './packs.js';
import { freeTierReason, planCalls, type Reading, reasonToCombine } from './plan.js';
import { recall, remember } from './recall.js';
import { REVIEWERS } from './reviewers.js';
import { riskiestFirst } from './risk.js';
import { screen } from './screen.js';

export interface Answers {
  readonly claims: Claim[];
  readonly dropped: Dropped[];
  readonly skipped: Skipped[];
}

/** Sends each file to the reviewers that apply to it, unless their reply is in the cache. */
export async function askReviewers(
  config: Pick<Config, 'agents' | 'depth'>,
  briefing: Briefing,
): Promise<Answers> {
  const readings = await readingsFor(config.agents, briefing);
  const memory = new Map<Reading, Said | undefined>();
  for (const reading of readings) memory.set(reading, await recall(reading, briefing));

  const notReadInFull = readings.filter((reading) => memory.get(reading)?.isCombined !== false);
  const pressure =
    config.depth === 'full' ? await reasonToCombine(notReadInFull, briefing) : undefined;
  const depth = pressure ? 'quick' : config.depth;
  const unread = new Set(
    notReadInFull.filter((reading) => depth === 'full' || !memory.get(reading)),
  );
  const recalled = readings.flatMap((reading) =>
    unread.has(reading) ? [] : (memory.get(reading) ?? []),
  );
  for (const said of recalled)
    briefing.session.budget.recordReuse(said.isCombined ? 'quick' : said.category);

  const calls = await planCalls(depth, [...unread], briefing);
  const canBeCombined = depth === 'full' && !briefing.session.isDepthChosen;
  const hearing = await hear(calls, briefing, { canBeCombined });
  await remember([...unread], hearing, briefing);

  const reason =
    depth === 'full' && hearing.hasRetreated
      ? ((await freeTierReason(briefing)) ?? "of the provider's limits")
      : pressure;
  const note = `One combined reviewer was used instead of the separate ones, because ${reason}.`;
  const notes: Skipped[] = reason ? [{ stage: 'review', reason: note, incomplete: false }] : [];
  return {
    ...(await checkStatements([...recalled, ...hearing.said], briefing)),
    skipped: [...notes, ...unreadFiles(hearing)],
  };
}

async function readingsFor(
  agents: Config['agents'],
  { change, known }: Briefing,
): Promise<Reading[]> {
  const handWritten = change.files.filter(({ kind }) => kind === undefined);
  const parts = await Promise.all(riskiestFirst(handWritten, known).map(partOf));
  return parts.flatMap((part) =>
    [...new Set(agents)]
      .filter((category) => REVIEWERS[category].reads(part.file.path))
      .map((category) => ({ part, category })),
  );
}

/** Keeps the claims that quote the change, and that nothing in the code refutes. */
async function checkStatements(
  said: readonly Said[],
  { change, session }: Briefing,
): Promise<Omit<Answers, 'skipped'>> {
  const claims: Claim[] = [];
  const dropped: Dropped[] = [];
  for (const { statements, category, paths } of said.filter((item) => item.statements.length > 0)) {
    const files = change.files.filter(({ path }) => paths.includes(path));
    for (const statement of statements) {
      const claim = await ground(statement, category, files, session.redactor);
      const reason = 'reason' in claim ? claim.reason : await screen(claim);
      if (reason) dropped.push({ finding: claim.finding, reason });
      else if ('file' in claim) claims.push(claim);
    }
  }
  // Cached and new claims get one order, so that the judge's requests are the same on a rerun.
  claims.sort((a, b) => a.finding.category.localeCompare(b.finding.category));
  return { claims, dropped };
}
