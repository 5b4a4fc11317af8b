// A Vitest reporter. It reads Vitest's tasks, which change less between versions than its hooks.
import { describe, send } from './codecraft_events.cjs';

/**
 * @typedef {import('./codecraft_events.cjs').Thrown & { VITEST_TEST_PATH?: string }} Thrown
 * @typedef {object} Task
 * @property {string} name
 * @property {string} [filepath] Only a file has one.
 * @property {Task} [file]
 * @property {Task} [suite]
 * @property {Task[]} [tasks]
 * @property {{ line: number }} [location]
 * @property {{ state: string, errors?: Thrown[], error?: Thrown }} [result]
 * @typedef {{ config: { bail?: number } }} Project
 * @typedef {{ idMap: Map<string, Task>, getFiles(): Task[], getUnhandledErrors(): Thrown[] }} State
 */

/** @type {Record<string, string>} */
const OUTCOMES = { pass: 'passed', fail: 'failed' };

export default class Reporter {
  /** @type {State | undefined} */
  #state;
  /** @type {Set<Task>} */
  #reported = new Set();

  /** @param {Project & { state: State, projects?: Project[] }} vitest */
  onInit(vitest) {
    this.#state = vitest.state;
    // Older versions refuse `--bail`.
    for (const { config } of [vitest, ...(vitest.projects ?? [])]) config.bail = 0;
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
      if (!task || !hasEnded(task)) continue;
      if (task.filepath) this.#report(task);
      // The result is provisional, because a test with `retry` shows as failed between its tries.
      else if (!task.tasks) this.#send(task, true);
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
    this.#send(task, false);
  }

  /**
   * @param {Task} task
   * @param {boolean} provisional
   */
  #send(task, provisional) {
    const file = task.filepath ?? task.file?.filepath;
    const [error] = task.result?.errors ?? [task.result?.error];
    const place = { provisional, file, names: namesOf(task), line: task.location?.line };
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
