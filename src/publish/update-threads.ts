import { isProvenFixed, wouldHaveDetected } from '../core/records/previous-runs.js';
import type { Report } from '../core/records/report.js';
import { isFixed } from '../core/records/verdict.js';
import { splitLines } from '../core/text/lines.js';
import { isBot } from '../github/accounts.js';
import { hasProblem } from '../github/errors.js';
import type { ReviewThread, ThreadChange } from '../github/threads.js';
import type { FindingComment } from './finding-comment.js';
import type { PostTarget } from './own-comments.js';

const STATUS_NOTE = /(?<=-->\r?\n\r?\n)✅ \*\*.+\*\*\r?\n\r?\n/;

/**
 * Resolves the threads of findings that are gone, and reopens a thread that we resolved if its
 * finding is back. Each thread is handled once, so a person's later change to it is kept. Returns
 * the ids of all findings whose threads have been handled.
 */
export async function updateThreads(
  report: Report,
  comments: readonly FindingComment[],
  handled: readonly string[],
  target: PostTarget,
): Promise<string[]> {
  const gone = comments.filter((it) => !handled.includes(it.marker.id) && isGone(report, it));
  const reappeared = comments.filter((it) => handled.includes(it.marker.id) && isOpen(report, it));
  if (gone.length + reappeared.length === 0) return [...handled];

  try {
    await changeThreads(gone, reappeared, target);
  } catch (error) {
    if (hasProblem(error, 'unconfirmed', 'rate-limited')) throw error;
    // Resolving a thread needs `contents: write`, so fall back to a note in our own comment.
    for (const comment of gone) await setStatusNote(comment, statusNote(report, comment), target);
  }
  for (const comment of reappeared) await setStatusNote(comment, undefined, target);

  const reopened = reappeared.map(({ marker }) => marker.id);
  const stillHandled = handled.filter((id) => !reopened.includes(id));
  return [...stillHandled, ...gone.map(({ marker }) => marker.id)];
}

function isOpen(report: Report, { marker }: FindingComment): boolean {
  return report.findings.some((finding) => finding.id === marker.id && !isFixed(report, finding));
}

function isDismissed({ progress }: Report, { marker }: FindingComment): boolean {
  return progress?.silenced.includes(marker.id) ?? false;
}

function isGone(report: Report, comment: FindingComment): boolean {
  const { marker, path = '' } = comment;
  if (isDismissed(report, comment)) return true;
  if (report.findings.some(({ id }) => id === marker.id)) return !isOpen(report, comment);
  if (isProvenFixed(report, marker.id)) return true;
  // A finding that was merged into another is gone only when that other one is fixed.
  const mergedId = report.dropped.find(({ finding }) => finding.id === marker.id)?.mergedInto;
  const merged = report.findings.find(({ id }) => id === mergedId);
  if (merged) return isFixed(report, merged);
  return marker.evidence !== undefined && wouldHaveDetected(report, marker.evidence, path);
}

async function changeThreads(
  gone: readonly FindingComment[],
  reappeared: readonly FindingComment[],
  { github, pull }: PostTarget,
): Promise<void> {
  const changes: ThreadChange[] = [];
  for (const thread of await github.listThreads(pull)) {
    const isOf = (comment: FindingComment): boolean => startsThread(comment, thread);
    const isDue = thread.isResolved
      ? reappeared.some(isOf) && (await isResolvedByUs(thread))
      : gone.some(isOf);
    if (isDue) changes.push({ id: thread.id, isResolved: !thread.isResolved });
  }
  await github.changeThreads(changes);

  /** With a person's token, a thread that we resolved looks like one that they resolved. */
  async function isResolvedByUs({ resolvedBy }: ReviewThread): Promise<boolean> {
    return resolvedBy !== undefined && isBot(resolvedBy) && github.isOwnAccount(resolvedBy);
  }
}

function startsThread({ id, body }: FindingComment, { firstComment }: ReviewThread): boolean {
  const markerOf = (text: string): string | undefined => splitLines(text)[0];
  return id === undefined ? markerOf(body) === markerOf(firstComment.body) : id === firstComment.id;
}

function statusNote(report: Report, comment: FindingComment): string {
  if (isDismissed(report, comment)) return 'Dismissed.';
  const fix = report.fixes.find(({ findingId }) => findingId === comment.marker.id);
  const commit = fix?.delivery?.commit ?? report.subject.pullRequest?.headSha ?? '';
  return `Fixed as of ${commit.slice(0, 7)}.`;
}

async function setStatusNote(
  { id, body }: FindingComment,
  note: string | undefined,
  { github, pull }: PostTarget,
): Promise<void> {
  const plain = body.replace(STATUS_NOTE, '');
  const edited = note ? plain.replace(/-->\r?\n\r?\n/, `$&✅ **${note}**\n\n`) : plain;
  // A comment with no id was posted by this run, so it already gives its finding's status.
  if (id !== undefined && edited !== body) await github.updateInlineComment(pull, id, edited);
}
