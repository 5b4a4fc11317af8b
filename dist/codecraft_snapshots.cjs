// Describes any value as source code, in a form that two runs can be compared by. Tests may run in
// another realm, so nothing here uses `instanceof`.
const { types } = require('node:util');

/** As in `observations.ts`. */
const CONTAINER = 'an object';
const MAX_SOURCE_LENGTH = 1500;
const MAX_TEXT_LENGTH = 200;
const MAX_MEMBERS = 120;
const MAX_ITEMS = 40;
const MAX_DEPTH = 6;
const NAME = /^[A-Za-z_$][\w$]*$/;
const PRIVATE_NAME = /^[_$~]|^(stack|constructor)$/;
const { stringify } = JSON;

/** @typedef {[accessor: string, value: unknown]} Member */

/** @param {string} text */
function quote(text) {
  const escaped = stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => ({ '\\"': '"', "'": "\\'" })[found] ?? found)
    // The last two are what marks code in a string.
    .replace(/[\u2028\u2029\uE000\uE001]/g, (it) => `\\u${it.charCodeAt(0).toString(16)}`);
  return `'${escaped}'`;
}

/** @param {unknown} value */
function primitiveSource(value) {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'symbol' || Object(value) === value) return undefined;
  return Object.is(value, -0) ? '-0' : String(value);
}

/** @param {object} value */
function isPlainObject(value) {
  const prototype = Object.getPrototypeOf(value);
  return prototype?.constructor?.name === 'Object' && Object.getPrototypeOf(prototype) === null;
}

/**
 * A literal that gives an equal value, if there is a short one.
 * @param {unknown} value
 * @returns {string | undefined}
 */
function toSource(value) {
  let left = MAX_SOURCE_LENGTH;
  /** @type {(part: unknown) => string} */
  const write = (part) => {
    const primitive = primitiveSource(part);
    left -= (primitive?.length ?? 2) + 2;
    if (left < 0) throw new RangeError('It is too long.');
    return primitive ?? objectSource(Object(part), write);
  };
  try {
    return write(value);
  } catch {
    return undefined;
  }
}

/**
 * @param {object} value
 * @param {(part: unknown) => string} write
 */
