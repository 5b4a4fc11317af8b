import type { IncomingHttpHeaders } from 'node:http';
import { verify } from '@octokit/webhooks-methods';
import { z } from 'zod';
import {
  applyCommandArgument,
  isIssueCommand,
  readIssueTrigger,
} from '../../commands/repair/issue-trigger.js';
import type { SubmitJob } from '../../commands/service/durable-jobs.js';
import { digestOf } from '../../core/digest.js';
import { parseJson } from '../../core/text/json.js';
import type { GitHub } from '../../github/client.js';

export interface WebhookResponse {
  readonly status: number;
  readonly body: { readonly status: string; readonly job?: string; readonly reason?: string };
}

export interface WebhookContext {
  readonly secret: string;
  readonly label: string;
  /** The server that our token is for. A payload cannot name another. */
  readonly serverUrl: string;
  readonly submitJob: SubmitJob;
  connect(): Promise<GitHub>;
}

const repositorySchema = z.object({
  repository: z.object({ full_name: z.string().regex(/^[\w.-]+\/[\w.-]+$/) }),
});

export function refused(status: number, reason: string): WebhookResponse {
  return { status, body: { status: 'refused', reason } };
}

function ignored(reason: string): WebhookResponse {
  return { status: 200, body: { status: 'ignored', reason } };
}

/** Verifies the signature before it parses anything in the body. */
export async function handleDelivery(
  headers: IncomingHttpHeaders,
  text: string,
  webhook: WebhookContext,
): Promise<WebhookResponse> {
  const signature = String(headers['x-hub-signature-256'] ?? '');
  if (!text || !signature || !(await verify(webhook.secret, text, signature))) {
    return refused(401, "The signature does not match. Check the webhook's secret.");
  }
  const payload = parseJson(text) ?? parseJson(new URLSearchParams(text).get('payload') ?? '');
  if (payload === undefined) return refused(400, 'The body is not JSON.');

  const event = String(headers['x-github-event']);
  if (event === 'ping') return { status: 200, body: { status: 'ok' } };
  if (event !== 'issues' && event !== 'issue_comment')
    return ignored('The event is not about an issue.');

  // The body's hash identifies a replay too, because the delivery id is not signed.
  const digest = `sha256:${digestOf(text)}`;
  const deliveryIds = [headers['x-github-delivery'] ?? [], digest].flat();
  return handleIssueEvent(event, payload, deliveryIds, webhook);
}

async function handleIssueEvent(
  event: string,
  payload: unknown,
  deliveries: string[],
  { label, serverUrl, submitJob, connect }: WebhookContext,
): Promise<WebhookResponse> {
  const trigger = readIssueTrigger(event, payload, { label, onOpening: true });
  if (typeof trigger === 'string') return ignored(trigger);
  const { number, login, text, command, comment } = trigger;
  if (!isIssueCommand(command)) return ignored('Only `/codecraft fix` and `build` start a job.');
  const [owner, repo] =
    repositorySchema.safeParse(payload).data?.repository.full_name.split('/') ?? [];
  if (!owner || !repo) return refused(400, 'The event names no repository.');

  // Permission is checked before queueing, so that strangers cannot fill the queue.
  const address = { serverUrl, owner, repo, number };
  const github = await connect();
  if (!(await github.mayWrite(address, login)))
    return ignored(`${login} does not have write permission.`);

  const work = applyCommandArgument(
    { ...(text ?? (await github.getIssue(address))), address },
    trigger,
  );
  const submission = await submitJob({ ...work, by: login, deliveries });
  if (submission.status === 'full') return refused(503, 'The queue is full. Redeliver it later.');
  if (submission.status === 'duplicate') return { status: 200, body: submission };
  if (comment) await github.acknowledge(address, comment).catch(() => {});
  return { status: 202, body: submission };
}
