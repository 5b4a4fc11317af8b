import { expect, it } from 'vitest';
import { resumeJobs } from '../../src/commands/service/durable-jobs.js';
import { createRepairQueue } from '../../src/commands/service/repair-queue.js';
import { CodeCraftError } from '../../src/core/errors.js';
import { readSource } from '../../src/core/records/change.js';
import { REDACTED } from '../../src/core/secrets/redact.js';
import { toModelTool } from '../../src/mcp/to-model-tool.js';
import { assembleReport } from '../../src/pipeline/report/assemble-report.js';
import { withJob } from '../../src/pipeline/setup/create-job.js';
import { hideRepositorySecrets } from '../../src/pipeline/setup/repository-secrets.js';
import { createRunContext } from '../../src/pipeline/setup/run-context.js';
import type { JobEntry } from '../../src/store/job-log.js';
import { CLEAN_ENV } from '../support/analysis.js';
import { changeOf } from '../support/change.js';
import { noise } from '../support/secrets.js';

const SECRET = noise(32);
const env = { ...CLEAN_ENV, DEPLOY_TOKEN: SECRET };
const dispose = async () => {};

it("redacts every part of a report, and knows the secrets in the issue's text", async () => {
  const inIssue = noise(40);
  const issue = { title: `Fails with ${SECRET}`, body: `api_key = "${inIssue}"` };
  const change = await changeOf({}, { 'a.py': '' });
  const open = async () => ({ change, dispose, subject: { kind: 'issue', issue } }) as const;
  const build = { outcome: 'failed', reason: `${SECRET} ${inIssue}`, attempts: [] } as const;

  const report = await withJob('plan', { env, open }, (job) =>
    assembleReport(job, { parts: { build } }),
  );

  expect(report.build?.reason).toBe(`${REDACTED} ${REDACTED}`);
  expect(report.subject.issue).toEqual({
    title: `Fails with ${REDACTED}`,
    body: `api_key = "${REDACTED}"`,
  });
});

it('learns the secrets of a file that the search missed, as soon as a stage reads it', async () => {
  const [a, b, c] = [noise(40), noise(41), noise(42)];
  const files = { 'a.py': `TOKEN = "${a}"`, 'b.py': `TOKEN = "${b}"`, 'c.md': `token: "${c}"` };
  const whole = await changeOf(files, {});
  const partialClone = new CodeCraftError({ code: 'git-failed', message: 'No.', remedy: '' });
  const head = { ...whole.head, submodules: () => Promise.reject(partialClone) };
  const context = createRunContext({ env });
  const { redact } = context.redactor;

  const change = await hideRepositorySecrets({ change: { ...whole, head }, dispose }, context);
  expect([a, b, c].map(redact)).toEqual([a, b, c]);

  await readSource(change.head, 'a.py');
  await change.head.readTexts(['b.py']);
  await change.base?.read('c.md');
  expect([a, b, c].map(redact)).toEqual([REDACTED, REDACTED, REDACTED]);
});

it("redacts what a model passes to an MCP server's tool", async () => {
  const calls: unknown[] = [];
  async function callTool(call: unknown) {
    calls.push(call);
    return { content: [] };
  }
  const offered = { name: 'search', inputSchema: { type: 'object' } } as const;
  const options = { redactor: createRunContext({ env }).redactor, request: {} };

  await toModelTool('hub', offered, { callTool } as never, options).run({ query: SECRET });

  expect(calls).toEqual([{ name: 'search', arguments: { query: REDACTED } }]);
});

it('redacts the job log', async () => {
  const entries: JobEntry[] = [];
  const write = async (entry: JobEntry) => void entries.push(entry);
  const submit = await resumeJobs({
    ...createRunContext({ env }),
    jobLog: { unfinished: [], jobOf: () => undefined, write, close: dispose },
    queue: createRepairQueue(1, new AbortController().signal),
    perform: () => Promise.reject(new Error(SECRET)),
    giveUp: dispose,
  });
  const address = { serverUrl: 'https://github.com', owner: 'acme', repo: 'shop', number: 1 };
  const issue = { title: SECRET, body: SECRET, address };

  await submit({ issue, prompt: SECRET, by: 'maintainer', deliveries: ['first'] });

  await expect
    .poll(() => entries)
    .toMatchObject([
      { event: 'queued', issue: { title: REDACTED, body: REDACTED, address }, prompt: REDACTED },
      { event: 'started' },
      { event: 'failed', reason: REDACTED },
    ]);
});
