import { splitLines } from '../../../core/text/lines.js';

const INSTALLED_FILE = /^\S+\/(?=site-packages\/\S+:\d+:)/;
const MACHINERY_FRAME =
  /^(<frozen importlib[\w.]*>|\S+\/python[\d.]+\/importlib\/\w+\.py|site-packages\/(_pytest|pluggy)\/\S+|\S+\/codecraft_\w+\.py):\d+: in /;
const FRAME_SOURCE = /^ {4}/;

/**
 * A file that fails to load is reported with a dozen frames of pytest's and Python's importers,
 * which crowd out the project's own. The venv's place says nothing, and differs in every analysis.
 */
export function withoutMachinery(traceback: string): string {
  const kept: string[] = [];
  let inMachinery = false;
  for (const original of splitLines(traceback)) {
    const line = original.replace(INSTALLED_FILE, '');
    inMachinery = MACHINERY_FRAME.test(line) || (inMachinery && FRAME_SOURCE.test(line));
    if (!inMachinery) kept.push(line);
  }
  return kept.join('\n');
}
