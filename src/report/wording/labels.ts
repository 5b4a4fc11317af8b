import type { Subject, TestSummary } from '../../core/records/report.js';
import type { ProjectTests } from '../../core/records/test-counts.js';
import type { LineRange } from '../../core/text/lines.js';

/** The label for `tests.alreadyFailing`. A review of whole files has no base to compare with. */
export function alreadyFailingLabel({ kind }: Subject): string {
  if (kind === 'issue') return 'Failing before any patch';
  return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}

export const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';

/** Empty for a single project, whose results would only repeat the totals. */
export function projectBreakdown({ projects = [] }: TestSummary): readonly ProjectTests[] {
  return projects.length > 1 ? projects : [];
}

/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
export function formatLocation(path: string, at: LineRange & { readonly cell?: number }): string {
  const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
  return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}

/** A path as part of a URL. The trip through UTF-8 replaces lone surrogates, which would throw. */
export function encodePath(path: string): string {
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
