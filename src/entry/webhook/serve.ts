import { once } from 'node:events';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { DEFAULT_LABEL } from '../../commands/repair/trigger.js';
import { usageError } from '../../core/errors.js';
import { serverUrlOf } from '../../github/address.js';
import { postBreakdown } from '../../publish/issue.js';
import { openJobLog } from '../../store/job-log.js';
import { connectTo } from '../github.js';
import { workOnIssue } from '../issue-work.js';
import { createRepairQueue } from '../repair-queue.js';
import { checkService, type ServiceOptions } from '../service.js';
import { cacheDirOf, surroundingsOf } from '../surroundings.js';
import { resumeJobs } from './jobs.js';
import { answerRequests, listen } from './server.js';

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly label?: string;
  readonly maxQueue: number;
  readonly jobLog?: string;
}

/** Receives GitHub's webhooks until the signal comes. A repair that it cuts short resumes at the next start. */
export async function serve(listening: Listening, options: ServiceOptions): Promise<void> {
  const { host, port, label = DEFAULT_LABEL, maxQueue } = listening;
  const surroundings = surroundingsOf(options);
  const { env, log } = surroundings;
  const secret = env.GITHUB_WEBHOOK_SECRET;
  if (!secret?.trim()) {
    throw usageError({
      code: 'secret-missing',
      message: 'GITHUB_WEBHOOK_SECRET is not set, so no delivery could be told from a forged one.',
      remedy: "Set it to the webhook's secret.",
    });
  }
  surroundings.githubToken();
  await checkService(options);

  // The port comes first: a second server that cannot have it must not resume the first one's jobs.
  const server = await listen(host, port);
  const path = listening.jobLog ?? join(cacheDirOf(options.cacheDir, env), `jobs-${port}.jsonl`);
  const queue = createRepairQueue(maxQueue, options.signal);
  const opening = openJobLog(path, log.warn);
  const serverUrl = serverUrlOf(env);
  const connect = () => connectTo({ serverUrl }, surroundings);
  const reception = opening.then(async (jobLog) => ({
    secret,
    label,
    serverUrl,
    connect,
    jobs: await resumeJobs({
      ...surroundings,
      jobLog,
      queue,
      perform: (work) => workOnIssue({ ...options, ...work, isUnattended: true }),
      giveUp: async ({ address }, reason) =>
        postBreakdown(reason, address, { github: await connect(), log }),
    }),
  }));
  answerRequests(server, reception, log);

  try {
    await reception;
    log.info(`Listening on ${urlOf(server)}/webhook, with the job log ${path}`);
    if (!options.signal.aborted) await once(options.signal, 'abort');
  } finally {
    server.close();
    server.closeAllConnections();
  }
  await queue.settled();
  await (await opening).close();
}

function urlOf(server: Server): string {
  const bound = server.address();
  if (typeof bound !== 'object' || !bound) return String(bound);
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}
