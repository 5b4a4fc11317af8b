import { z } from 'zod';
import type { ChangedFunction, Difference } from '../../core/records/comparison.js';
import type { ComparisonSummary } from '../../core/records/report.js';
import type { Redactor } from '../../core/secrets/redact.js';
import { comparison } from '../../report/schema/tests.js';
import { outlineWithUnnamed } from '../../syntax/unnamed-functions.js';
import type { TestedProject } from '../tested-project.js';
import { type FilePart, isInPart } from './file-parts.js';
import type { PartResults } from './part-results.js';
import { fromStored, holdsSecret, storedDifferenceSchema, toStored } from './stored-differences.js';

const KIND = 'search';

const searchSchema = z.object({
  summary: comparison,
  differences: z.array(storedDifferenceSchema),
});

export interface SearchResults {
  readonly summary: ComparisonSummary;
  readonly differences: readonly Difference[];
}

interface SearchStore {
  readonly project: TestedProject;
  readonly results: PartResults;
  readonly redactor: Redactor;
}

/** What earlier runs found in those parts that they searched. Their inputs are not counted again. */
export async function readSearches(
  { project, results }: SearchStore,
  parts: readonly FilePart[],
): Promise<Map<FilePart, SearchResults>> {
  const searches = new Map<FilePart, SearchResults>();
  for (const part of parts) {
    const stored = await results.read(KIND, part, searchSchema);
    if (!stored) continue;
    const differences = await Promise.all(stored.differences.map((it) => fromStored(project, it)));
    searches.set(part, { summary: stored.summary, differences });
  }
  return searches;
}

export async function storeSearches(
  { project, results, redactor }: SearchStore,
  parts: readonly FilePart[],
  found: SearchResults,
): Promise<void> {
  const names = await Promise.all(parts.map(functionNamesIn));
  const ownerOf = ({ path, function: name }: ChangedFunction) =>
    parts.find(({ file }, at) => file.path === path && names[at]?.has(name));
  for (const part of parts) {
    // What lies in unchanged code may come from any of the parts.
    const own = <Item extends ChangedFunction>(items: readonly Item[] = []) =>
      items.filter((item) => (ownerOf(item) ?? part) === part);
    const differences = own(found.differences);
    const { compared, unreached, inconclusive, uncheckedDependents } = found.summary;
    // A function that gave no result deserves another try.
    if (own(inconclusive).length > 0 || differences.some((it) => holdsSecret(it, redactor)))
      continue;
    const summary: ComparisonSummary = {
      inputs: 0,
      agreed: 0,
      functions: 0,
      compared: own(compared),
      unreached: own(unreached),
      uncheckedDependents: own(uncheckedDependents),
    };
    const stored = await Promise.all(differences.map((it) => toStored(project, it)));
    await results.write(KIND, part, { summary, differences: stored });
  }
}

/** The part's own name, and those of the functions inside it. */
async function functionNamesIn(part: FilePart): Promise<Set<string>> {
  const { definitions } = await outlineWithUnnamed(part.file.head);
  return new Set(definitions.filter(({ line }) => isInPart(part, line)).map(({ name }) => name));
}
