import type { Change } from '../core/change.js';
import type { Skipped, Suppression } from '../core/report.js';
import type { Match, Scanner } from './scanner.js';

export interface ChangeScan {
  readonly matches: Match[];
  readonly suppressions: Suppression[];
  readonly skipped: Skipped[];
}

export async function scanChange(
  change: Change,
  scanners: readonly Scanner[],
): Promise<ChangeScan> {
  const heads = change.files.map((file) => file.head);
  const matches = await Promise.all(scanners.map((scanner) => scanner.scan(heads)));
  return { matches: matches.flat(), suppressions: [], skipped: [] };
}
