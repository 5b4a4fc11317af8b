// What our reporters share. They run in the sandbox, on the project's Node, from version 14.18.
const {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  realpathSync,
  writeSync,
} = require('node:fs');
const { createRequire } = require('node:module');
const { join, resolve } = require('node:path');

require('./codecraft_preload.cjs');

// biome-ignore lint/style/noProcessEnv: a reporter is loaded by its path, and takes no arguments.
const FILE = process.env.CODECRAFT_EVENTS ?? '/dev/null';
const MAX_OUTPUT_LENGTH = 16_000;
/** Time for a framework's own teardown. */
const EXIT_DELAY_MS = 2000;
// Tests may replace the global one.
const { setTimeout } = globalThis;
const OWN_FRAME = /\n +at .*\/codecraft_\w+\.[cm]js:.*/g;

/**
 * Writes an event at once, since the process may be killed. Each line is also a heartbeat. A file is
 * `paused` when it is not running and some of its results are still to come.
 * @param {'alive' | 'started' | 'paused' | 'result' | 'ended' | 'finished'} event
 * @param {object} [fields]
 */
function send(event, fields) {
  // `appendFileSync` copies its options, which fails while a test has polluted `Object.prototype`.
  const descriptor = openSync(FILE, 'a');
  writeSync(descriptor, `${JSON.stringify({ event, ...fields })}\n`);
  closeSync(descriptor);
}

/**
 * @typedef {{ name?: string, message?: string, stack?: string, diff?: string }} Thrown
 * @param {Thrown | undefined} error
 * @param {string} [kind] Where the message would not tell it.
 */
function describe(error, kind) {
  const message = [error?.name, error?.message].filter(Boolean).join(': ') || String(error);
  const stack = String(error?.stack ?? '').replace(OWN_FRAME, '');
  const trace = stack.includes(error?.message ?? message) ? stack : `${message}\n${stack}`;
  // In the errors of `node:assert`, `diff` is the name of a style.
  const diff = error?.diff === 'simple' || error?.diff === 'full' ? undefined : error?.diff;
  const output = [trace, diff].filter(Boolean).join('\n');
  return { kind, message: message.slice(0, 1000), output: output.slice(0, MAX_OUTPUT_LENGTH) };
}

/**
 * Reports a failure of a whole file, such as that it did not load.
 * @param {string | undefined} file
 * @param {unknown} error
 * @param {string} [kind]
 */
function sendFileFailure(file, error, kind) {
  const failure = describe(/** @type {Thrown} */ (error), kind);
  send('result', { file, names: [], outcome: 'failed', failure });
}

/**
 * The `FileChoice` of `framework.ts`, with absolute paths.
 * @returns {{ all: string[], named?: string[], added: string[], unloaded: string[] }}
 */
function readFileChoice() {
  return JSON.parse(readFileSync(join(__dirname, 'file-choice.json'), 'utf8'));
}

/**
 * The folder of one of the project's packages, whatever it exports.
 * @param {string} name
 */
function findPackage(name) {
  const folders = createRequire(resolve('package.json')).resolve.paths(name) ?? [];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`Cannot find package '${name}'`);
  return realpathSync(found);
}

/**
 * Tells which file is running, in a framework that runs all files in one process.
 * @param {(file: string) => boolean} isDone Whether all of a file's tests have ended.
 */
function createFileTracker(isDone) {
  const tracker = {
    /** @type {string | undefined} */
    current: undefined,
    /** @param {string | undefined} file */
    moveTo(file) {
      const { current } = tracker;
      if (file === current) return;
      Reflect.get(process, 'codecraftTakeCoverage')?.();
      if (current) send(isDone(current) ? 'ended' : 'paused', { file: current });
      if (file) send('started', { file });
      tracker.current = file;
    },
  };
  return tracker;
}

/** A file whose tests were left out may have opened a server that only they would close. */
function finishAndExit() {
  send('finished');
  setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
}

module.exports = {
  createFileTracker,
  describe,
  findPackage,
  finishAndExit,
  readFileChoice,
  send,
  sendFileFailure,
};
