import { SUITE_SCANNER } from '../core/ports/tests.js';
import { type Finding, isOnHeadLines } from '../core/records/finding.js';
import { CALLERS_SCANNER } from '../scan/callers/rules.js';

/**
 * Whether a fix for the finding can be checked at all. Scanning the patched file again never finds
 * the results of another tool, a test suite, an earlier commit or a notebook, or callers in other
 * files, fixed or not.
 */
export function canBeVerified(finding: Finding): boolean {
  const { evidence } = finding;
  const isInvisibleToRescan =
    evidence.kind === 'scanned' &&
    (evidence.imported || [SUITE_SCANNER, CALLERS_SCANNER].includes(evidence.scanner));
  return isOnHeadLines(finding) && !isInvisibleToRescan;
}
