import { scanChange } from '../../../src/scan/scan-change.js';
import { changeOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';
import { placesOf, scannersFor } from '../../support/scanners.js';

export const WORKFLOW = '.github/workflows/ci.yml';

/** A workflow whose first step is on line 6. */
export function workflowWith(steps: string, runner = 'ubuntu-latest'): string {
  const job = `on: pull_request\njobs:\n  test:\n    runs-on: ${runner}\n    steps:\n`;
  return `${job}${steps.replace(/^/gm, '      ')}\n`;
}

/** `places` leaves out the notes on documentation. */
export async function scan(base: Files, head: Files) {
  const change = await changeOf(base, head);
  const result = await scanChange(change, scannersFor(change.base ?? change.head));
  const matches = result.matches.filter(({ finding }) => finding.severity !== 'info');
  return { ...result, matches, places: placesOf(matches) };
}
