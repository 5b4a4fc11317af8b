import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createRepairQueue } from '../../commands/service/repair-queue.js';
import { checkServiceSettings } from '../../commands/service/service-settings.js';
import { VERSION } from '../../core/version.js';
import type { InterruptibleOptions } from '../../pipeline/setup/job-options.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import { addRepairTools } from './repair-tools.js';
import { addReviewTool } from './review-tool.js';

const MAX_QUEUED_JOBS = 20;

/** Serves MCP on stdin and stdout until the client disconnects or the signal aborts. */
export async function serveMcp(given: InterruptibleOptions, { dryRun = false }): Promise<void> {
  await checkServiceSettings(given);
  const disconnect = new AbortController();
  const signal = AbortSignal.any([given.signal, disconnect.signal]);
  const options = { ...given, signal };
  const queue = createRepairQueue(MAX_QUEUED_JOBS, signal);
  const { log } = createRunContext(options);

  process.stdin.once('close', () => disconnect.abort(new Error('The client disconnected.')));
  const connection = serveStdio(
    () => {
      const server = new McpServer({ name: 'codecraft', version: VERSION });
      addRepairTools(server, { queue, dryRun }, options);
      addReviewTool(server, options);
      return server;
    },
    { onerror: (error) => log.warn(error.message) },
  );

  if (!signal.aborted) await once(signal, 'abort');
  await connection.close();
  await queue.settled();
}
