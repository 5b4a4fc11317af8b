import type { Snapshot } from '../../core/records/change.js';

const cached = new WeakMap<Snapshot, Snapshot>();

/** Caches reads, because one fault can fail thousands of tests that all check the same files. */
export function cachedSnapshot(snapshot: Snapshot): Snapshot {
  const known = cached.get(snapshot) ?? {
    ...snapshot,
    paths: memoize(snapshot.paths),
    submodules: memoize(snapshot.submodules),
    read: memoize(snapshot.read),
    readTexts: memoize(snapshot.readTexts),
    search: memoize(snapshot.search),
  };
  cached.set(snapshot, known);
  return known;
}

function memoize<Args extends unknown[], Result>(read: (...args: Args) => Promise<Result>) {
  const results = new Map<string, Promise<Result>>();
  return (...args: Args): Promise<Result> => {
    const key = JSON.stringify(args);
    const result = results.get(key) ?? read(...args);
    results.set(key, result);
    return result;
  };
}
