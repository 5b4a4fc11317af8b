// Mocha loads this twice: with `--require`, which reaches its parallel workers too, and as the
// reporter. Every file is loaded even if few are named, since any of them may hold root hooks.
const { resolve } = require('node:path');
const { inspect } = require('node:util');
const events = require('./codecraft_events.cjs');

const { describe, send, sendFileFailure } = events;

/**
 * @typedef {import('./codecraft_events.cjs').Thrown & { actual?: unknown, expected?: unknown }} Thrown
 * @typedef {object} Runnable A test, a hook or a suite.
 * @property {string} title
 * @property {string} [type]
 * @property {string} [file]
 * @property {boolean} [root]
 * @property {Suite} parent
 * @property {() => string} fullTitle
 * @property {() => boolean} [isPending]
 * @property {() => number} [currentRetry]
 * @typedef {Runnable & { tests: Runnable[], suites: Suite[], bail(is: boolean): void }} Suite
 * @typedef {import('node:events').EventEmitter & { _grep: RegExp, _invert?: boolean }} Runner
 */

const exported = require(events.findPackage('mocha'));
const Mocha = exported.default ?? exported;
const choice = events.readFileChoice();
const named = choice.named && new Set(choice.named);
const unloaded = new Set(choice.unloaded);
// A test may start a Mocha of its own, which we must leave alone.
let isRunning = false;
let hasAborted = false;

/**
 * Gives Mocha one file at a time to load, and yields what to call if that file throws.
 * @param {{ files: string[], isWorker?: boolean, options: { ui?: string }, ui(name?: string): void }} mocha
 */
function* eachFile(mocha) {
  const own = mocha.files.map((file) => resolve(file));
  const files = [...new Set([...own, ...(mocha.isWorker ? [] : choice.added)])];
  for (const file of files.filter((each) => !unloaded.has(each))) {
    mocha.files = [file];
    send('started', { file });
    yield (/** @type {unknown} */ error) => {
      unloaded.add(file);
      sendFileFailure(file, error, 'collection');
      // An error inside `describe` leaves that suite open, and later files would be put in it.
      mocha.ui(mocha.options.ui);
    };
    send(unloaded.has(file) ? 'ended' : 'paused', { file });
  }
  mocha.files = files;
}

const { loadFiles, loadFilesAsync } = Mocha.prototype;
Mocha.prototype.loadFiles = function (/** @type {(() => void) | undefined} */ done) {
  if (isRunning) return loadFiles.call(this, done);
  for (const fail of eachFile(this)) {
    try {
      loadFiles.call(this);
    } catch (error) {
      fail(error);
    }
  }
  done?.();
};
Mocha.prototype.loadFilesAsync = async function (/** @type {unknown} */ options) {
  if (isRunning) return loadFilesAsync.call(this, options);
  for (const fail of eachFile(this)) await loadFilesAsync.call(this, options).catch(fail);
};

const { run } = Mocha.Runner.prototype;
Mocha.Runner.prototype.run = function (/** @type {unknown[]} */ ...words) {
  if (!isRunning) watch(this);
  return run.apply(this, words);
};

/** @param {Runner} runner */
function watch(runner) {
  isRunning = true;
  /** @type {Map<Runnable, number>} A retry runs a copy of the test, which gets the same position. */
  const positions = new Map();
  let lastStarted = 0;
  /** @type {Map<number, Runnable>} By position. */
  const waiting = new Map();
  /** @type {Map<Suite, ReturnType<typeof describe>>} */
  const failedHooks = new Map();
  const files = events.createFileTracker((file) =>
    [...waiting.values()].every((test) => test.file !== file),
  );

  /** @param {Runnable} test */
  function positionOf(test) {
    const position = positions.get(test) ?? (test.currentRetry?.() ? lastStarted : positions.size);
    positions.set(test, position);
    return position;
  }

  /**
   * @param {Runnable} test
   * @param {string} outcome
   */
  function report(test, outcome, failure = describe(undefined)) {
    const position = positionOf(test);
    waiting.delete(position);
    const file = test.file ?? files.current;
    send('result', { file, names: namesOf(test), position, outcome, failure });
  }

  runner.on('suite', (/** @type {Suite} */ suite) => {
    if (suite.root)
      for (const test of keepChosen(suite, runner)) waiting.set(positionOf(test), test);
    files.moveTo(suite.root ? [...waiting.values()][0]?.file : suite.file);
  });
  runner.on('test', (test) => {
    lastStarted = positionOf(test);
    files.moveTo(test.file);
  });
  runner.on('hook end', () => send('alive'));
  runner.on('pass', (test) => report(test, 'passed'));
  runner.on('pending', (test) => report(test, 'skipped'));
  runner.on('fail', (/** @type {Runnable} */ failed, /** @type {Thrown} */ error) => {
    if (failed.type === 'hook') failedHooks.set(failed.parent, failureOf(error, 'setup'));
    else if (failed.type === 'test') report(failed, 'failed', failureOf(error));
    else sendFileFailure(files.current, error);
  });
  // Mocha says nothing of the tests that a failed hook keeps from running.
  runner.on('suite end', (/** @type {Suite} */ suite) => {
    const failure = failedHooks.get(suite);
    if (!failure) return;
    const left = testsOf(suite).filter(
      (test) => waiting.has(positionOf(test)) && !test.isPending?.(),
    );
    for (const test of left.length > 0 ? left : [suite]) report(test, 'failed', failure);
  });
  runner.on('end', () => {
    isRunning = false;
    for (const test of waiting.values()) if (test.isPending?.()) report(test, 'skipped');
    // An uncaught error ends the run. Its file is left as running, and the others are run again.
    hasAborted = waiting.size > 0;
    if (!hasAborted) files.moveTo(undefined);
  });
}

/**
 * Removes the tests that are not to run, and returns the others.
 * @param {Suite} suite
 * @param {Runner} runner
 * @returns {Runnable[]}
 */
function keepChosen(suite, runner) {
  suite.bail(false);
  suite.tests = suite.tests.filter(
    ({ file = '' }) => !unloaded.has(resolve(file)) && named?.has(resolve(file)) !== false,
  );
  const isMatched = (/** @type {Runnable} */ test) =>
    test.fullTitle().search(runner._grep) >= 0 !== Boolean(runner._invert);
  return [
    ...suite.tests.filter(isMatched),
    ...suite.suites.flatMap((it) => keepChosen(it, runner)),
  ];
}

/** @type {(suite: Suite) => Runnable[]} */
const testsOf = (suite) => [...suite.tests, ...suite.suites.flatMap(testsOf)];
/** @type {(item: Runnable) => string[]} */
const namesOf = (item) => (item.root ? [] : [...namesOf(item.parent), String(item.title)]);

/**
 * @param {Thrown} error
 * @param {string} [kind]
 */
function failureOf({ name, message, stack, actual, expected }, kind) {
  const hasValues = actual !== undefined || expected !== undefined;
  const diff = hasValues ? `expected: ${inspect(expected)}\nactual: ${inspect(actual)}` : '';
  const hasTimedOut = /^timeout of \d+ms exceeded/i.test(message ?? '');
  return describe({ name, message, stack, diff }, hasTimedOut ? 'hang' : kind);
}

module.exports = class Reporter {
  /** @param {Runner} runner */
  constructor(runner) {
    // This waits for `watch`, which listens later.
    runner.on('start', () => runner.on('end', () => hasAborted || events.finishAndExit()));
  }
};
