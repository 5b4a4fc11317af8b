// A reporter for `node --test`. Node runs files in parallel, but holds back a file's results until
// all earlier files have ended. So only the earliest unfinished file counts as running.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, send } from './codecraft_events.cjs';
import { MARKER, markChildProcesses } from './codecraft_node_marker.cjs';

/**
 * @typedef {import('./codecraft_events.cjs').Thrown} Thrown
 * @typedef {object} Test
 * @property {string} name
 * @property {number} nesting
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [message]
 * @property {unknown} [skip]
 * @property {unknown} [todo]
 * @property {{ type?: string, error?: Thrown & { failureType?: string, cause?: Thrown } }} [details]
 */

const MAX_PRINTED_LENGTH = 8000;
/** @type {Record<string, string>} */
const KINDS = { testTimeoutFailure: 'hang', hookFailed: 'setup', cancelledByParent: 'setup' };
/** @type {Record<string, Exclude<keyof Run, 'files'>>} */
const METHODS = {
  'test:dequeue': 'dequeue',
  'test:start': 'start',
  'test:pass': 'end',
  'test:fail': 'end',
  'test:complete': 'complete',
  'test:stdout': 'stdout',
  'test:stderr': 'stderr',
};

markChildProcesses();

/** The files in the order of their results. */
class FileQueue {
  /** @type {string[]} Those with results still to come. The first is being reported. */
  waiting = [];
  /** @type {Set<string>} Those whose process has exited. */
  #exited = new Set();
  /** @type {string | undefined} */
  #running;

  /** @param {string} file */
  add(file) {
    this.waiting.push(file);
    this.#announce();
  }

  /** @param {string} file */
  exit(file) {
    this.#exited.add(file);
    if (file === this.#running) send('paused', { file });
    this.#announce();
  }

  /** @param {string} [file] By default, every file has been reported. */
  endBefore(file) {
    const count = file ? this.waiting.indexOf(file) : this.waiting.length;
    for (const ended of this.waiting.splice(0, count)) send('ended', { file: ended });
    this.#announce();
  }

  #announce() {
    const file = this.waiting.find((each) => !this.#exited.has(each));
    if (file && file !== this.#running) send('started', { file });
    this.#running = file;
  }
}

class Run {
  files = new FileQueue();
  #hasMarkers = false;
  /** @type {{ name: string, isGroup: boolean }[]} */
  #open = [];
  /** @type {Map<string | undefined, string>} */
  #printed = new Map();
  /** @type {Set<string | undefined>} */
  #withTests = new Set();

  /** @param {Test} test */
  dequeue(test) {
    if (isFile(test)) this.files.add(pathOf(test));
  }

  /** @param {Test} test */
  complete(test) {
    send('alive');
    if (isFile(test)) this.files.exit(pathOf(test));
  }

  /** @param {Test} test */
  stdout(test) {
    if (!test.message?.includes(MARKER)) return;
    this.#hasMarkers = true;
    this.files.endBefore(pathOf(test));
  }

  /** @param {Test} test */
  start({ name, nesting }) {
    this.#open.length = Math.min(nesting, this.#open.length);
    for (const outer of this.#open) outer.isGroup = true;
    this.#open.push({ name, isGroup: false });
  }

  /** @param {Test} test */
  stderr(test) {
    const file = pathOf(test);
    this.#printed.set(
      file,
      `${this.#printed.get(file) ?? ''}${test.message}`.slice(-MAX_PRINTED_LENGTH),
    );
  }

  /** @param {Test} test */
  end(test) {
    const { error, type } = test.details ?? {};
    const file = this.#fileOf(test);
    const isSkipped = test.skip !== undefined || test.todo !== undefined;
    const ran = error ? 'failed' : 'passed';
    const outcome = isSkipped ? 'skipped' : ran;
    if (error?.failureType === 'subtestsFailed') return;
    if (isFile(test))
      return send('result', { file, names: [], outcome, failure: this.#processFailure(file) });

    const isGroup = type === 'suite' || this.#open[test.nesting]?.isGroup;
    if (isGroup && outcome !== 'failed') return;
    this.#withTests.add(file);
    const names = [...this.#open.slice(0, test.nesting).map(({ name }) => name), test.name];
    const failure = describe(error?.cause ?? error, KINDS[error?.failureType ?? '']);
    send('result', { file, names, line: test.line, outcome, failure });
  }

  /**
   * Explains why a file's process failed, from the end of its stderr.
   * @param {string | undefined} file
   */
  #processFailure(file) {
    const stack = this.#printed.get(file) ?? '';
    const message = /^\w*(Error|Exception)\b.*/m.exec(stack)?.[0] ?? 'The process exited early';
    return describe({ message, stack }, this.#withTests.has(file) ? 'crash' : 'collection');
  }

  /** @param {Test} test */
  #fileOf(test) {
    if (isFile(test) || !this.#hasMarkers) this.files.endBefore(pathOf(test));
    return this.files.waiting[0] ?? pathOf(test);
  }
}

/** @param {Test} test */
function pathOf({ file = '' }) {
  return file.startsWith('file:') ? fileURLToPath(file) : resolve(file);
}

/** @param {Test} test */
function isFile(test) {
  return test.nesting === 0 && resolve(test.name) === pathOf(test);
}

/** @param {AsyncIterable<{ type: string, data: Test }>} events */
export default async function* report(events) {
  const run = new Run();
  for await (const { type, data } of events) {
    const method = METHODS[type];
    if (method) run[method](data);
    if (type === 'test:stderr' || type === 'test:stdout') yield data.message?.replace(MARKER, '');
  }
  run.files.endBefore();
  send('finished');
}
