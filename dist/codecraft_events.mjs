// What our three reporters share. They run in the sandbox, on the project's Node.
import { appendFileSync } from 'node:fs';

// biome-ignore lint/style/noProcessEnv: a reporter is loaded by its path, and takes no arguments.
const FILE = process.env.CODECRAFT_EVENTS ?? '/dev/null';
const MAX_OUTPUT_LENGTH = 16_000;

/**
 * Writes an event at once, since the process may be killed. Each line is also a heartbeat.
 * @param {'alive' | 'started' | 'result' | 'ended' | 'finished'} event
 * @param {object} [fields]
 */
export function send(event, fields) {
  appendFileSync(FILE, `${JSON.stringify({ event, ...fields })}\n`);
}

/**
 * @typedef {{ name?: string, message?: string, stack?: string, diff?: string }} Thrown
 * @param {Thrown | undefined} error
 * @param {string} [kind] Where the message would not tell it.
 */
export function describe(error, kind) {
  const message = [error?.name, error?.message].filter(Boolean).join(': ') || String(error);
  const stack = String(error?.stack ?? '');
  const trace = stack.includes(error?.message ?? message) ? stack : `${message}\n${stack}`;
  const output = [trace, error?.diff].filter(Boolean).join('\n');
  return { kind, message: message.slice(0, 1000), output: output.slice(0, MAX_OUTPUT_LENGTH) };
}
