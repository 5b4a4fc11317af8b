// The only test file that tape is given. It loads the real ones, because tape's output does not say
// which file a test is in, and because one file or test that throws would end the process.
const { join } = require('node:path');
const { fileURLToPath, pathToFileURL } = require('node:url');
const { inspect } = require('node:util');
const events = require('./codecraft_events.cjs');

const { describe, send, sendFileFailure } = events;

/**
 * @typedef {import('./codecraft_events.cjs').Thrown} Thrown
 * @typedef {{ name: string, _skip?: unknown, _todo?: unknown, run(): void, end(): void }} TestFields
 * @typedef {import('node:events').EventEmitter & TestFields} Test
 * @typedef {{ ok: boolean, todo?: unknown, name: string, operator: string, error?: Thrown }} Check
 * @typedef {{ file: string, names: string[], line?: number, position?: number }} Place
 */

const folder = events.findPackage('tape');
const tape = require(folder);
const Results = require(join(folder, 'lib/results'));
const { all, named = all, unloaded } = events.readFileChoice();

/** @type {Map<Test, string>} The tests at the top level that have not ended, with their files. */
const waiting = new Map();
let isLoading = true;
let definedTests = 0;
/** @type {Place | undefined} */
let running;
const files = events.createFileTracker(
  (file) => !isLoading && ![...waiting.values()].includes(file),
);

async function loadFiles() {
  for (const file of all.filter((each) => !unloaded.includes(each))) {
    files.moveTo(file);
    try {
      const loading = load(file);
      if (loading) await loading;
    } catch (error) {
      sendFileFailure(file, error, 'collection');
    }
  }
  files.moveTo(undefined);
  isLoading = false;
}

/** @param {string} file */
function load(file) {
  try {
    require(file);
    return undefined;
  } catch (error) {
    if (!/^ERR_REQUIRE_/.test(Object(error).code)) throw error;
    return import(pathToFileURL(file).href);
  }
}

/** Where the test that is being defined is written. One test file may load another. */
function findDefinition() {
  const frames = String(new Error().stack).matchAll(/((?:file:\/\/)?\/.*):(\d+):\d+\)?$/gm);
  for (const [, name = '', line] of frames) {
    const file = name.startsWith('file:') ? fileURLToPath(name) : name;
    if (all.includes(file)) return { file, line: Number(line) };
  }
  return { file: files.current ?? '' };
}

/**
 * @param {Test} test
 * @param {Place} outer
 */
function watch(test, outer) {
  const place = { ...outer, names: [...outer.names, test.name], position: definedTests++ };
  const { run } = test;
  test.run = () => {
    files.moveTo(place.file);
    running = place;
    test.on('test', (inner) => watch(inner, { ...place, line: findDefinition().line }));
    // A check can fail after its test has ended, and its failure then replaces the pass.
    test.on('result', (/** @type {Check | string} */ check) => {
      if (typeof check === 'string' || check.ok || check.todo) return send('alive');
      send('result', { ...place, outcome: 'failed', failure: failureOf(check) });
    });
    test.prependOnceListener('end', () => {
      waiting.delete(test);
      const outcome = test._skip || test._todo ? 'skipped' : 'passed';
      send('result', { ...place, outcome, failure: describe(undefined) });
    });
    try {
      run.call(test);
    } catch (error) {
      reportThrown(error, place);
      test.end();
    }
  };
}

/** @param {Check & { actual?: unknown, expected?: unknown }} check */
function failureOf({ name, operator, error, actual, expected }) {
  if (operator === 'error' && error?.stack) return describe(error);
  const diff = `expected: ${inspect(expected)}\nactual: ${inspect(actual)}`;
  const failure = { message: name, stack: error?.stack, ...(operator !== 'fail' && { diff }) };
  return describe(failure, /timed out after \d+ms/.test(name) ? 'hang' : 'assertion');
}

/** @param {unknown} error */
function reportThrown(error, place = running) {
  const failure = describe(/** @type {Thrown} */ (error));
  send('result', { names: [], ...place, outcome: 'failed', failure });
}

// The first test holds the others back until every file has loaded.
tape('load the files', (/** @type {Test} */ test) => {
  loaded.then(() => test.end());
});
tape.getHarness()._results.on('done', () => {
  files.moveTo(undefined);
  events.finishAndExit();
});

const { push } = Results.prototype;
Results.prototype.push = function (/** @type {Test} */ test) {
  const place = findDefinition();
  // A test of a tape plugin makes a harness of its own.
  if (this !== tape.getHarness()._results) return push.call(this, test);
  if (named.includes(place.file)) {
    waiting.set(test, place.file);
    watch(test, { ...place, names: [] });
  } else {
    test._skip = true;
  }
  return push.call(this, test);
};

process.on('uncaughtExceptionMonitor', (error) => reportThrown(error));
const loaded = loadFiles();
