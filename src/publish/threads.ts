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
 * Resolves the threads of findings that are gone, and reopens those that we resolved if theirs is
 * back. Each is dealt with once, so what a person does to it afterwards stands. Returns the ids of
 * all that have been dealt with.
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
    // Resolving needs `contents: write`, and editing our own comment does not.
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
  // It lives on, under another finding's name.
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

  /** With a person's token, there is no telling our doing from theirs. */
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
  // One that was posted just now says what became of its finding.
  if (id !== undefined && edited !== body) await github.updateInlineComment(pull, id, edited);
}
