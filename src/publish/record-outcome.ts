import type { VerifiedCommit } from '../core/records/patch.js';
import { type Delivery, type Fix, type Report, VERIFIED_COMMITS } from '../core/records/report.js';

/** Records a step that publishing was not allowed to do. The run's status does not change. */
export function withPublishNote(report: Report, reason: string): Report {
  return withSkipped(report, reason, false);
}

/** Records a step of publishing that failed, which makes the run incomplete. */
export function withPublishFailure(report: Report, reason: string): Report {
  return { ...withSkipped(report, reason, true), status: 'incomplete' };
}

function withSkipped(report: Report, reason: string, incomplete: boolean): Report {
  return { ...report, skipped: [...report.skipped, { stage: 'publish', reason, incomplete }] };
}

/** Sets `delivery` on each fix and generated test, from the index of the commit that holds it. */
export function withDeliveries(report: Report, deliveryOf: (index: number) => Delivery): Report {
  const commits = report[VERIFIED_COMMITS] ?? [];

  function deliver<Item>(item: Item, holds: (commit: VerifiedCommit) => boolean): Item {
    const index = commits.findIndex(holds);
    return index === -1 ? item : { ...item, delivery: deliveryOf(index) };
  }

  const verified = report.fixes.filter((fix) => fix.status === 'verified');

  function deliverFix(fix: Fix): Fix {
    if (fix.status !== 'verified') return fix;
    const hasOwnCommit = commits.some(({ findingId }) => findingId === fix.findingId);
    // One edit can fix several findings, but its commit names only the first of them.
    const owners = hasOwnCommit ? [fix] : verified.filter(({ diff }) => diff === fix.diff);
    return deliver(fix, (commit) => owners.some(({ findingId }) => findingId === commit.findingId));
  }

  const generated = report.tests.generated.map((test) =>
    deliver(
      test,
      ({ findingId, patch }) => !findingId && patch.some(({ after }) => after.path === test.path),
    ),
  );
  return { ...report, fixes: report.fixes.map(deliverFix), tests: { ...report.tests, generated } };
}
