/** Adds records of counts field by field. Undefined if there is none. */
export function sumCounts<Key extends string>(
  records: readonly (Readonly<Record<Key, number>> | undefined)[],
): Record<Key, number> | undefined {
  const [first, ...others] = records.filter((record) => record !== undefined);
  if (!first) return undefined;
  const sum: Record<Key, number> = { ...first };
  for (const other of others) for (const key in sum) sum[key] += other[key];
  return sum;
}
