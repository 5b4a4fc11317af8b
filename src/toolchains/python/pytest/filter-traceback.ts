import { splitLines } from '../../../core/text/lines.js';

const INSTALLED_FILE = /^\S+\/(?=site-packages\/\S+:\d+:)/;
const INTERNAL_FRAME =
  /^(<frozen importlib[\w.]*>|\S+\/python[\d.]+\/(importlib\/\w+|unittest\/loader)\.py|site-packages\/(_pytest|pluggy)\/\S+|\S+\/codecraft_\w+\.py):\d+: in /;
const FRAME_SOURCE = /^ {4}/;

/**
 * Removes the frames of pytest's and Python's importers, which crowd out the project's own, and the
 * venv's path, which differs in every analysis.
 */
export function withoutInternalFrames(traceback: string): string {
  const kept: string[] = [];
  let inInternalFrame = false;
  for (const original of splitLines(traceback)) {
    const line = original.replace(INSTALLED_FILE, '');
    inInternalFrame = INTERNAL_FRAME.test(line) || (inInternalFrame && FRAME_SOURCE.test(line));
    if (!inInternalFrame) kept.push(line);
  }
  return kept.join('\n');
}
