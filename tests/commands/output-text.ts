import type { CommandOutput } from '../../src/report/command-output.js';
import { createPage } from '../../src/report/text/layout.js';

/** Renders a command's output as a wide terminal without colour shows it. */
export function textOf(output: CommandOutput): string {
  return output.lines(createPage(false, 200)).join('\n');
}
