import type { Finding } from '../../core/records/finding.js';
import type { PushedFix } from '../../core/records/previous-runs.js';
import { count } from '../../core/text/format.js';
import { splitLines } from '../../core/text/lines.js';
import { normalizedLines } from '../../scan/baseline/normalized-code.js';
import type { Job } from '../job.js';

/** Says why no fix may be pushed to this commit, in which case no model is asked for one. */
export function reasonNotToPush({ previous, config, subject }: Job): string | undefined {
  if (subject.pullRequest?.isQueued) return 'Nothing is pushed to a merge queue.';
  // A re-run of an old job cannot push anyway, and must still recognise the fixes it pushed.
  if (!previous?.isOnLatestCommit || previous.isRequested) return undefined;
  if (previous.ownCommits.includeHead) return "The last commit is CodeCraft's own.";
  if (!previous.isKnown) return 'What was pushed or dismissed before could not be read.';

  const rounds = Math.max(previous.ownCommits.rounds, previous.state?.fixedCommits.length ?? 0);
  if (rounds < config['max-fix-rounds']) return undefined;
  return `This pull request has had ${count(rounds, 'round')} of fixes, which is \`max-fix-rounds\`.`;
}

export function reasonNotToFix(job: Job, finding: Finding): string | undefined {
  const { ownCommits, state, isOnLatestCommit } = job.previous ?? {};
  const wasFixed =
    ownCommits?.findingIds.includes(finding.id) ||
    (isOnLatestCommit && state?.pushed.some((fix) => wasFixFor(finding, fix, job)));
  return wasFixed ? 'It was fixed before, and that fix was reverted.' : reasonNotToPush(job);
}

/** Also matches by code, since a formatter that reverts a fix may change the finding's id. */
function wasFixFor(finding: Finding, fix: PushedFix, { change }: Job): boolean {
  if (fix.findingId === finding.id) return true;
  if (fix.path !== finding.path || fix.rule !== finding.rule) return false;
  const file = change.files.find(({ path }) => path === finding.path);
  const code = normalizedLines(file?.head.text ?? '')[finding.line - 1];
  const removed = splitLines(fix.diff).filter((line) => line.startsWith('-'));
  return normalizedLines(removed.join('\n')).includes(`-${code}`);
}
