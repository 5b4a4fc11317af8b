import type { CommandOutput } from '../../src/report/command-output.js';
import { openPage } from '../../src/report/text/page.js';

/** Renders a command's output as a wide terminal without colour shows it. */
export function textOf(output: CommandOutput): string {
  return output.lines(openPage(false, 200)).join('\n');
}
