import { groupBy } from '../../core/group-by.js';
import type { Finding } from '../../core/records/finding.js';
import { listSome } from '../../core/text/format.js';
import { blameFailures, type FailureGroup } from '../blame/blame-failures.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { type ChangedRequirement, rankRequirements } from '../blame/rank-requirements.js';
import { RELEVANCE, type SuspectEdit } from '../blame/rank-suspects.js';
import { isSameFailure } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { toFailureFinding } from './failure-finding.js';

/**
 * Reports tests that pass on the base only with the base's own install. Reverting edits cannot
 * locate their cause, because every run on the head uses the head's packages.
 */
export async function reportInstallRegressions(
  project: TestedProject,
  tests: readonly BrokenTest[],
  installInputs: readonly string[],
): Promise<Finding[]> {
  // If the old code fails differently with the new packages, the change may have adapted it badly.
  const adapted = tests.filter((test) => !isSameFailure(test.failure, test.failureInHeadInstall));
  // These are blamed as new tests, since no code is known to pass them with the head's install.
  const asNew = adapted.map((test) => ({ ...test, passesOnBase: false }));
  const inCode = (await blameFailures(project, asNew)).filter(({ suspect }) => suspect);
  const original = (test: BrokenTest) => tests.find(({ id }) => id === test.id) ?? test;
  const groups = inCode.map((group): FailureGroup => {
    const [first, ...others] = group.tests;
    return { ...group, tests: [original(first), ...others.map(original)] };
  });
  const findings = await Promise.all(groups.map((group) => toFailureFinding(project, group)));

  const placed = new Set(groups.flatMap((group) => group.tests));
  const rank = async (test: BrokenTest) => {
    const requirements = await rankRequirements(project.change, installInputs, test.failure);
    return { test, requirements, place: `${requirements[0]?.path}:${requirements[0]?.line}` };
  };
  const ranked = await Promise.all(tests.filter((test) => !placed.has(test)).map(rank));
  for (const [first, ...others] of groupBy(ranked, ({ place }) => place).values()) {
    const broken = [first.test, ...others.map(({ test }) => test)] as const;
    findings.push(await toRequirementFinding(project, broken, first.requirements));
  }
  return findings;
}

async function toRequirementFinding(
  project: TestedProject,
  tests: FailureGroup['tests'],
  requirements: readonly ChangedRequirement[],
): Promise<Finding> {
  const [likeliest] = requirements;
  const { path = '', line = 1 } = likeliest ?? {};
  const edit: SuspectEdit = { path, line, endLine: line, relevance: RELEVANCE.none, unit: path };
  const suspect = likeliest && edit;
  const finding = await toFailureFinding(project, { suspect, breaking: [], tests });

  const names = [...new Set(requirements.flatMap(({ name }) => (name ? `\`${name}\`` : [])))];
  const cause =
    names.length > 1
      ? `The cause is in what the change installs: ${listSome(names)}, likeliest first.`
      : `The cause is the change to ${names[0] ?? `\`${path}\``}: the base passes with its own install, and fails with this one.`;
  return { ...finding, message: `${finding.message} ${cause}` };
}
