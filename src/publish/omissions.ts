import type { Report } from '../core/records/report.js';

/** Notes something that publishing was not allowed to do. The run is none the worse for it. */
export function withOmission(report: Report, reason: string): Report {
  return {
    ...report,
    skipped: [...report.skipped, { stage: 'publish', reason, incomplete: false }],
  };
}

/** Notes something that publishing should have done, and could not. */
export function withFailure(report: Report, reason: string): Report {
  return {
    ...report,
    status: 'incomplete',
    skipped: [...report.skipped, { stage: 'publish', reason, incomplete: true }],
  };
}
