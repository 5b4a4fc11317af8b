import { expect, it } from 'vitest';
import { joinSections, quoteUntrusted } from '../../src/agent/prompt-text.js';
import { NOTES, scriptedSession } from './scripted-session.js';

const lines = (word: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${word} ${index} of many`).join('\n');

it("keeps every request of a long conversation within the model's limit, and its code whole", async () => {
  const { run, requests } = await scriptedSession(NOTES, { provider: 'groq' });
  const code = lines('code', 300);

  await run({
    prompt: joinSections(code, quoteUntrusted('output', lines('first', 2000))),
    maxOutputTokens: 1200,
    maxTries: 3,
    check: async () => joinSections('It failed.', quoteUntrusted('output', lines('later', 2000))),
  });

  expect(requests).toHaveLength(3);
  for (const { system, messages, prompt, maxOutputTokens } of requests) {
    const sent = system + messages.map(({ content }) => content).join('');
    expect(sent.length / 3 + maxOutputTokens).toBeLessThanOrEqual(8000);
    expect(prompt).toContain(code);
    expect(prompt).toMatch(/first 0 of.*first 1999 of/s);
  }
  expect(requests[2]?.prompt).toMatch(/It failed.*later 1999/s);
});

it('cuts a response that is too long for the model, and keeps the request that ends it', async () => {
  const { run, requests } = await scriptedSession(NOTES, { provider: 'groq' });

  await run({
    maxTries: 2,
    check: async () => joinSections(lines('found', 2000), 'Answer again.'),
  });

  expect(requests[1]?.prompt).toMatch(/found 0 of.*does not fit.*Answer again/s);
  expect(requests[1]?.prompt.length).toBeLessThan(3 * 8000);
});
