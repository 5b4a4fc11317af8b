/** Caches a function's result for each key. */
export function memoize<Key, Result>(
  compute: (key: Key) => Result,
  results: { get(key: Key): Result | undefined; set(key: Key, result: Result): void } = new Map(),
): (key: Key) => Result {
  return (key) => {
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}

/** Like `memoize`, for a long-lived cache that must not keep its keys alive. */
export function memoizeWeakly<Key extends object, Result>(compute: (key: Key) => Result) {
  return memoize(compute, new WeakMap());
}
