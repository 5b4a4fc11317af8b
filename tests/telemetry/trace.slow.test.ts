import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import type { LogEvent } from '../../src/index.js';
import { diagnosis, ISSUE, repairLocally } from '../support/issues.js';
import { httpError } from '../support/model-server.js';
import { githubToken } from '../support/secrets.js';

/** Field numbers of OTLP's trace.proto. */
const SPANS = [1, 2, 2];
const SPAN = { trace: 1, id: 2, parent: 4, name: 5 };

/** The values of one length-delimited field of a protobuf message. */
function fieldsOf(message: Buffer, wanted: number) {
  const values: Buffer[] = [];
  let at = 0;
  function varint(): number {
    const byte = message[at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * varint();
  }
  while (at < message.length) {
    const key = varint();
    const type = key % 8;
    const size = { 1: 8, 5: 4 }[type] ?? varint() * Number(type === 2);
    if (key >> 3 === wanted) values.push(message.subarray(at, at + size));
    at += size;
  }
  return values;
}

async function startCollector(status = 200) {
  const posts: { path?: string; headers: IncomingHttpHeaders; body: Buffer }[] = [];
  const server = createServer(async (request, response) => {
    posts.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    response.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  function spans() {
    const bodies = posts.map(({ body }) => body);
    const all = SPANS.reduce((outer, field) => outer.flatMap((it) => fieldsOf(it, field)), bodies);
    return all.map((span) => ({
      name: String(fieldsOf(span, SPAN.name)[0]),
      trace: fieldsOf(span, SPAN.trace)[0]?.toString('hex'),
      id: fieldsOf(span, SPAN.id)[0]?.toString('hex'),
      parent: fieldsOf(span, SPAN.parent)[0]?.toString('hex'),
    }));
  }
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
  };
  return { env, posts, spans, sent: () => posts.map(({ body }) => body).join() };
}

it('sends one trace with every stage, model call and test run, and no prompt or code', async () => {
  const collector = await startCollector();
  const headers = 'Authorization=Basic%20cGs6+w==,x-mlflow-experiment-id=0';

  const { report } = await repairLocally(
    {},
    { env: { ...collector.env, OTEL_EXPORTER_OTLP_HEADERS: headers } },
  );

  const spans = collector.spans();
  const pathOf = (span?: (typeof spans)[number]): string =>
    span ? `${pathOf(spans.find(({ id }) => id === span.parent))}/${span.name}` : '';
  const stages = Object.keys(report.timings).filter((stage) => stage !== 'total');
  expect(new Set(spans.map(({ trace }) => trace)).size).toBe(1);
  expect(spans.map(pathOf)).toEqual(
    expect.arrayContaining([
      ...stages.map((stage) => `/codecraft repair/${stage}`),
      '/codecraft repair/suite/test run',
      '/codecraft repair/fix/invoke_agent coder/test run',
    ]),
  );
  expect(spans.filter(({ name }) => name.startsWith('chat'))).toHaveLength(report.usage.calls);
  expect(collector.posts[0]).toMatchObject({
    path: '/v1/traces',
    headers: { authorization: 'Basic cGs6+w==', 'x-mlflow-experiment-id': '0' },
  });
  expect(collector.sent()).toContain('gen_ai.usage.input_tokens');
  expect(collector.sent()).not.toContain('basket');
});

it('sends redacted prompts and replies when asked to', async () => {
  const collector = await startCollector();
  const token = githubToken();

  await repairLocally(
    { explorer: [{ ...diagnosis('ratio', 0), cause: token }, httpError(400)] },
    {
      issue: { ...ISSUE, body: token },
      env: { ...collector.env, OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' },
    },
  );

  expect(collector.sent()).toMatch(/empty basket.*\[REDACTED\].*model-rejected/s);
  expect(collector.sent()).not.toContain(token);
});

it('only warns of a collector that refuses, and is off when it is disabled', async () => {
  const collector = await startCollector(401);
  const events: LogEvent[] = [];

  await repairLocally(undefined, { env: { ...collector.env, OTEL_SDK_DISABLED: 'true' } });
  expect(collector.posts).toEqual([]);
  const { report } = await repairLocally(undefined, {
    env: collector.env,
    onEvent: (it) => events.push(it),
  });

  expect(report.repair?.outcome).toBe('located');
  expect(events.at(-1)).toMatchObject({ level: 'warn', text: expect.stringContaining('not sent') });
});
