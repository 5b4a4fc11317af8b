import { groupBy } from '../core/groups.js';
import type { Finding } from '../core/records/finding.js';
import { listSome } from '../core/text/words.js';
import { blame, type Culprit } from './blame.js';
import { findingOf } from './failure-finding.js';
import type { Lab } from './lab.js';
import { failAlike } from './outcomes.js';
import { type ChangedRequirement, rankRequirements } from './requirements.js';
import type { BrokenTest } from './triage.js';

/**
 * Reports tests that pass on the base only with the base's own install. Reverting edits cannot
 * locate their cause, because every run on the head uses the head's packages.
 */
export async function reportInstallRegressions(
  lab: Lab,
  tests: readonly BrokenTest[],
  installInputs: readonly string[],
): Promise<Finding[]> {
  // If the old code fails differently with the new packages, the change may have adapted it badly.
  const adapted = tests.filter((test) => !failAlike(test.failure, test.failureInHeadInstall));
  // These are blamed as new tests, since no code is known to pass them with the head's install.
  const asNew = adapted.map((test) => ({ ...test, passesOnBase: false }));
  const inCode = (await blame(lab, asNew)).filter(({ suspect }) => suspect);
  const culprits = inCode.map((culprit) => withTests(culprit, tests));
  const placed = new Set(culprits.flatMap((culprit) => culprit.tests));

  const ranked = await Promise.all(
    tests
      .filter((test) => !placed.has(test))
      .map(async (test) => ({
        test,
        requirements: await rankRequirements(lab, installInputs, test.failure),
      })),
  );
  const groups = groupBy(ranked, ({ requirements: [first] }) => `${first?.path}:${first?.line}`);
  const findings = await Promise.all(culprits.map((culprit) => findingOf(lab, culprit)));
  for (const [first, ...others] of groups.values()) {
    if (!first) continue;
    const broken = [first.test, ...others.map(({ test }) => test)] as const;
    findings.push(await findingOnRequirement(lab, broken, first.requirements));
  }
  return findings;
}

function withTests(culprit: Culprit, originals: readonly BrokenTest[]): Culprit {
  const original = (test: BrokenTest) => originals.find(({ id }) => id === test.id) ?? test;
  const [first, ...others] = culprit.tests;
  return { ...culprit, tests: [original(first), ...others.map(original)] };
}

async function findingOnRequirement(
  lab: Lab,
  tests: Culprit['tests'],
  requirements: readonly ChangedRequirement[],
): Promise<Finding> {
  const [likeliest] = requirements;
  const { path = '', line = 1 } = likeliest ?? {};
  const suspect = likeliest && { path, line, endLine: line, clue: 0, unit: path };
  const finding = await findingOf(lab, { suspect, breaking: [], tests });

  const names = [...new Set(requirements.flatMap(({ name }) => (name ? `\`${name}\`` : [])))];
  const cause =
    names.length > 1
      ? `The cause is in what the change installs: ${listSome(names)}, likeliest first.`
      : `The cause is the change to ${names[0] ?? `\`${path}\``}: the base passes with its own install, and fails with this one.`;
  return { ...finding, message: `${finding.message} ${cause}` };
}
