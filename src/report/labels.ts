import type { ProjectTests, Subject, TestSummary } from '../core/report.js';

/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
export function alreadyFailingLabel({ kind }: Subject): string {
  return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}

/** A sole project's results are the totals, and are not shown twice. */
export function severalProjects({ projects = [] }: TestSummary): readonly ProjectTests[] {
  return projects.length > 1 ? projects : [];
}
