/**
 * The series to install, such as `16` or `8.0`: the newest that `wanted` names, or else the next
 * later one, since servers keep what earlier versions could do. Failing that, the newest of all.
 */
export function nearestSeries(
  available: readonly string[],
  wanted: string | undefined,
  length: number,
): string | undefined {
  const seriesOf = (version = '') =>
    /^(?:v|pg)?(\d+(?:\.\d+)*)/.exec(version)?.[1]?.split('.').slice(0, length).join('.');
  const compare = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });
  const all = available.flatMap((version) => seriesOf(version) ?? []).toSorted(compare);
  const goal = seriesOf(wanted);
  if (!goal) return all.at(-1);
  return (
    all.findLast((series) => `${series}.`.startsWith(`${goal}.`)) ??
    all.find((series) => compare(series, goal) > 0) ??
    all.at(-1)
  );
}
