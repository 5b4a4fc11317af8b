// What the files of variants call. It is reached through `process`, which every runner shares with
// its tests, so that no runner transforms it and no test mocks what it uses.
const { closeSync, openSync, writeSync } = require('node:fs');
const { describeError } = require('./codecraft_errors.cjs');
const { saveGlobals } = require('./codecraft_globals.cjs');
const { describeResponse, membersOfResponse, readResponse } = require('./codecraft_responses.cjs');
const { describeValue, primitivesIn, toSource } = require('./codecraft_snapshots.cjs');
const { count, now, watch } = require('./codecraft_watch.cjs');

/**
 * @typedef {import('./codecraft_preload.cjs').Request} Request
 * @typedef {{ step: number, keep<Value>(name: string, argument: Value): Value }} Progress
 */

const MAX_RECORDS_PER_SITE = 400;
/** A seed's first variant may have to load code. Later ones get a multiple of the quickest time. */
const LIMIT_MS = { first: 1800, least: 250, factor: 10 };
const MAX_HANGS_PER_SEED = 3;
const EXIT_DELAY_MS = 500;
const { stringify } = JSON;
const { setTimeout } = globalThis;

/**
 * @param {Request} request
 * @param {NonNullable<Request['observe']>} settings
 */
function start(request, settings) {
  /** @param {object} record */
  function send(record) {
    const descriptor = openSync(request.output, 'a');
    writeSync(descriptor, `${stringify(record)}\n`);
    closeSync(descriptor);
  }
  /** @type {Map<string, Set<string>>} */
  const recorded = new Map();

  /**
   * @param {string} path
   * @param {number} site
   * @param {(() => unknown)[]} readers
   */
  function record(path, site, readers) {
    const known = recorded.get(`${path} ${site}`) ?? new Set();
    recorded.set(`${path} ${site}`, known);
    const values = readers.map(sourceFrom);
    if (known.size >= MAX_RECORDS_PER_SITE || known.has(stringify(values))) return;
    known.add(stringify(values));
    send({ observation: { kind: 'values', path, site, values } });
  }

  /**
   * @param {object} scope The tests' global object.
   * @param {number} share Of the run's time.
   * @param {number} size How many variants the file has.
   */
  function openBatch(scope, share, size) {
    for (const each of [scope, globalThis]) {
      Object.defineProperty(each, 'codecraftCount', { value: count, configurable: true });
    }
    Error.stackTraceLimit = Math.max(Error.stackTraceLimit, 40);
    const stopAfterMs = share * settings.stopAfterMs;
    return createBatch(request, { ...settings, stopAfterMs, size, scope }, send);
  }
  Object.defineProperty(process, 'codecraft', { value: { record, openBatch } });
}

/** @param {() => unknown} read */
function sourceFrom(read) {
  try {
    return toSource(read()) ?? null;
  } catch {
    return null;
  }
}

/**
 * @param {Request} request
 * @param {NonNullable<Request['observe']> & { size: number, scope: object }} settings
 * @param {(record: object) => void} send
 */
function createBatch({ root, framework }, { stopAfterMs, variants, size, scope }, send) {
  const wanted = variants && new Set(variants);
  /** @type {Map<string, { quickestMs: number, hangs: number }>} */
  const seeds = new Map();
  let deadline = Number.POSITIVE_INFINITY;
  const wants = (/** @type {string} */ key) => now() < deadline && wanted?.has(key) !== false;

  /**
   * @param {string} variant
   * @param {string} seed
   * @param {(progress: Progress) => Promise<object>} work
   */
  async function observe(variant, seed, work) {
    const known = seeds.get(seed) ?? { quickestMs: LIMIT_MS.first, hangs: 0 };
    if (!wants(variant) || known.hangs >= MAX_HANGS_PER_SEED) return;
    const limitMs = Math.min(LIMIT_MS.first, LIMIT_MS.least + LIMIT_MS.factor * known.quickestMs);
    const { progress, changedArguments } = trackProgress();
    /** @type {[number, unknown[]][] | undefined} */
    const calls = seeds.has(seed) ? undefined : [];
    const { result, hangs, failure, counters, milliseconds } = await watch(
      () => work(progress),
      limitMs,
      calls,
    );
    const quickestMs = result ? Math.min(known.quickestMs, milliseconds) : known.quickestMs;
    seeds.set(seed, { quickestMs, hangs: known.hangs + Number(Boolean(hangs)) });
    deadline = Math.min(deadline, now() + stopAfterMs);

    // A statement that makes an error has a negative counter.
    const error = failure && {
      ...describeError(failure.thrown, root, (failure.counter ?? 0) < 0),
      isUnhandled: failure.isUnhandled,
    };
    const { snapshot, ...rest } = Object(result);
    const outcome = {
      ...rest,
      ...(snapshot && { snapshot: { ...snapshot, changedArguments: changedArguments() } }),
      hangs,
      error,
      madeError: counters.some((counter) => counter < 0),
      queries: { count: 0, writes: 0, digest: '' },
      milliseconds,
    };
    const received = calls?.map(([counter, given]) => [counter, primitivesIn(given)]);
    send({
      counters,
      received,
      observation: { kind: 'outcome', variant, step: progress.step, outcome },
    });
  }

  let left = size;
  /** @param {number} ended */
  function countDown(ended) {
    left -= ended;
    // These runners wait for a file's process, which a variant's timer could keep alive.
    if (left === 0 && /^(node|borp|tap|script)$/.test(framework)) {
      setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
    }
  }

  return {
    /** @type {(key: string, seed: string, run: (progress: Progress) => Promise<[unknown]>) => Promise<void>} */
    async call(key, seed, run) {
      const restore = saveGlobals(scope, run);
      await observe(key, seed, (progress) => run(progress).then(describeCall));
      restore();
      countDown(1);
    },
    /**
     * Runs the set-up of some requests, and then those. An edit may well break the set-up.
     * @type {(keys: string[], run: () => Promise<void>) => Promise<void>}
     */
    async group(keys, run) {
      const restore = saveGlobals(scope, run);
      if (keys.some(wants)) await run().catch(() => {});
      restore();
      countDown(keys.length);
    },
    /** @type {(key: string, seed: string, run: () => Promise<unknown>) => Promise<void>} */
    request: (key, seed, run) => observe(key, seed, () => run().then(describeRequest)),
  };
}

function trackProgress() {
  /** @type {{ name: string, argument: unknown, before?: string }[]} */
  const kept = [];
  /** @type {Progress} */
  const progress = {
    step: 0,
    keep(name, argument) {
      kept.push({ name, argument, before: toSource(argument) });
      return argument;
    },
  };
  const changedArguments = () =>
    Object.fromEntries(
      kept.flatMap(({ name, argument, before }) => {
        const after = toSource(argument);
        return before && after && after !== before ? [[name, { before, after }]] : [];
      }),
    );
  return { progress, changedArguments };
}

/**
 * The value comes in a list, so that a promise is not awaited unseen.
 * @param {[unknown]} given
 */
async function describeCall([given]) {
  const isPromise = typeof Object(given).then === 'function';
  const value = await given;
  const reply = await readResponse(value);
  const described = describeValue(value, reply && membersOfResponse(reply));
  return { status: reply?.status, snapshot: { ...described, isPromise } };
}

/** @param {unknown} value */
async function describeRequest(value) {
  const reply = await readResponse(value);
  return reply ? describeResponse(reply) : {};
}

module.exports = { start };
