// Reads the responses of supertest, of Fastify's `inject`, and of `fetch` and its handlers.
const { quote } = require('./codecraft_snapshots.cjs');

const MAX_BODY_LENGTH = 60_000;
/** They differ in every run, or only follow from the body. */
const VARYING_HEADER = /^(date|last-modified|expires|content-length|connection|keep-alive)$/;
const STACK_TRACE = /(\n +|&nbsp;)at .*:\d+:\d+/;
const { parse } = JSON;

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {[name: string, value: unknown][]} headers
 * @property {string} [text]
 * @property {{ status: string, text: string, header(name: string): string }} accessors
 */

/** @param {string} name */
const fromObject = (name) => `.headers[${quote(name)}]`;

/**
 * Undefined if the value is no response.
 * @param {unknown} value
 * @returns {Promise<Reply | undefined>}
 */
async function readResponse(value) {
  const { headers, status, statusCode, rawPayload, body, text, req } = Object(value);
  if (typeof headers !== 'object' || !headers) return undefined;
  if (typeof status === 'number' && typeof text === 'function') {
    // Reading a stream of events could wait forever.
    const isEndless = /event-stream/.test(headers.get('content-type') ?? '');
    const header = (/** @type {string} */ name) => `.headers.get(${quote(name)})`;
    return {
      status,
      headers: [...headers],
      text: isEndless || Object(value).bodyUsed ? undefined : await text.call(value),
      accessors: { status: '.status', text: '.text()', header },
    };
  }
  if (typeof statusCode !== 'number' || !(rawPayload || req)) return undefined;
  return {
    status: statusCode,
    headers: Object.entries(headers),
    text: rawPayload ? body : text,
    accessors: { status: '.statusCode', text: rawPayload ? '.body' : '.text', header: fromObject },
  };
}

/**
 * What the rules for an application's requests look at.
 * @param {Reply} reply
 */
function describeResponse({ status, headers, text }) {
  const { location, 'content-type': type = '' } = Object.fromEntries(headers);
  const described = { status, location };
  if (text === undefined || text.length > MAX_BODY_LENGTH || STACK_TRACE.test(text))
    return described;
  try {
    return { ...described, ...(/json/.test(String(type)) ? { json: parse(text) } : { text }) };
  } catch {
    return { ...described, text };
  }
}

/**
 * A response as a value, for the tests of a web framework, where any header may matter.
 * @param {Reply} reply
 * @returns {import('./codecraft_snapshots.cjs').Member[]}
 */
function membersOfResponse({ status, headers, text, accessors }) {
  const kept = headers.filter(([name]) => !VARYING_HEADER.test(name));
  const isStable = text !== undefined && text.length < MAX_BODY_LENGTH && !STACK_TRACE.test(text);
  /** @type {import('./codecraft_snapshots.cjs').Member[]} */
  const members = [[accessors.status, status]];
  if (isStable) members.push([accessors.text, text]);
  for (const [name, value] of kept) members.push([accessors.header(name), value]);
  return members;
}

module.exports = { describeResponse, membersOfResponse, readResponse };
