import type { PullRequest } from '../core/records/pull-request.js';
import { type Delivery, type Report, VERIFIED_COMMITS } from '../core/records/report.js';
import { pushCommits } from '../git/remote/push.js';
import type { PushRefusal } from '../git/remote/push-outcome.js';
import type { PublishContext } from './publish-context.js';
import { withDeliveries, withPublishFailure, withPublishNote } from './record-outcome.js';
import { pushSignedIfRequired } from './signed-push.js';

const CI_NOTE =
  "The job's own token pushed this, so pull request CI waits for approval by someone with write " +
  'access (on Enterprise Server it does not start), and `push` workflows do not run. ' +
  'Set `push-token` to start CI.';
const SUPERSEDED = 'Superseded: the branch moved or was deleted while the tests ran.';

/** What git prints when the server received a push and declined it, as a branch rule does. */
const DECLINED = /\[remote rejected\]/;

/** Pushes the verified commits if policy allows. `tip` is the branch's new head, if it moved. */
export async function pushFixes(
  report: Report,
  pull: PullRequest,
  context: PublishContext,
): Promise<{ report: Report; tip?: string }> {
  const commits = report[VERIFIED_COMMITS] ?? [];
  if (report.policy.fix !== 'push' || pull.isFork || commits.length === 0) return { report };

  const { remote, env } = context;
  const target = { remote, env, branch: pull.headRef, expectedSha: pull.headSha };
  const branches = { base: pull.baseRef, head: pull.headRef };
  const outcome = await pushSignedIfRequired(pull, branches, context, (signer) =>
    pushCommits({ ...target, commits, signer }),
  );
  if (outcome.kind === 'superseded') {
    return { report: withDeliveries(report, () => ({ status: 'superseded', reason: SUPERSEDED })) };
  }
  if (outcome.kind !== 'pushed') return { report: withPushRefusal(report, outcome, context) };

  const delivered = withDeliveries(report, (at) => pushedDelivery(outcome.shas[at], context));
  return { report: { ...delivered, [VERIFIED_COMMITS]: [] }, tip: outcome.shas.at(-1) };
}

export function pushedDelivery(commit: string | undefined, context: PublishContext): Delivery {
  return { status: 'pushed', commit, ...(!context.usesPushToken && { reason: CI_NOTE }) };
}

export function withPushRefusal(
  report: Report,
  refusal: PushRefusal,
  { usesPushToken, redactor }: PublishContext,
): Report {
  const refuse = (reason: string) => withDeliveries(report, () => ({ status: 'refused', reason }));
  const detail = redactor.redact(refusal.reason);
  if (refusal.kind === 'withheld') {
    const note = refusal.isFailure ? withPublishFailure : withPublishNote;
    return note(refuse(detail), `Nothing was pushed. ${detail}`);
  }
  if (refusal.forbidden) {
    const token = usesPushToken ? 'The token for pushing' : "The job's token";
    const reason = `${token} lacks \`contents: write\`.`;
    return withPublishNote(refuse(reason), `Nothing was pushed. ${reason}`);
  }

  if (DECLINED.test(detail)) return refuse(`GitHub refused the push: ${detail}`);
  const reason = `The push failed: ${detail}`;
  return withPublishFailure(refuse(reason), reason);
}
