/** How often each term occurs in a document. */
export type TermCounts = ReadonlyMap<string, number>;

/** What each term of a query adds to one document's score. */
export type TermScores = ReadonlyMap<string, number>;

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;

export function countTerms(terms: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** Okapi BM25. Returns the scores of each document, in order. The query's counts are weights. */
export function scoreDocuments(documents: readonly TermCounts[], query: TermCounts): TermScores[] {
  const lengths = documents.map((counts) => sumOf(counts.values()));
  const averageLength = sumOf(lengths) / documents.length || 1;
  const shared = documents.map((counts) => sharedTerms(counts, query));
  const documentCounts = countTerms(shared.flat());

  return documents.map((counts, at) => {
    const length = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * (lengths[at] ?? 0)) / averageLength;
    const gains = (shared[at] ?? []).map((term): [string, number] => {
      const count = counts.get(term) ?? 0;
      const frequency = (count * (SATURATION + 1)) / (count + SATURATION * length);
      const matching = documentCounts.get(term) ?? 0;
      const rarity = Math.log(1 + (documents.length - matching + 0.5) / (matching + 0.5));
      return [term, (query.get(term) ?? 0) * rarity * frequency];
    });
    return new Map(gains);
  });
}

function sharedTerms(a: TermCounts, b: TermCounts): string[] {
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
  return [...fewer.keys()].filter((term) => more.has(term));
}
