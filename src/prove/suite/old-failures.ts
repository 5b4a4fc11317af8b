import { groupBy } from '../../core/group-by.js';
import type { TestFailure } from '../../core/ports/tests.js';
import type { Skipped } from '../../core/records/report.js';
import { adviseOnFailure } from '../environment/explain-failure.js';
import { findLinksToChange, type LinkToChange } from '../reach/reaching-failures.js';
import { errorName, failsAlike, failureOf, idsWith, without } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { describeFailures } from './incomplete-reasons.js';

/** With fewer failures than this, a suite in which most tests fail may just be a small one. */
const MIN_FOR_BROKEN_SUITE = 10;
/** Failures with further causes are named together. */
const MAX_CAUSES = 3;

const UNSEEN = 'so a fault in this change could go unseen.';
const WHY_IT_MATTERS = {
  differs: `The base fails there too, but in another way, ${UNSEEN}`,
  edited: `The base fails there too, and the change edits that test, ${UNSEEN}`,
  runs: `The base fails there too, and that test runs changed lines, ${UNSEEN}`,
  uses: `The base fails there too, and that test uses a changed value or file, ${UNSEEN}`,
  'stops-before': `The base fails there too, before that test gets to the changed code, ${UNSEEN}`,
  unknown: `The base fails there too, and that test may depend on the change, ${UNSEEN}`,
} satisfies Record<LinkToChange | 'differs', string>;

const REMEDY = 'Fix what fails, or set `allow-failing-tests` to go on without it.';
const NO_BASE = 'Nothing ties that to the named files.';
const UNRELATED = 'The base fails there too, and no changed line is reached.';

/** By id, how each test failed on the base. With no base, or if it did not say, undefined. */
export type OldFailures = ReadonlyMap<string, TestFailure | undefined>;

/**
 * Names the tests that fail without the change too. They make the run incomplete only if they leave
 * some of the change unchecked.
 */
export async function reportOldFailures(
  project: TestedProject,
  old: OldFailures,
  allowFailingTests: boolean,
): Promise<Skipped[]> {
  const { change, suite } = project;
  const ids = [...old.keys()];
  const passed = idsWith(suite, 'passed').length;
  if (ids.length === 0 || (allowFailingTests && passed > 0)) return [];

  const verdict = change.base ? `The base fails there too, ${UNSEEN}` : NO_BASE;
  if (passed === 0) return describe(project, ids, true, `${verdict} No test passed.`);
  if (ids.length > passed && ids.length >= MIN_FOR_BROKEN_SUITE) {
    return describe(project, ids, true, `${verdict} Most of the suite fails.`, REMEDY);
  }

  const differing = ids.filter(
    (id) => old.get(id) && !failsAlike(old.get(id), failureOf(suite, id)),
  );
  const links = new Map<string, keyof typeof WHY_IT_MATTERS>([
    ...differing.map((id) => [id, 'differs'] as const),
    ...(await findLinksToChange(project, without(ids, differing))),
  ]);
  const entries: Skipped[] = [];
  for (const [link, group] of groupBy(ids, (id) => links.get(id))) {
    const why = link ? WHY_IT_MATTERS[link] : UNRELATED;
    const isGap = link !== undefined;
    entries.push(
      ...(await describe(project, group, isGap, change.base ? why : NO_BASE, link && REMEDY)),
    );
  }
  return entries;
}

/** One entry for each of the commonest errors, with its cause in the environment if that is known. */
async function describe(
  project: TestedProject,
  ids: readonly string[],
  incomplete: boolean,
  verdict: string,
  remedy?: string,
): Promise<Skipped[]> {
  const { suite } = project;
  const groups: string[][] = [...groupBy(ids, (id) => errorName(failureOf(suite, id))).values()];
  groups.sort((a, b) => b.length - a.length);
  const shown = [...groups.slice(0, MAX_CAUSES - 1), groups.slice(MAX_CAUSES - 1).flat()];

  const failures: (readonly [id: string, why: string])[] = [];
  for (const group of shown.filter(({ length }) => length > 0)) {
    const failure = failureOf(suite, group[0] ?? '');
    const cause = failure && (await adviseOnFailure(project, failure));
    const why = [verdict, cause, remedy].filter(Boolean).join(' ');
    failures.push(...group.map((id) => [id, why] as const));
  }
  return describeFailures(project, failures).map((reason) => ({
    stage: 'suite',
    reason,
    incomplete,
  }));
}
