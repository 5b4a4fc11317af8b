// Starts AVA and listens to its state. It takes no reporter, and its TAP only hints at a test's file.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, findPackage, send, sendFileFailure } from './codecraft_events.cjs';

/**
 * @typedef {{ label?: string, formatted: string }} Detail
 * @typedef {object} Failure The second of each pair of names is that of AVA 5 and earlier.
 * @property {string} [message]
 * @property {string} [stack]
 * @property {string} [assertion]
 * @property {Detail[]} [formattedDetails]
 * @property {Detail[]} [values]
 * @typedef {object} StateChange
 * @property {string} type
 * @property {string} testFile
 * @property {string} title
 * @property {Failure} [err]
 * @property {boolean} [skip]
 * @property {boolean} [todo]
 * @property {boolean} [knownFailing]
 * @typedef {{ declaredTests: number, remainingTests: number }} FileStats
 */

const folder = findPackage('ava');
const importOwn = (/** @type {string} */ path) => import(pathToFileURL(join(folder, path)).href);
const { prototype } = (await importOwn('lib/run-status.js')).default;
const { observeWorker, emitStateChange, suggestExitCode } = prototype;
/** @type {Set<string>} */
const running = new Set();

prototype.observeWorker = function (/** @type {[unknown, string]} */ ...words) {
  running.add(words[1]);
  send('started', { file: words[1] });
  return observeWorker.apply(this, words);
};

prototype.emitStateChange = function (/** @type {StateChange} */ change) {
  report(change, this.stats.byFile.get(change.testFile));
  return emitStateChange.call(this, change);
};

prototype.suggestExitCode = function (/** @type {unknown} */ circumstances) {
  send('finished');
  // AVA fails if no file or title matches, which is no fault when we name the files.
  const { selectedTests, internalErrors } = this.stats;
  return selectedTests + internalErrors === 0 ? 0 : suggestExitCode.call(this, circumstances);
};

/**
 * @param {StateChange} change
 * @param {FileStats | undefined} stats
 */
function report({ type, testFile: file, title, err, skip, todo, knownFailing }, stats) {
  const sendTest = (/** @type {string} */ outcome) =>
    send('result', { file, names: [title], outcome, failure: describe(...errorOf(err)) });
  const hasLoaded = Boolean(stats?.declaredTests);
  send('alive');
  if (type === 'selected-test' && (skip || todo)) sendTest('skipped');
  else if (type === 'test-passed') sendTest(knownFailing ? 'skipped' : 'passed');
  else if (type === 'test-failed') sendTest('failed');
  else if (type === 'hook-failed') sendFileFailure(file, errorOf(err)[0], 'setup');
  else if (type === 'timeout') reportTimeout();
  else if (err) sendFileFailure(file, errorOf(err)[0], hasLoaded ? 'exception' : 'collection');
  if (/^worker-(finished|failed)$/.test(type)) reportEnd(file, type === 'worker-failed', stats);
}

function reportTimeout() {
  const message = 'A test in this file was still running at its time limit';
  for (const file of running) sendFileFailure(file, { message }, 'hang');
}

/**
 * A file's first failure is the one that counts, so this one shows only if nothing explains it.
 * @param {string} file
 * @param {boolean} hasFailed
 * @param {FileStats | undefined} stats
 */
function reportEnd(file, hasFailed, stats) {
  if (!stats?.declaredTests) {
    sendFileFailure(file, { message: 'AVA found no tests in this file' }, 'collection');
  } else if (hasFailed || stats.remainingTests > 0) {
    sendFileFailure(file, { message: 'The process ended in this file' }, 'crash');
  }
  running.delete(file);
  send('ended', { file });
}

/**
 * AVA calls every failure an assertion error. The stack is that of what the test threw.
 * @param {Failure | undefined} failure
 * @returns {[error: import('./codecraft_events.cjs').Thrown, kind?: string]}
 */
function errorOf({ message = '', stack = '', assertion, formattedDetails, values } = {}) {
  const details = (formattedDetails ?? values ?? []).map((it) => `${it.label}\n${it.formatted}`);
  const error = { stack, diff: details.join('\n') };
  if (assertion) return [{ ...error, message: message || `${assertion} failed` }, 'assertion'];
  if (/^Test timeout exceeded/.test(message)) return [{ ...error, message }, 'hang'];
  return [
    { ...error, message: /^\w*Error\b.+/m.exec(stack)?.[0] ?? (message || 'The test failed') },
  ];
}

const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
await importOwn(bin.ava ?? bin);
