// A variant ends at its call, so it lacks the statements with which its test undoes a change.
const CHANGES_GLOBALS = /global|window\.|process\.env|prototype|__proto__|stub|useFakeTimers/i;

/**
 * Returns a function that puts the globals back. Reading them takes longer than most variants do.
 * @param {object} scope The tests' global object.
 * @param {Function} variant
 */
function saveGlobals(scope, variant) {
  const { Object: ownObject, Array: ownArray, process: ownProcess } = Object(scope);
  const holders = [scope, ownObject.prototype, ownArray.prototype, ownProcess?.env ?? {}];
  const saved = (CHANGES_GLOBALS.test(String(variant)) ? holders : []).map((holder) => ({
    holder,
    before: new Map(Reflect.ownKeys(holder).map((key) => [key, describe(holder, key)])),
  }));
  return () => {
    for (const { holder, before } of saved) {
      const added = Object.keys(holder).filter((key) => !before.has(key));
      for (const key of added) Reflect.deleteProperty(holder, key);
      for (const [key, descriptor] of before) Reflect.defineProperty(holder, key, descriptor);
    }
  };
}

/**
 * It inherits nothing, since `Object.prototype` may have a `get` or a `value` by the time it is used.
 * @param {object} holder
 * @param {string | symbol} key
 */
function describe(holder, key) {
  return Object.assign(Object.create(null), Reflect.getOwnPropertyDescriptor(holder, key));
}

module.exports = { saveGlobals };
