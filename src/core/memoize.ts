/** Calls `compute` once for each distinct list of JSON arguments, and reuses its result. */
export function memoize<Args extends unknown[], Result>(compute: (...args: Args) => Result) {
  const results = new Map<string, Result>();
  return (...args: Args): Result => {
    const key = JSON.stringify(args);
    if (!results.has(key)) results.set(key, compute(...args));
    return results.get(key) as Result;
  };
}

/** Calls `compute` once for each object, without keeping that object alive. */
export function memoizeWeakly<Key extends object, Result>(compute: (key: Key) => Result) {
  const results = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}
