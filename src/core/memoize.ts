/** Calls `compute` once for each distinct list of JSON arguments, and reuses its result. */
export function memoize<Args extends unknown[], Result>(compute: (...args: Args) => Result) {
  const results = new Map<string, Result>();
  return (...args: Args): Result => {
    const key = JSON.stringify(args);
    const result = results.get(key) ?? compute(...args);
    results.set(key, result);
    return result;
  };
}
