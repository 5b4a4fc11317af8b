/** How often each term occurs in a document. */
export type Bag = ReadonlyMap<string, number>;

/** What each term of a query adds to one document's score. */
export type Match = ReadonlyMap<string, number>;

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;

export function bagOf(terms: Iterable<string>): Map<string, number> {
  const bag = new Map<string, number>();
  for (const term of terms) bag.set(term, (bag.get(term) ?? 0) + 1);
  return bag;
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** Okapi BM25. Returns the scores of each document, in order. The query's counts are weights. */
export function matchAll(documents: readonly Bag[], query: Bag): Match[] {
  const lengths = documents.map((bag) => sumOf(bag.values()));
  const usualLength = sumOf(lengths) / documents.length || 1;
  const shared = documents.map((bag) => sharedTerms(bag, query));
  const holders = bagOf(shared.flat());

  return documents.map((bag, at) => {
    const length = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * (lengths[at] ?? 0)) / usualLength;
    const gains = (shared[at] ?? []).map((term): [string, number] => {
      const count = bag.get(term) ?? 0;
      const frequency = (count * (SATURATION + 1)) / (count + SATURATION * length);
      const matching = holders.get(term) ?? 0;
      const rarity = Math.log(1 + (documents.length - matching + 0.5) / (matching + 0.5));
      return [term, (query.get(term) ?? 0) * rarity * frequency];
    });
    return new Map(gains);
  });
}

function sharedTerms(a: Bag, b: Bag): string[] {
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
  return [...fewer.keys()].filter((term) => more.has(term));
}
