/**
 * Finds a minimal subset for which `isEnough` is true, given that it is true of all the items.
 * Earlier items are preferred. Only true is acted on, so an untestable subset can return false.
 */
export async function findMinimalSubset<Item>(
  items: readonly Item[],
  isEnough: (some: readonly Item[]) => Promise<boolean>,
): Promise<Item[]> {
  let size = 1;
  while (size < items.length && !(await isEnough(items.slice(0, size)))) size *= 2;

  let kept = items.slice(0, size);
  while (kept.length > 1) {
    size = Math.ceil(Math.min(size, kept.length) / 2);
    const before = kept.length;
    for (let end = before; end > 0; end -= size) {
      const rest = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
      if (rest.length > 0 && (await isEnough(rest))) kept = rest;
    }
    // Single items are retried after any removal, since the removed item may have needed another.
    if (size === 1 && kept.length === before) break;
  }
  return kept;
}
