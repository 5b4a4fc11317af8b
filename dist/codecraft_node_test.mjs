// A reporter for `node --test`, which must run one file at a time.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, send } from './codecraft_events.mjs';

/**
 * @typedef {import('./codecraft_events.mjs').Thrown} Thrown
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

class Run {
  /** @type {string[]} */
  #files = [];
  /** @type {{ name: string, isGroup: boolean }[]} */
  #open = [];
  /** @type {Map<string | undefined, string>} */
  #printed = new Map();
  /** @type {Set<string | undefined>} */
  #withTests = new Set();

  /** @param {Test} test */
  dequeue(test) {
    if (!isFile(test)) return;
    this.endFile();
    this.#files.push(resolve(test.name));
    send('started', { file: this.#files.at(-1) });
  }

  endFile() {
    if (this.#files.length > 0) send('ended', { file: this.#files.at(-1) });
  }

  /** @param {Test} test */
  start({ name, nesting }) {
    this.#open.length = Math.min(nesting, this.#open.length);
    for (const outer of this.#open) outer.isGroup = true;
    this.#open.push({ name, isGroup: false });
  }

  /** @param {Test} test */
  print(test) {
    const file = this.#fileOf(test);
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

  /**
   * Finds the file being run, since Node reports a helper's file for tests that it defines.
   * @param {Test} test
   */
  #fileOf(test) {
    const file = pathOf(test);
    return this.#files.includes(file) ? file : (this.#files.at(-1) ?? file);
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
    if (type === 'test:dequeue') run.dequeue(data);
    else if (type === 'test:start') run.start(data);
    else if (type === 'test:pass' || type === 'test:fail') run.end(data);
    else if (type === 'test:complete') send('alive');
    else if (type === 'test:stderr') run.print(data);
    if (type === 'test:stderr' || type === 'test:stdout') yield data.message;
  }
  run.endFile();
  send('finished');
}
