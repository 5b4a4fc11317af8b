// Runs one variant, so that no hang, stray error or open server of it reaches the test runner.
const { Server } = require('node:net');
const { performance } = require('node:perf_hooks');
const { createContext, Script } = require('node:vm');

// Tests may replace these.
const { setTimeout, clearTimeout, setImmediate } = globalThis;
const now = performance.now.bind(performance);

const STRAY_EVENTS = ['unhandledRejection', 'uncaughtException'];
const COUNTS_PER_CLOCK_READING = 20_000;
const MAX_CALLS = 200;
const HANG = Symbol('hang');

/**
 * @typedef {object} Watched
 * @property {number} deadline
 * @property {Set<number>} counters
 * @property {number} [lastCounter]
 * @property {[counter: number, given: unknown[]][]} [calls]
 * @property {import('node:net').Server[]} servers
 * @property {(ending: Ending) => void} end
 * @property {Ending} [stray] The first error that nothing caught.
 * @typedef {object} Ending
 * @property {object} [result]
 * @property {boolean} [hangs]
 * @property {{ thrown: unknown, counter?: number, isUnhandled?: boolean }} [failure]
 */

/** @type {Watched | undefined} */
let current;
let counts = 0;
let isInstalled = false;
const context = createContext({});
const script = new Script('work()');

/**
 * What `counters.ts` adds before each statement of the changed files.
 * @param {number} counter
 * @param {unknown[]} given The arguments of the function that starts here.
 */
function count(counter, ...given) {
  if (!current) return;
  const { calls } = current;
  if (calls && given.length > 0 && calls.length < MAX_CALLS) calls.push([counter, given]);
  current.counters.add(counter);
  current.lastCounter = counter;
  counts += 1;
  // No timer fires in an endless loop, and V8's own limit holds only until the first `await`.
  if (counts % COUNTS_PER_CLOCK_READING === 0 && now() > current.deadline) throw HANG;
}

function install() {
  isInstalled = true;
  const { emit, exit } = process;
  // Runners listen for these too, and would fail or end the whole file.
  Reflect.set(process, 'emit', (/** @type {string} */ name, /** @type {unknown[]} */ ...words) => {
    if (!STRAY_EVENTS.includes(name)) return Reflect.apply(emit, process, [name, ...words]);
    if (!current) return true;
    const failure = { thrown: words[0], counter: current.lastCounter, isUnhandled: true };
    current.stray ??= words[0] === HANG ? { hangs: true } : { failure };
    // The work may now never end, or it may still give its result.
    setImmediate(current.end, current.stray);
    return true;
  });
  Reflect.set(process, 'exit', (/** @type {number} */ code) => {
    if (current) throw new Error(`process.exit(${code})`);
    exit(code);
  });
  const { listen } = Server.prototype;
  Server.prototype.listen = function (/** @type {unknown[]} */ ...words) {
    current?.servers.push(this);
    return Reflect.apply(listen, this, words);
  };
}

/**
 * @param {() => Promise<object>} work
 * @param {number} limitMs
 * @param {Watched['calls']} calls Gets the arguments of the changed files' functions.
 * @returns {Promise<Ending & { counters: number[], milliseconds: number }>}
 */
async function watch(work, limitMs, calls) {
  if (!isInstalled) install();
  const start = now();
  /** @type {Watched} */
  const watched = { deadline: start + limitMs, counters: new Set(), calls, servers: [], end() {} };
  current = watched;
  const timer = setTimeout(() => watched.end({ hangs: true }), limitMs);
  /** @type {Ending} */
  const ending = await new Promise((end) => {
    watched.end = end;
    startWithin(work, limitMs).then(
      (result) => end({ result }),
      (thrown) =>
        end(
          thrown === HANG ? { hangs: true } : { failure: { thrown, counter: watched.lastCounter } },
        ),
    );
  });
  clearTimeout(timer);
  // Node reports a rejection as unhandled only once the promises in progress have run.
  await new Promise((resolve) => setImmediate(resolve));
  current = undefined;
  if (!ending.result || watched.stray) closeAll(watched.servers);
  else for (const server of watched.servers) server.unref();
  const counters = [...watched.counters];
  return { ...(watched.stray ?? ending), counters, milliseconds: now() - start };
}

/**
 * @param {() => Promise<object>} work
 * @param {number} limitMs
 * @returns {Promise<object>}
 */
function startWithin(work, limitMs) {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: Math.ceil(limitMs) });
  } catch {
    return Promise.reject(HANG);
  }
}

/** @param {import('node:net').Server[]} servers */
function closeAll(servers) {
  for (const server of servers) {
    Object(server).closeAllConnections?.();
    server.close(() => {});
  }
}

module.exports = { count, now, watch };
