import type { Subject } from '../core/report.js';

/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
export function alreadyFailingLabel({ kind }: Subject): string {
  return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
