import { count } from '../../core/text/words.js';
import type { CommandOutput } from '../../report/command-output.js';
import { plainText } from '../../report/plain-text.js';
import { firstFew, marked, paragraph, section, stack } from '../../report/text/page.js';
import type { EvalSummary } from './evaluate.js';

export function formatEvalSummary(summary: EvalSummary, output: string): CommandOutput {
  const { tasks, resumed, withPatch, withoutPatch, unfinished } = summary;
  const tally = [
    `${withPatch} with a patch`,
    `${withoutPatch} without`,
    resumed > 0 && `${resumed} answered before`,
    unfinished.length > 0 && `${unfinished.length} unfinished`,
  ].filter(Boolean);
  const where = `The predictions are in ${plainText(output)}, for a harness to judge.`;

  return {
    data: summary,

    lines: (page) =>
      stack([
        paragraph(page, `${count(tasks, 'task')}: ${tally.join(', ')}. ${where}`),
        section(page, 'Run it again to retry these', (inner) =>
          firstFew(inner, unfinished, ({ id, reason }) =>
            marked(inner, '!', plainText(`${id}: ${reason}`)),
          ),
        ),
      ]),
  };
}
