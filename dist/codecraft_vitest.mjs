// A Vitest reporter. It reads the tasks themselves, whose shape has outlasted the reporters' hooks.
import { describe, send } from './codecraft_events.mjs';

/**
 * @typedef {import('./codecraft_events.mjs').Thrown & { VITEST_TEST_PATH?: string }} Thrown
 * @typedef {object} Task
 * @property {string} name
 * @property {string} [filepath] Only a file has one.
 * @property {Task} [file]
 * @property {Task} [suite]
 * @property {Task[]} [tasks]
 * @property {{ line: number }} [location]
 * @property {{ state: string, errors?: Thrown[] }} [result]
 * @typedef {{ idMap: Map<string, Task>, getFiles(): Task[], getUnhandledErrors(): Thrown[] }} State
 */

/** @type {Record<string, string>} */
const OUTCOMES = { pass: 'passed', fail: 'failed' };

export default class Reporter {
  /** @type {State | undefined} */
  #state;
  /** @type {Set<Task>} */
  #reported = new Set();

  /** @param {{ state: State }} vitest */
  onInit({ state }) {
    this.#state = state;
  }

  /** @param {{ moduleId: string }} module */
  onTestModuleQueued({ moduleId }) {
    send('started', { file: moduleId });
  }

  /** @param {Task[]} [files] */
  onCollected(files = []) {
    for (const { filepath } of files) send('started', { file: filepath });
  }

  /** @param {[string][]} updates */
  onTaskUpdate(updates) {
    send('alive');
    for (const [id] of updates) {
      const task = this.#state?.idMap.get(id);
      if (task && hasEnded(task)) this.#report(task);
    }
  }

  onTestRunEnd() {
    this.onFinished();
  }

  onFinished() {
    for (const file of this.#state?.getFiles().filter(hasEnded) ?? []) this.#report(file);
    for (const error of this.#state?.getUnhandledErrors() ?? []) {
      const failure = describe(error, 'exception');
      send('result', { file: error?.VITEST_TEST_PATH, names: [], outcome: 'failed', failure });
    }
    send('finished');
  }

  /** @param {Task} task */
  #report(task) {
    if (this.#reported.has(task)) return;
    this.#reported.add(task);
    for (const child of task.tasks ?? []) this.#report(child);

    const file = task.filepath ?? task.file?.filepath;
    const [error] = task.result?.errors ?? [];
    const place = { file, names: namesOf(task), line: task.location?.line };
    if (!task.tasks) {
      const outcome = OUTCOMES[task.result?.state ?? ''] ?? 'skipped';
      send('result', { ...place, outcome, failure: describe(error) });
    } else if (error) {
      const failure = describe(error, task.tasks.length > 0 ? 'setup' : 'collection');
      send('result', { ...place, outcome: 'failed', failure });
    }
    if (task.filepath) send('ended', { file });
  }
}

/** @param {Task} task */
function hasEnded({ result }) {
  return ['pass', 'fail', 'skip', 'todo'].includes(result?.state ?? '');
}

/**
 * @param {Task | undefined} task
 * @returns {string[]}
 */
function namesOf(task) {
  return task && !task.filepath ? [...namesOf(task.suite), task.name].filter(Boolean) : [];
}
