import { z } from 'zod';
import { type Finding, worstFirst } from '../core/records/finding.js';
import type { OpenFinding, PullRequestState, PushedFix } from '../core/records/previous-runs.js';
import type { Report, Stage } from '../core/records/report.js';
import { isDelivered, isFixed } from '../core/records/verdict.js';
import { truncate } from '../core/text/format.js';
import { findingSchema, fixSchema } from '../report/schema/findings.js';
import { descriptionSchema } from '../report/schema/overview.js';
import { packState, unpackState } from '../store/comment-marker.js';
import { dismissalSchema, findingNoteSchema } from '../store/memory.js';

const STATE_VERSION = 1;
/** The state's share of a comment's 65,536 characters. The visible summary gets the rest. */
const MAX_STATE_LENGTH = 24_000;
const MAX = { open: 200, pushed: 30, settled: 300, dismissed: 50, diff: 4000, output: 1500 };
/** If one of these stages is incomplete, a model's finding may still lack its proof or its fix. */
const FOLLOW_UP_STAGES: readonly (Stage | undefined)[] = ['checkout', 'prove', 'fix', 'publish'];
const TEST_STAGES: readonly (Stage | undefined)[] = ['install', 'suite'];

const texts = z.array(z.string());
const stateSchema = z.object({
  version: z.literal(STATE_VERSION),
  // The commit id is validated because it is passed to git as an argument.
  commit: z.string().regex(/^[0-9a-f]{40,64}$/),
  policy: z.string(),
  unread: texts.nullable(),
  isRun: z.boolean(),
  hasUntested: z.boolean(),
  open: z.array(z.object({ finding: findingSchema, fix: fixSchema.optional() })),
  pushed: z.array(findingNoteSchema.extend({ diff: z.string(), isKept: z.boolean() })),
  fixedCommits: texts,
  settled: texts,
  dismissed: z.array(dismissalSchema),
  description: descriptionSchema.optional(),
});

/** Returns nothing for a damaged or newer state, so the pull request is reviewed from scratch. */
export function parseState(packed: string | undefined): PullRequestState | undefined {
  return stateSchema.safeParse(packed && unpackState(packed)).data;
}

/** Drops the least severe findings until the state fits, and has their files reviewed again. */
export function serializeState(state: PullRequestState): string {
  const pack = (fitted: PullRequestState): string =>
    packState({ version: STATE_VERSION, ...fitted });
  for (let kept = MAX.open; kept > 0; kept = Math.floor(kept / 2)) {
    const lostPaths = state.open
      .slice(kept)
      .flatMap(({ finding }) => (finding.evidence.kind === 'scanned' ? [] : finding.path));
    const unread = state.unread && distinct([...state.unread, ...lostPaths]);
    const packed = pack({ ...state, open: state.open.slice(0, kept), unread });
    if (packed.length <= MAX_STATE_LENGTH) return packed;
  }
  const pushed = state.pushed.map((fix) => ({ ...fix, diff: '' }));
  return pack({ ...state, open: [], unread: null, pushed });
}

/** The state to store after publishing. `settled` has the findings whose threads are handled. */
export function nextState(
  report: Report,
  commit: string,
  earlier: PullRequestState | undefined,
  settled: readonly string[],
): PullRequestState {
  const { policy = '', dismissed = [], knowsPast = true } = report.progress ?? {};
  const open = report.findings.filter((finding) => !isFixed(report, finding)).toSorted(worstFirst);
  const unseen = (knowsPast ? [] : (earlier?.open ?? [])).filter(
    ({ finding }) => !report.findings.some(({ id }) => id === finding.id),
  );
  const isRun = report.command !== 'review';
  const deliveries = [...report.fixes, ...report.tests.generated].map(({ delivery }) => delivery);
  const hasPushed = deliveries.some(isDelivered);
  return {
    commit,
    policy,
    unread: filesToReviewAgain(report),
    isRun: isRun || (earlier?.commit === commit && earlier.isRun),
    open: [...open.map((finding) => toOpenFinding(report, finding)), ...unseen],
    hasUntested:
      !isRun || report.skipped.some((it) => it.incomplete && TEST_STAGES.includes(it.stage)),
    pushed: nextPushedFixes(report, earlier?.pushed ?? []).slice(-MAX.pushed),
    fixedCommits: distinct([...(earlier?.fixedCommits ?? []), ...(hasPushed ? [commit] : [])]),
    settled: settled.slice(-MAX.settled),
    dismissed: lastById([...(earlier?.dismissed ?? []), ...dismissed]).slice(-MAX.dismissed),
    description: report.overview?.description,
  };
}

function filesToReviewAgain({ progress, skipped, findings, fixes }: Report): string[] | null {
  const gaps = skipped.filter(({ incomplete }) => incomplete);
  const unreviewed = gaps.filter(({ stage }) => !stage || stage === 'review' || stage === 'judge');
  if (!progress?.unread || unreviewed.some(({ path }) => path === undefined)) return null;

  const isCutShort = gaps.some(({ stage }) => FOLLOW_UP_STAGES.includes(stage));
  // Files with a pushed fix are reviewed again, so that a re-run of the job makes the same fixes.
  const wasPushed = ({ id }: Finding): boolean =>
    fixes.some((fix) => fix.findingId === id && fix.delivery && fix.delivery.status !== 'refused');
  const unfinished = findings.filter(
    (finding) => finding.evidence.kind !== 'scanned' && (isCutShort || wasPushed(finding)),
  );
  const paths = [...unreviewed, ...unfinished].flatMap(({ path }) => path ?? []);
  return distinct([...progress.unread, ...paths]);
}

function toOpenFinding({ fixes }: Report, { excerpt: _, ...finding }: Finding): OpenFinding {
  const { evidence } = finding;
  const brief =
    evidence.kind === 'proven'
      ? { ...evidence, output: truncate(evidence.output, MAX.output) }
      : evidence;
  const fix = fixes.find(
    ({ findingId, diff }) => findingId === finding.id && diff.length < MAX.diff,
  );
  return { finding: { ...finding, evidence: brief }, fix };
}

function nextPushedFixes(report: Report, earlier: readonly PushedFix[]): PushedFix[] {
  const now = report.findings.flatMap(({ id, path, rule, title }): PushedFix[] => {
    const fix = report.fixes.find(({ findingId }) => findingId === id);
    if (!fix || !isDelivered(fix.delivery)) return [];
    return [{ findingId: id, path, rule, title, diff: truncate(fix.diff, MAX.diff), isKept: true }];
  });
  const before = earlier
    .filter(({ findingId }) => !now.some((fix) => fix.findingId === findingId))
    .map((fix) => {
      const isOnBranch = report.progress?.fixesOnBranch.includes(fix.findingId) ?? false;
      const isBack = report.findings.some(({ id }) => id === fix.findingId);
      return { ...fix, isKept: isOnBranch && !isBack };
    });
  return [...before, ...now];
}

function distinct(items: readonly string[]): string[] {
  return [...new Set(items)];
}

function lastById<Item extends { readonly id: string }>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}
