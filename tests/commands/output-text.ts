import type { CommandOutput } from '../../src/entry/cli/answer.js';
import { openPage } from '../../src/report/text/page.js';

/** What a wide terminal without colour shows. */
export function textOf(answer: CommandOutput): string {
  return answer.lines(openPage(false, 200)).join('\n');
}
