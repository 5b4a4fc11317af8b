// Reports V8's counts for the wanted files, and for what was compiled or built from them.
const { createHash } = require('node:crypto');
const { closeSync, existsSync, openSync, readFileSync, writeSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');

/**
 * @typedef {import('./codecraft_preload.cjs').Request} Request
 * @typedef {import('node:inspector').Profiler.ScriptCoverage} ScriptCoverage
 */

const MAP_COMMENT = /\/\/[#@] sourceMappingURL=(\S+)/g;
const SETTINGS = { callCount: true, detailed: true };
// Tests may replace the global one.
const { stringify } = JSON;

/** @param {Request} request */
function start(request) {
  const post = connect();
  if (post) measure(request, post);
}

/**
 * @param {Request} request
 * @param {NonNullable<ReturnType<typeof connect>>} post
 */
function measure(request, post) {
  const isWanted = createFilter(request);
  /** @type {Map<string, string>} By V8's id. */
  const keys = new Map();

  /**
   * Saves the text that V8 ran and its source map, once for all processes.
   * @param {ScriptCoverage} script
   */
  function keyOf({ scriptId, url, functions }) {
    const known = keys.get(scriptId);
    if (known) return known;
    const length = functions[0]?.ranges[0]?.endOffset;
    const key = createHash('sha256').update(`${url} ${length}`).digest('hex').slice(0, 16);
    keys.set(scriptId, key);
    if (existsSync(`${request.output}-${key}`)) return key;
    // It stays enabled, since V8 forgets how to count branches when it is disabled.
    post('Debugger.enable');
    post('Debugger.setSkipAllPauses', { skip: true });
    const { scriptSource: text } = post('Debugger.getScriptSource', { scriptId });
    const path = pathOf(url);
    append(`${request.output}-${key}`, { path, text, ...findSourceMap(path, String(text)) });
    return key;
  }

  /** Reports what has run since the last call. */
  function take() {
    const all = /** @type {ScriptCoverage[]} */ (post('Profiler.takePreciseCoverage').result);
    const own = all.filter(({ url }) => isOwn(request.root, pathOf(url)));
    const scripts = own
      .filter(({ url }) => isWanted(pathOf(url)))
      .map((script) => ({ key: keyOf(script), ranges: rangesOf(script) }));
    if (scripts.length > 0)
      append(request.output, { scripts, files: own.map(({ url }) => pathOf(url)) });
  }

  post('Profiler.enable');
  post('Profiler.startPreciseCoverage', SETTINGS);
  process.on('exit', take);
  Object.defineProperty(process, 'codecraftTakeCoverage', { value: take });
  if (request.framework !== 'jest') return;
  afterEachJestFile(() => {
    take();
    // V8 keeps all code alive while it counts, and Jest loads everything anew for each file.
    post('Debugger.disable');
    post('Profiler.stopPreciseCoverage');
    post('Profiler.startPreciseCoverage', SETTINGS);
  });
}

/**
 * Outer ranges come before inner ones. It is null if V8 compiled a function before the counting
 * began, since it then counts only the calls.
 * @param {ScriptCoverage} script
 */
function rangesOf({ functions }) {
  if (functions.some(({ isBlockCoverage, ranges }) => !isBlockCoverage && ranges[0]?.count))
    return null;
  const ranges = functions.flatMap((it) => it.ranges);
  return ranges.map(({ startOffset, endOffset, count }) => [startOffset, endOffset, count]);
}

/** A session in the same thread answers at once. The main process of `node --test` can have none. */
function connect() {
  /** @type {import('node:inspector').Session} */
  let session;
  try {
    session = new (require('node:inspector').Session)();
    session.connect();
  } catch {
    return undefined;
  }
  return (/** @type {string} */ method, parameters = {}) => {
    /** @type {Record<string, unknown>} */
    let answer = { result: [] };
    session.post(method, parameters, (error, result) => {
      if (!error) answer = { ...result };
    });
    return answer;
  };
}

/** @param {() => void} listener */
function afterEachJestFile(listener) {
  const load = Reflect.get(Module, '_load');
  Reflect.set(Module, '_load', (/** @type {string} */ name, /** @type {unknown[]} */ ...rest) => {
    const exported = load.call(Module, name, ...rest);
    if (name !== 'jest-runtime') return exported;
    Reflect.set(Module, '_load', load);
    const { prototype } = exported.default ?? exported;
    const { teardown } = prototype;
    prototype.teardown = function () {
      listener();
      return teardown.call(this);
    };
    return exported;
  });
}

/**
 * Takes a wanted file, and any built file whose source map names one.
 * @param {Request} request
 */
function createFilter({ coverage }) {
  const answers = new Map(coverage.map((path) => [path, true]));
  const names = coverage.map((path) => `${basename(path)}"`);
  return (/** @type {string} */ path) => {
    if (!answers.has(path)) {
      const { map = '' } = findSourceMap(path, readText(path));
      answers.set(
        path,
        names.some((name) => map.includes(name)),
      );
    }
    return answers.get(path);
  };
}

/**
 * `folder` is what the map's sources are relative to.
 * @param {string} path
 * @param {string} text
 * @returns {{ map?: string, folder?: string }}
 */
function findSourceMap(path, text) {
  const url = [...text.matchAll(MAP_COMMENT)].at(-1)?.[1];
  if (!url) return {};
  if (url.startsWith('data:')) {
    const map = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64').toString();
    return { map, folder: dirname(path) };
  }
  const file = resolve(dirname(path), url);
  return { map: readText(file), folder: dirname(file) };
}

/** @param {string} path */
function readText(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** @param {string} url */
function pathOf(url) {
  return url.startsWith('file:///') ? fileURLToPath(url) : url;
}

/**
 * @param {string} root
 * @param {string} path
 */
function isOwn(root, path) {
  return path.startsWith(`${root}/`) && !path.includes('/node_modules/', root.length);
}

/**
 * @param {string} file
 * @param {object} record
 */
function append(file, record) {
  try {
    const descriptor = openSync(file, 'a');
    writeSync(descriptor, `${stringify(record)}\n`);
    closeSync(descriptor);
  } catch {
    // A test may start a process that can write nothing. It must not fail for our sake.
  }
}

module.exports = { start };
