import { memoize } from './memoize.js';

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Like `groupBy`, but keys that have the same JSON count as one. */
export function groupByJson<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const firstEqualKey = memoize((key: Key) => key);
  return groupBy(items, (item) => firstEqualKey(keyOf(item)));
}
