import fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { parseReply } from '../../src/agent/parse-reply.js';

const schema = z.object({ notes: z.array(z.string()) });
const SEEDED = { seed: 1, numRuns: 200 };
const pieces = [
  '```',
  '"',
  '\\',
  '\\d+',
  '{',
  '}',
  '{"notes":[]}',
  '<think>',
  '</think>',
  '\n',
  '\t',
];
const awkwardNotes = fc.array(
  fc.string({ unit: fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary' })) }),
  { maxLength: 3 },
);

it.each<[string, (json: string) => string]>([
  ['alone', (json) => json],
  ['in a fence', (json) => `\`\`\`json\n${json}\n\`\`\``],
  ['amid prose', (json) => `The "set {a, b} is fine:\n${json}\nUse {} or }.`],
  ['after a thought', (json) => `<think>{"notes":["draft"]} or {"no</think>${json}`],
  ['after a thought with no start', (json) => `{"notes":["draft"]}</think>${json}`],
  ['given twice', (json) => `${json}\n${json}`],
])('reads an answer %s, whatever its strings contain', (_name, wrap) => {
  const property = fc.property(awkwardNotes, (notes) => {
    expect(parseReply(wrap(JSON.stringify({ notes })), schema)).toEqual({ reply: { notes } });
  });
  fc.assert(property, SEEDED);
});

it('accepts raw line breaks and tabs in a string, and changes nothing else', () => {
  const text = '{\n\t"notes": ["if x:\r\n\tre.match(\\"\\\\d+\\\\n\\")\n"]\n}';
  const notes = ['if x:\r\n\tre.match("\\d+\\n")\n'];
  expect(parseReply(text, schema)).toEqual({ reply: { notes } });
});

it('never takes a nested object of a broken answer for the answer', () => {
  const property = fc.property(awkwardNotes, fc.nat(), (notes, position) => {
    const json = JSON.stringify({ inner: { notes: [] }, notes });
    expect(parseReply(json.slice(0, position % json.length), schema)).toHaveProperty('problem');
  });
  fc.assert(property, SEEDED);
});

it.each([
  ['', 'no JSON object'],
  ['Looks good to me.', 'no JSON object'],
  ['<think>{"notes":[]}', 'no JSON object'],
  ['{"notes":["\\d+"]}', 'not valid JSON'],
  ['{"notes":["a\\\nb"]}', 'not valid JSON'],
  ['If clean, {"notes":[]}. But: {"notes":["a bug",]}', 'not valid JSON'],
  ['{"notes":["a bug"]} or {"notes":[]}', 'several different answers'],
  ['{"result":{"notes":[]}}', 'schema at notes'],
  ['{"notes":[1]}', 'schema at notes.0'],
])('reports a problem for %j', (text, problem) => {
  expect(parseReply(text, schema)).toEqual({ problem: expect.stringContaining(problem) });
});
