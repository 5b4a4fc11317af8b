import type { Environment } from '../core/ports/environment.js';
import type { PullRequest, Remote } from '../core/records/pull-request.js';
import { type Report, VERIFIED_COMMITS } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import { pushCommits } from '../git/push.js';
import type { Refusal } from '../git/push-outcome.js';
import { withDeliveries, withFailure, withOmission } from './omissions.js';
import { pushSignedIfRequired, type SigningSettings } from './signing.js';

export interface PushSettings extends SigningSettings {
  readonly remote: Remote;
  /** The remote's token is not the job's own, so a push starts CI as a person's would. */
  readonly usesPushToken: boolean;
  readonly env: Environment;
  readonly redactor: Redactor;
}

export interface PushResult {
  readonly report: Report;
  /** The branch's new head, if commits were pushed. */
  readonly tip?: string;
}

export const CI_WAITS =
  "After a push with the job's own token, pull request CI waits for a writer's approval, and on " +
  'Enterprise Server does not start. `push` workflows do not run. Set `push-token` to start CI.';
const SUPERSEDED = 'Superseded: the branch moved or was deleted while the tests ran.';

/** What git prints when the server received a push and declined it, as a branch rule does. */
const DECLINED = /\[remote rejected\]/;

/** Pushes the verified commits if policy allows, and records what became of them. */
export async function pushVerified(
  report: Report,
  pull: PullRequest,
  settings: PushSettings,
): Promise<PushResult> {
  const commits = report[VERIFIED_COMMITS] ?? [];
  if (report.policy.fix !== 'push' || pull.isFork || commits.length === 0) return { report };

  const { remote, env, usesPushToken } = settings;
  const target = { remote, env, branch: pull.headRef, expectedSha: pull.headSha };
  const branches = { base: pull.baseRef, head: pull.headRef };
  const outcome = await pushSignedIfRequired(pull, branches, settings, (signer) =>
    pushCommits({ ...target, commits, signer }),
  );
  if (outcome.kind === 'superseded') {
    return { report: withDeliveries(report, () => ({ status: 'superseded', reason: SUPERSEDED })) };
  }
  if (outcome.kind !== 'pushed') return { report: withRefusal(report, outcome, settings) };

  const delivered = withDeliveries(report, (index) => ({
    status: 'pushed',
    commit: outcome.shas[index],
    ...(!usesPushToken && { reason: CI_WAITS }),
  }));
  return { report: { ...delivered, [VERIFIED_COMMITS]: [] }, tip: outcome.shas.at(-1) };
}

export function withRefusal(
  report: Report,
  refusal: Refusal,
  { usesPushToken, redactor }: PushSettings,
): Report {
  const refuse = (reason: string) => withDeliveries(report, () => ({ status: 'refused', reason }));
  const words = redactor.redact(refusal.reason);
  if (refusal.kind === 'withheld') {
    const note = refusal.isFailure ? withFailure : withOmission;
    return note(refuse(words), `Nothing was pushed. ${words}`);
  }
  if (refusal.forbidden) {
    const token = usesPushToken ? 'The token for pushing' : "The job's token";
    const reason = `${token} lacks \`contents: write\`.`;
    return withOmission(refuse(reason), `Nothing was pushed. ${reason}`);
  }

  if (DECLINED.test(words)) return refuse(`GitHub refused the push: ${words}`);
  const reason = `The push failed: ${words}`;
  return withFailure(refuse(reason), reason);
}
