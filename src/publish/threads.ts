import { hasLookedFor, isCured } from '../core/records/past.js';
import type { Report } from '../core/records/report.js';
import { isFixed } from '../core/records/verdict.js';
import { splitLines } from '../core/text/lines.js';
import { isBot } from '../github/accounts.js';
import { hasProblem } from '../github/errors.js';
import type { Thread, ThreadChange } from '../github/threads.js';
import type { Destination } from './posting.js';
import type { Opening } from './review.js';

const NOTE = /(?<=-->\r?\n\r?\n)✅ \*\*.+\*\*\r?\n\r?\n/;

/**
 * Resolves the threads of findings that are gone, and reopens a thread that we resolved if its
 * finding is back. Each thread is handled once, so a person's later change to it is kept. Returns
 * the ids of all findings whose threads have been handled.
 */
export async function settleThreads(
  report: Report,
  openings: readonly Opening[],
  settled: readonly string[],
  destination: Destination,
): Promise<string[]> {
  const gone = openings.filter((it) => !settled.includes(it.marker.id) && isGone(report, it));
  const back = openings.filter((it) => settled.includes(it.marker.id) && isOpen(report, it));
  if (gone.length + back.length === 0) return [...settled];

  try {
    await changeThreads(gone, back, destination);
  } catch (error) {
    if (hasProblem(error, 'unconfirmed', 'rate-limited')) throw error;
    // Resolving a thread needs `contents: write`, so fall back to a note in our own comment.
    for (const opening of gone) await putNote(opening, noteOn(report, opening), destination);
  }
  for (const opening of back) await putNote(opening, undefined, destination);

  const reopened = back.map(({ marker }) => marker.id);
  return [
    ...settled.filter((id) => !reopened.includes(id)),
    ...gone.map(({ marker }) => marker.id),
  ];
}

function isOpen(report: Report, { marker }: Opening): boolean {
  return report.findings.some((finding) => finding.id === marker.id && !isFixed(report, finding));
}

function isDismissed({ progress }: Report, { marker }: Opening): boolean {
  return progress?.silenced.includes(marker.id) ?? false;
}

function isGone(report: Report, opening: Opening): boolean {
  const { marker, path = '' } = opening;
  if (isDismissed(report, opening)) return true;
  if (report.findings.some(({ id }) => id === marker.id)) return !isOpen(report, opening);
  if (isCured(report, marker.id)) return true;
  // A finding that was merged into another is gone only when that other one is fixed.
  const heirId = report.dropped.find(({ finding }) => finding.id === marker.id)?.mergedInto;
  const heir = report.findings.find(({ id }) => id === heirId);
  if (heir) return isFixed(report, heir);
  return marker.evidence !== undefined && hasLookedFor(report, marker.evidence, path);
}

async function changeThreads(
  gone: readonly Opening[],
  back: readonly Opening[],
  { github, pull }: Destination,
): Promise<void> {
  const changes: ThreadChange[] = [];
  for (const thread of await github.listThreads(pull)) {
    const isOf = (opening: Opening): boolean => opens(opening, thread);
    const isDue = thread.isResolved
      ? back.some(isOf) && (await isResolvedByUs(thread))
      : gone.some(isOf);
    if (isDue) changes.push({ id: thread.id, isResolved: !thread.isResolved });
  }
  await github.changeThreads(changes);

  /** With a person's token, a thread that we resolved looks like one that they resolved. */
  async function isResolvedByUs({ resolvedBy }: Thread): Promise<boolean> {
    return resolvedBy !== undefined && isBot(resolvedBy) && github.isOwnAccount(resolvedBy);
  }
}

function opens({ id, body }: Opening, { firstComment }: Thread): boolean {
  const markerOf = (text: string): string | undefined => splitLines(text)[0];
  return id === undefined ? markerOf(body) === markerOf(firstComment.body) : id === firstComment.id;
}

function noteOn(report: Report, opening: Opening): string {
  if (isDismissed(report, opening)) return 'Dismissed.';
  const fix = report.fixes.find(({ findingId }) => findingId === opening.marker.id);
  const commit = fix?.delivery?.commit ?? report.subject.pullRequest?.headSha ?? '';
  return `Fixed as of ${commit.slice(0, 7)}.`;
}

async function putNote(
  { id, body }: Opening,
  note: string | undefined,
  { github, pull }: Destination,
): Promise<void> {
  const plain = body.replace(NOTE, '');
  const edited = note ? plain.replace(/-->\r?\n\r?\n/, `$&✅ **${note}**\n\n`) : plain;
  // A comment with no id was posted by this run, so it already gives its finding's status.
  if (id !== undefined && edited !== body) await github.updateInlineComment(pull, id, edited);
}
