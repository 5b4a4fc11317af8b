import { once } from 'node:events';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { workOnIssue } from '../../commands/issue/work-on-issue.js';
import { DEFAULT_LABEL } from '../../commands/repair/issue-trigger.js';
import { resumeJobs } from '../../commands/service/durable-jobs.js';
import { createRepairQueue } from '../../commands/service/repair-queue.js';
import { checkServiceSettings } from '../../commands/service/service-settings.js';
import { usageError } from '../../core/errors.js';
import { serverUrlOf } from '../../github/urls.js';
import { resolveCacheDir } from '../../pipeline/setup/cache-folder.js';
import type { InterruptibleOptions } from '../../pipeline/setup/job-options.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import { postCrashComment } from '../../publish/publish-repair-or-build.js';
import { openJobLog } from '../../store/job-log.js';
import { handleRequests, listen } from './http-server.js';

export interface WebhookServerOptions {
  readonly host: string;
  readonly port: number;
  readonly label?: string;
  readonly maxQueue: number;
  readonly jobLog?: string;
}

/** Serves webhooks until the signal aborts. An interrupted repair resumes at the next start. */
export async function serveWebhooks(
  { host, port, label = DEFAULT_LABEL, maxQueue, jobLog: givenPath }: WebhookServerOptions,
  options: InterruptibleOptions,
): Promise<void> {
  const context = createRunContext(options);
  const { env, log } = context;
  const secret = env.GITHUB_WEBHOOK_SECRET;
  if (!secret?.trim()) {
    throw usageError({
      code: 'secret-missing',
      message: 'GITHUB_WEBHOOK_SECRET is not set, so deliveries cannot be checked for forgery.',
      remedy: "Set it to the webhook's secret.",
    });
  }
  context.githubToken();
  await checkServiceSettings(options);

  // Listen first, so that a second server on the same port fails before it resumes any jobs.
  const server = await listen(host, port);
  const path = givenPath ?? join(resolveCacheDir(options.cacheDir, env), `jobs-${port}.jsonl`);
  const queue = createRepairQueue(maxQueue, options.signal);
  const jobLogOpening = openJobLog(path, log.warn);
  const serverUrl = serverUrlOf(env);
  const connect = () => context.connectToGitHub({ serverUrl });
  const webhook = jobLogOpening.then(async (jobLog) => ({
    secret,
    label,
    serverUrl,
    connect,
    submitJob: await resumeJobs({
      ...context,
      jobLog,
      queue,
      perform: (work) => workOnIssue({ ...options, ...work, isUnattended: true }),
      giveUp: async ({ address }, reason) =>
        postCrashComment(reason, address, { github: await connect(), log }),
    }),
  }));
  handleRequests(server, webhook, log);

  try {
    await webhook;
    log.info(`Listening on ${urlOf(server)}/webhook, with the job log ${path}`);
    if (!options.signal.aborted) await once(options.signal, 'abort');
  } finally {
    server.close();
    server.closeAllConnections();
  }
  await queue.settled();
  await (await jobLogOpening).close();
}

function urlOf(server: Server): string {
  const bound = server.address();
  if (typeof bound !== 'object' || !bound) return String(bound);
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}