function objectSource(value, write) {
  if (types.isRegExp(value)) return String(value);
  if (types.isDate(value)) return `new Date(${quote(value.toISOString())})`;
  const entries = Object.entries(value);
  if (Array.isArray(value) && entries.length === value.length) {
    return `[${entries.map(([, item]) => write(item)).join(', ')}]`;
  }
  if (!isPlainObject(value)) throw new TypeError('It has no literal.');
  const pairs = entries.map(([key, member]) => `${keySource(key)}: ${write(member)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** @param {string} key */
function keySource(key) {
  if (key === '__proto__') return `[${quote(key)}]`;
  return NAME.test(key) ? key : quote(key);
}

/**
 * The members of a built-in object that keeps its content out of sight.
 * @param {object} value
 * @returns {Member[] | undefined}
 */
function builtInMembers(value) {
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  const bytes = ArrayBuffer.isView(value) && Reflect.get(value, 'join');
  if (bytes) return [['.join()', bytes.call(value)]];
  if (types.isDate(value)) return [['.getTime()', value.getTime()]];
  if (/^(RegExp|URL|URLSearchParams)$/.test(tag)) return [['.toString()', String(value)]];
  if (!/^(Map|Set|Headers|FormData)$/.test(tag)) return undefined;
  /** @type {[unknown, unknown][]} */
  const entries = [...Object(value).entries()];
  /** @type {Member[]} */
  const members = entries.slice(0, MAX_ITEMS).flatMap(([key, member]) => {
    const source = primitiveSource(key);
    if (source === undefined) return [];
    return [tag === 'Set' ? [`.has(${source})`, true] : [`.get(${source})`, member]];
  });
  return 'size' in value ? [['.size', value.size], ...members] : members;
}

/**
 * An instance's public names, with its class's getters.
 * @param {object} value
 */
function fieldNames(value) {
  const inherited = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(value));
  const getters = Object.keys(inherited).filter((key) => inherited[key]?.get);
  const ofError = types.isNativeError(value) ? ['name', 'message'] : [];
  return [...ofError, ...Object.keys(value), ...getters].filter((key) => !PRIVATE_NAME.test(key));
}

/**
 * @param {object} value
 * @param {string[]} keys
 * @returns {Member[]}
 */
function readMembers(value, keys) {
  return keys.slice(0, MAX_ITEMS).flatMap((key) => {
    try {
      const member = Reflect.get(value, key);
      if (types.isPromise(member)) member.catch(() => {});
      const accessor = NAME.test(key) ? `.${key}` : `[${/^\d{1,9}$/.test(key) ? key : quote(key)}]`;
      return [[accessor, member]];
    } catch {
      return [];
    }
  });
}

/**
 * @param {object} value
 * @param {Map<unknown, Member[] | undefined>} given
 * @returns {{ own: Member[], isOpenEnded?: boolean }}
 */
function listMembers(value, given) {
  const builtIn = given.get(value) ?? builtInMembers(value);
  if (builtIn) return { own: builtIn };
  const keys = Object.keys(value);
  if (Array.isArray(value))
    return { own: [['.length', value.length], ...readMembers(value, keys)] };
  const prototype = Object.getPrototypeOf(value);
  // Some libraries make their dictionaries from an empty prototype.
  const isDictionary = !prototype?.constructor || isPlainObject(value);
  if (isDictionary)
    return {
      own: readMembers(
        value,
        keys.filter((key) => !/^[_~]\w/.test(key)),
      ),
    };
  // How a class matches text inside is its own business.
  const own = readMembers(value, fieldNames(value)).filter(([, it]) => !types.isRegExp(it));
  return { own, isOpenEnded: true };
}

/**
 * Lists the parts nearest the top first.
 * @param {unknown} whole
 * @param {Member[]} [ownMembers] Its members, if the caller knows them better.
 */
function describeValue(whole, ownMembers) {
  const given = new Map([[whole, ownMembers]]);
  /** @type {Map<string, string>} */
  const members = new Map();
  /** @type {string[]} */
  const openEnded = [];
  const seen = new Set();
  const queue = [{ accessor: '', value: whole, depth: 0 }];
  for (const { accessor, value, depth } of queue) {
    members.set(accessor, primitiveSource(value) ?? CONTAINER);
    if (typeof value !== 'object' || value === null) continue;
    const isCut = depth >= MAX_DEPTH || queue.length >= MAX_MEMBERS || seen.has(value);
    seen.add(value);
    // What is cut short must not look empty.
    const { own, isOpenEnded } = isCut ? { own: [], isOpenEnded: true } : listMembers(value, given);
    if (isOpenEnded) openEnded.push(accessor);
    for (const [key, member] of own) {
      queue.push({ accessor: accessor + key, value: member, depth: depth + 1 });
    }
  }
  return { source: toSource(whole), members: Object.fromEntries(members), openEnded };
}

/**
 * The texts and numbers in some arguments and in their members. It calls no getter.
 * @param {unknown[]} given
 */
function primitivesIn(given) {
  const members = given.flatMap((value) => {
    const isReadable =
      typeof value === 'object' && value && !types.isProxy(value) && !ArrayBuffer.isView(value);
    const own = isReadable ? Object.values(Object.getOwnPropertyDescriptors(value)) : [{ value }];
    return own.slice(0, MAX_ITEMS).map((it) => it.value);
  });
  const primitives = members.filter((it) => typeof it === 'string' || typeof it === 'number');
  return primitives.map((it) => String(it).slice(0, MAX_TEXT_LENGTH));
}

module.exports = { describeValue, primitivesIn, quote, toSource };
