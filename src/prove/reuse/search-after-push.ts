import { groupByJson } from '../../core/group-by.js';
import type { ChangedFunction, Difference } from '../../core/records/comparison.js';
import type { ComparisonSummary } from '../../core/records/report.js';
import { inlineCode, listSome } from '../../core/text/format.js';
import {
  type BehaviourOptions,
  findRegressions,
  NOTHING_COMPARED,
} from '../compare/find-regressions.js';
import {
  type BehaviourResults,
  confirmAndProve,
  withBehaviourChanges,
  withSkipped,
} from '../compare/report-differences.js';
import type { TestedProject } from '../tested-project.js';
import { changedTemplatesOf } from '../variants/affected-code.js';
import type { FilePart } from './file-parts.js';
import { listChangedParts } from './part-inputs.js';
import type { PartResults } from './part-results.js';
import { readSearches, storeSearches } from './stored-searches.js';

/** However little is left to search after a push, both sides must start and record their seeds. */
const MIN_SEARCH_MS = 6000;
const REUSED = 'Its differences were confirmed again, and its inputs are not counted.';

/** Searches the functions that no earlier push has, and confirms what was found in all of them. */
export async function findRegressionsAfterPush(
  options: BehaviourOptions,
  results: PartResults,
): Promise<BehaviourResults> {
  const { project, searchMs } = options;
  const store = { ...options, results };
  const parts = await listChangedParts(project);
  const stored = await readSearches(store, parts);
  const left = parts.filter((part) => !stored.has(part));

  // Each part that is left gets as much time as it would among all the others.
  const templates = changedTemplatesOf(project).length;
  const share = stored.size > 0 ? (left.length + templates) / (parts.length + templates) : 1;
  const found: Difference[] = [];
  const searched = await findRegressions({
    ...options,
    project: stored.size > 0 ? withoutSearchedParts(project, left, [...stored.keys()]) : project,
    searchMs: Math.max(share * searchMs, Math.min(MIN_SEARCH_MS, searchMs)),
    onFound: (differences) => found.push(...differences),
  });
  const { comparison: summary = NOTHING_COMPARED } = searched;
  if (searched.skipped.length === 0)
    await storeSearches(store, left, { summary, differences: found });
  if (stored.size === 0) return searched;

  const earlier = [...stored.values()];
  const old = new Map(earlier.flatMap((it) => it.differences).map((it) => [it.test, it]));
  for (const { test } of found) old.delete(test);
  const confirmed = await confirmAndProve(options, searched, [...old.values()]);
  const names = listSome([...stored.keys()].map(({ file, name }) => inlineCode(name || file.path)));
  return withBehaviourChanges({
    ...withSkipped(confirmed, `An earlier run's search of ${names} still holds.`, [REUSED], false),
    comparison: withEarlier(
      summary,
      earlier.map((it) => it.summary),
    ),
  });
}

function withoutSearchedParts(
  project: TestedProject,
  left: readonly FilePart[],
  stored: readonly FilePart[],
): TestedProject {
  return {
    ...project,
    code: project.code.filter((file) => left.some((part) => part.file === file)),
    searchedBefore: stored.flatMap(({ file: { path }, definitions }) =>
      definitions.map(({ name, line, endLine }) => ({ path, function: name, line, endLine })),
    ),
  };
}

/** Several parts may list one function of unchanged code, which is counted once, with its best result. */
function withEarlier(
  latest: ComparisonSummary,
  earlier: readonly ComparisonSummary[],
): ComparisonSummary {
  const kinds = ['compared', 'inconclusive', 'unreached', 'uncheckedDependents'] as const;
  const listed = kinds.flatMap((kind) =>
    [latest, ...earlier].flatMap((each) => each[kind] ?? []).map((item) => ({ kind, item })),
  );
  const best = [...groupByJson(listed, ({ item }) => [item.path, item.function]).values()];
  const ofKind = (wanted: (typeof kinds)[number]): ChangedFunction[] =>
    best.flatMap(([{ kind, item }]) => (kind === wanted ? item : []));
  const uncheckedDependents = ofKind('uncheckedDependents');
  return {
    ...latest,
    functions: best.length - uncheckedDependents.length,
    compared: ofKind('compared'),
    unreached: ofKind('unreached'),
    inconclusive: ofKind('inconclusive'),
    uncheckedDependents,
  };
}
