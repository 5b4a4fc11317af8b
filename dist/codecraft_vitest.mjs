// A Vitest reporter. It reads Vitest's tasks, which change less between versions than its hooks.
import { fileURLToPath } from 'node:url';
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
 * @typedef {object} Config
 * @property {number} [bail]
 * @property {boolean} [dangerouslyIgnoreUnhandledErrors]
 * @property {string[]} setupFiles
 * @property {string} [pool]
 * @property {{ updateSnapshot: string }} [snapshotOptions]
 * @property {{ enabled?: boolean }} [browser]
 * @typedef {{ config: { server: { fs: { allow: string[] } } } }} Vite
 * @typedef {{ config: Config, vite?: Vite, server?: Vite }} Project Before version 3, `vite` is `server`.
 * @typedef {{ idMap: Map<string, Task>, getFiles(): Task[], getUnhandledErrors(): Thrown[] }} State
 */

/** @type {Record<string, string>} */
const OUTCOMES = { pass: 'passed', fail: 'failed' };
const NODE_POOL = /^(vm)?(threads|forks|)$/i;
const SETUP = fileURLToPath(new URL('codecraft_vitest_setup.mjs', import.meta.url));

export default class Reporter {
  /** @type {State | undefined} */
  #state;
  /** @type {Set<Task>} */
  #reported = new Set();
  #ignoresUnhandled = false;

  /** @param {Project & { state: State, projects?: Project[] }} vitest */
  onInit(vitest) {
    this.#state = vitest.state;
    this.#ignoresUnhandled = Boolean(vitest.config.dangerouslyIgnoreUnhandledErrors);
    // Older versions refuse `--bail`.
    for (const project of [vitest, ...(vitest.projects ?? [])]) {
      const { config } = project;
      config.bail = 0;
      // The settings or a variable may ask for it, and then no snapshot could fail.
      if (config.snapshotOptions) config.snapshotOptions.updateSnapshot = 'none';
      if ('codecraftTakeCoverage' in process) addSetupFile(project);
    }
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
      else if (!task.tasks) this.#send(task);
    }
  }

  onTestRunEnd() {
    this.onFinished();
  }

  onFinished() {
    for (const file of this.#state?.getFiles().filter(hasEnded) ?? []) this.#report(file);
    const unhandled = this.#ignoresUnhandled ? [] : this.#state?.getUnhandledErrors();
    for (const error of unhandled ?? []) {
      const failure = describe(error, 'exception');
      send('result', { file: error?.VITEST_TEST_PATH, names: [], outcome: 'failed', failure });
    }
    send('finished');
  }

  /** @param {Task} file */
  #report(file) {
    if (this.#reported.has(file)) return;
    this.#reported.add(file);
    for (const [position, task] of withInnerTasks(file).entries()) this.#send(task, position);
    send('ended', { file: file.filepath });
  }

  /**
   * @param {Task} task
   * @param {number} [position] Known only when the file ends. Until then, a retry may follow.
   */
  #send(task, position) {
    const provisional = position === undefined;
    const file = task.filepath ?? task.file?.filepath;
    const [error] = task.result?.errors ?? [task.result?.error];
    const place = { provisional, position, file, names: namesOf(task), line: task.location?.line };
    if (!task.tasks) {
      const outcome = OUTCOMES[task.result?.state ?? ''] ?? 'skipped';
      send('result', { ...place, outcome, failure: describe(error) });
    } else if (error) {
      const failure = describe(error, task.tasks.length > 0 ? 'setup' : 'collection');
      send('result', { ...place, outcome: 'failed', failure });
    }
  }
}

/** @param {Project} project */
function addSetupFile(project) {
  const { browser, pool = '', setupFiles } = project.config;
  if (browser?.enabled || !NODE_POOL.test(pool) || setupFiles.includes(SETUP)) return;
  setupFiles.unshift(SETUP);
  // In a DOM environment, Vite serves no other file from outside the project.
  (project.vite ?? project.server)?.config.server.fs.allow.push(SETUP);
}

/**
 * @param {Task} task
 * @returns {Task[]}
 */
function withInnerTasks(task) {
  return [...(task.tasks ?? []).flatMap(withInnerTasks), task];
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
