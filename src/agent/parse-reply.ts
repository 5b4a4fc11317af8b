import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { explain } from '../core/errors.js';
import { listSome, truncate } from '../core/text/format.js';

/** A `problem` is worded for the model, which is asked to correct it. */
export type ParsedReply<Reply> = { readonly reply: Reply } | { readonly problem: string };

/** Finds the answer in a model's text, which may fence it or put prose and thoughts around it. */
export function parseReply<Reply>(text: string, schema: z.ZodType<Reply>): ParsedReply<Reply> {
  // The longest object is the answer, so a small valid example cannot replace a broken answer.
  const [longest, ...others] = findObjects(text).sort((a, b) => b.length - a.length);
  if (longest === undefined) return { problem: 'It holds no JSON object.' };

  const parsed = parseObject(longest, schema);
  if ('problem' in parsed) return parsed;
  const isAmbiguous = others
    .map((other) => parseObject(other, schema))
    .some((other) => 'reply' in other && !isDeepStrictEqual(other.reply, parsed.reply));
  return isAmbiguous ? { problem: 'It holds several different answers.' } : parsed;
}

export function parseObject<Reply>(json: string, schema: z.ZodType<Reply>): ParsedReply<Reply> {
  const parsed = parseJson(json);
  return 'problem' in parsed ? parsed : validate(parsed.reply, schema);
}

export function parseJson(json: string): ParsedReply<unknown> {
  try {
    return { reply: JSON.parse(json) };
  } catch (error) {
    return { problem: `It is not valid JSON: ${truncate(explain(error), 200)}` };
  }
}

export function validate<Reply>(value: unknown, schema: z.ZodType<Reply>): ParsedReply<Reply> {
  const result = schema.safeParse(value);
  if (result.success) return { reply: result.data };
  const issues = result.error.issues.map(
    ({ path, message }) => `${path.join('.') || 'the object'} (${truncate(message, 200)})`,
  );
  return { problem: `It does not fit the schema at ${listSome(issues, 5)}.` };
}

/** The outermost objects outside `<think>` blocks. An unclosed one is kept, and fails to parse. */
function findObjects(text: string): string[] {
  const delimiter = /<\/?think>|\{\s*["}]/g;
  let objects: string[] = [];
  for (let match = delimiter.exec(text); match; match = delimiter.exec(text)) {
    if (match[0] === '</think>') {
      // Some chat templates supply `<think>` themselves, so all text before this was thinking.
      objects = [];
    } else if (match[0] === '<think>') {
      delimiter.lastIndex = endOfThought(text, match.index);
    } else {
      const { json, end } = scanObject(text, match.index);
      objects.push(json);
      delimiter.lastIndex = end;
    }
  }
  return objects;
}

function endOfThought(text: string, start: number) {
  const close = text.indexOf('</think>', start);
  return close < 0 ? text.length : close + '</think>'.length;
}

/** Reads to the matching brace. The only correction is to escape control characters in strings. */
function scanObject(text: string, start: number) {
  let json = '';
  let depth = 0;
  let position = start;
  do {
    const character = text.charAt(position);
    const token = character === '"' ? scanString(text, position) : character;
    if (character === '{') depth++;
    if (character === '}') depth--;
    json += character === '"' ? escapeControls(token) : token;
    position += token.length;
  } while (depth > 0 && position < text.length);
  return { json, end: position };
}

function scanString(text: string, start: number) {
  let end = start + 1;
  while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
  return text.slice(start, end + 1);
}

/** Skips backslash pairs: a backslash before a raw newline is an error, and must stay one. */
function escapeControls(string: string) {
  return string.replace(/\\.|\p{Cc}/gsu, (match) =>
    match.length === 1 ? JSON.stringify(match).slice(1, -1) : match,
  );
}
