import type { CodePlace } from '../../src/core/records/repair.js';
import { createGit } from '../../src/git/run.js';
import { openSnapshot } from '../../src/git/snapshot/snapshot.js';
import { countTerms, scoreDocuments, sumOf } from '../../src/locate/bm25.js';
import { indexCode } from '../../src/locate/code-index.js';
import { createTermReader } from '../../src/locate/search-terms.js';

export interface Order {
  readonly files: readonly { readonly path: string }[];
  readonly places: readonly CodePlace[];
}

/** The planner's files, functions and stems, ranked by BM25 of their text and nothing else. */
export async function rankByBm25(repository: string, report: string): Promise<Order> {
  const head = openSnapshot(createGit({ cwd: repository, env: process.env }), 'HEAD');
  const { files, units } = await indexCode(head, () => false);
  const termsOf = createTermReader();

  function ranked<Item extends { readonly text: string }>(items: readonly Item[]): Item[] {
    const bags = items.map(({ text }) => countTerms(termsOf(text)));
    const scores = scoreDocuments(bags, countTerms(termsOf(report))).map((match) =>
      sumOf(match.values()),
    );
    const scored = items.map((item, at) => ({ item, score: scores[at] ?? 0 }));
    return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
  }

  return { files: ranked(files), places: ranked(units.filter(({ kind }) => kind === 'function')) };
}
