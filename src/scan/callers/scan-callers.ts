import { isPython } from '../../core/paths/file-roles.js';
import type { FindingDraft } from '../../core/records/finding.js';
import type { Skipped } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import type { Match } from '../scanner.js';
import { dropSuppressed } from '../suppressions/apply-suppressions.js';
import type { ChangedModules } from './changed-modules.js';
import { type BrokenUse, checkUse } from './check-use.js';
import { describeFault } from './describe-fault.js';
import { type Candidate, findCandidates } from './find-candidates.js';
import { isDoubtful } from './find-doubts.js';
import { findSearchTerms } from './search-terms.js';
import { type ExplainedUse, writeFindings } from './write-findings.js';

/** Finds the code that still uses what the change removed, or calls it the old way. */
export async function scanCallers(
  modules: ChangedModules,
): Promise<{ findings: FindingDraft[]; skipped: Skipped[] }> {
  const { change, head } = modules;
  const terms = await findSearchTerms(modules);
  if (terms.length === 0) return { findings: [], skipped: [] };

  const { candidates, unread } = await findCandidates(modules, terms);
  const explained: ExplainedUse[][] = [];
  for (const each of candidates) explained.push(await findBrokenUses(modules, each, candidates));

  const drafts = writeFindings(change, explained.flat());
  const sources = await Promise.all([...new Set(drafts.map(({ path }) => path))].map(head.source));
  const matches = drafts.map((finding) => ({ finding }));
  const kept = await dropSuppressed(
    matches,
    sources.filter((file) => file !== undefined),
  );
  const reason = `The search for callers left ${count(unread, 'file')} unread, because too many use the changed names.`;
  return {
    findings: kept.map(({ finding }) => finding),
    skipped: unread > 0 ? [{ stage: 'scan', reason, incomplete: true }] : [],
  };
}

async function findBrokenUses(
  modules: ChangedModules,
  caller: Candidate,
  candidates: readonly Candidate[],
): Promise<ExplainedUse[]> {
  const byMatch = new Map<Match, ExplainedUse>();
  for (const use of caller.uses) {
    const broken = await checkUse(modules, caller, use);
    if (!broken || (await isDoubtful(modules, broken, caller, candidates))) continue;
    const fault = await describeFault(modules, broken);
    // Without a rename, a script that drops a definition of its own may now rely on a global.
    if (isOwnScriptName(broken) && !fault.isRenamed) continue;
    // A comment at the caller suppresses that caller alone.
    const [finding] = writeFindings(modules.change, [
      { broken, fault: { ...fault, place: undefined } },
    ]);
    if (finding) byMatch.set({ finding }, { broken, fault });
  }
  const kept = await dropSuppressed([...byMatch.keys()], [caller.file]);
  return kept.flatMap((match) => byMatch.get(match) ?? []);
}

function isOwnScriptName(broken: BrokenUse): boolean {
  if (broken.rule !== 'removed-name' || isPython(broken.path)) return false;
  const { receiver } = broken.missing;
  return receiver.path === broken.path && !receiver.binding;
}
