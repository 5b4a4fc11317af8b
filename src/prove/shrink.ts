/**
 * The fewest items that are enough, given that all of them are. Earlier ones are likelier, and are
 * preferred. Only a yes is acted on, so a subset that cannot be judged never counts against an item.
 */
export async function shrink<Item>(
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
    // Dropping one item may free another that only it needed.
    if (size === 1 && kept.length === before) break;
  }
  return kept;
}
