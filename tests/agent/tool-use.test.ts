import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { defineTool } from '../../src/agent/tools.js';
import { callTools, httpError, REASONING_MODEL, rawText } from '../support/model-server.js';
import { noise } from '../support/secrets.js';
import { failed, NOTES, scriptedSession } from './scripted-session.js';

function echoTool(result = (text: string) => `You said ${text}.`) {
  const inputs: string[] = [];
  const tool = defineTool({
    name: 'echo',
    description: 'Repeats a text.',
    input: z.object({ text: z.string(), times: z.int().min(1).nullish() }),
    async run({ text }) {
      inputs.push(text);
      return result(text);
    },
  });
  return { tools: [tool], inputs };
}

const echo = (...texts: string[]) => callTools(...texts.map((text) => ['echo', { text }] as const));

describe.each([
  { provider: 'gemini' },
  { provider: 'groq' },
  { provider: 'openai' },
  { provider: 'openai', spec: `openai/${REASONING_MODEL}` },
  { provider: 'anthropic' },
] as const)('native tools on %j', (options) => {
  it('answers parallel calls and an objection, and sends each reply back as it came', async () => {
    const { run, requests, budget } = await scriptedSession(
      [echo('a', 'b'), echo('c'), { notes: [] }, NOTES],
      options,
    );
    const { tools, inputs } = echoTool();
    const check = async ({ notes }) => (notes.length === 0 ? 'Give a note.' : undefined);

    const outcome = await run({ tools, check, maxTries: 2 });

    expect(outcome).toMatchObject({ kind: 'answered', reply: NOTES, toolResults: { length: 3 } });
    expect(inputs).toEqual(['a', 'b', 'c']);
    expect(requests.map(({ format }) => format)).toEqual(Array(4).fill('tools'));
    expect(
      requests[3]?.messages.filter(({ role }) => role === 'user').map(({ content }) => content),
    ).toEqual([
      'the code',
      'You said a.\n\nYou said b.',
      expect.stringContaining('You said c.'),
      'Give a note.',
    ]);
    expect(budget.usage().cachedTokens).toBeGreaterThan(0);
  });

  it('sends earlier turns as text once a new secret has changed what came before them', async () => {
    const secret = noise(24);
    const { run, requests, redactor } = await scriptedSession(
      [echo('a'), echo('b'), NOTES],
      options,
    );
    const { tools } = echoTool((text) => {
      if (text === 'a') redactor.add(secret);
      return `${text} is ${secret}`;
    });

    expect(await run({ tools, prompt: `the code has ${secret}` })).toMatchObject({
      kind: 'answered',
    });

    expect(requests.map(({ format }) => format)).toEqual(Array(3).fill('tools'));
    expect(JSON.stringify(requests.slice(1))).not.toContain(secret);
    expect(requests[2]?.messages[1]?.content).toContain('"calls"');
  });

  it('offers the same tools in JSON to a server that refuses them', async () => {
    const answers = [echo('a'), NOTES, NOTES];
    const script = ({ format }) => (format === 'tools' ? httpError(400, 'No.') : answers.shift());
    const { run, requests } = await scriptedSession(script, options);
    const { tools, inputs } = echoTool();

    expect(await run({ tools })).toMatchObject({ kind: 'answered', reply: NOTES });
    await run({ tools });

    expect(inputs).toEqual(['a']);
    expect(requests.map(({ format }) => format)).toEqual([
      'tools',
      ...Array(3).fill('json_schema'),
    ]);
    expect(requests[2]?.prompt).toContain('You said a.');
  });
});

it('gives a fallback model the conversation so far as text', async () => {
  const script = ({ model, messages }) => {
    if (model === 'second') return NOTES;
    return messages.length === 1 ? echo('a') : httpError(401);
  };
  const spec = 'anthropic/first,anthropic/second';
  const { run, requests } = await scriptedSession(script, { provider: 'anthropic', spec });

  expect(await run(echoTool())).toMatchObject({ kind: 'answered' });
  expect(requests.at(-1)).toMatchObject({
    model: 'second',
    format: 'tools',
    prompt: expect.stringContaining('You said a.'),
  });
});

it('takes a 500 that names tools, as llama.cpp sends, for a refusal of them', async () => {
  const { run, requests } = await scriptedSession([
    httpError(500, 'tools param requires --jinja flag'),
    NOTES,
  ]);

  expect(await run(echoTool())).toMatchObject({ kind: 'answered' });
  expect(requests.map(({ format }) => format)).toEqual(['tools', 'json_schema']);
});

it('asks for JSON after an answer in prose', async () => {
  const { run, requests } = await scriptedSession([rawText('It looks fine.'), NOTES]);

  expect(await run(echoTool())).toMatchObject({ kind: 'answered', reply: NOTES });
  expect(requests.map(({ format }) => format)).toEqual(['tools', 'json_schema']);
});

describe('a model that misbehaves', () => {
  it('is told of an unknown tool, broken JSON and a wrong input', async () => {
    const calls = callTools(['shell', { text: 'a' }], ['echo', '{"text": '], ['echo', { text: 1 }]);
    const { run, requests } = await scriptedSession([calls, NOTES]);
    const { tools, inputs } = echoTool();

    await run({ tools });

    expect(inputs).toEqual([]);
    expect(requests[1]?.prompt).toMatch(/no such tool\. Use echo.*not valid JSON.*at text/s);
  });

  it('gets only the first calls of a flood', async () => {
    const { run } = await scriptedSession([
      echo(...Array.from({ length: 500 }, (_, at) => `${at}`)),
      NOTES,
    ]);
    const { tools, inputs } = echoTool();

    expect(await run({ tools })).toMatchObject({ kind: 'answered' });
    expect(inputs).toHaveLength(8);
  });

  it('loses its tools when it repeats itself, and fails if it never answers', async () => {
    const { run, requests } = await scriptedSession(echo('a'));
    const { tools, inputs } = echoTool();

    expect(await run({ tools, maxSteps: 50 })).toEqual(failed(/no usable JSON/));
    expect(inputs).toHaveLength(2);
    expect(requests).toHaveLength(5);
  });

  it.each([
    ['steps', { maxSteps: 3 }, 300_000],
    ['tokens', { maxSteps: 1000 }, 20_000],
  ])('still answers when it has used up its %s', async (_, limits, tokens) => {
    const script = ({ prompt, messages }) =>
      prompt.includes('no more tool calls') ? NOTES : echo(`${messages.length}`);
    const { run, budget } = await scriptedSession(script, { tokens });
    const { tools, inputs } = echoTool(() => 'A long line.\n'.repeat(200));

    expect(await run({ tools, ...limits })).toMatchObject({ kind: 'answered' });
    expect(inputs).toHaveLength(3);
    expect(budget.usage().inputTokens + budget.usage().outputTokens).toBeLessThan(tokens);
  });
});
