import { type EvalOptions, evaluate } from '../../commands/eval/evaluate.js';
import type { ServiceOptions } from '../../commands/service/service-settings.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import { count } from '../../core/text/words.js';
import { plainText } from '../../report/plain-text.js';
import { firstFew, marked, paragraph, section, stack } from '../../report/text/page.js';
import type { CommandOutput } from './answer.js';

export async function answerEval(
  evaluation: EvalOptions,
  options: ServiceOptions,
): Promise<CommandOutput> {
  const summary = await evaluate(evaluation, options);
  const { tasks, resumed, withPatch, withoutPatch, unfinished } = summary;
  const tally = [
    `${withPatch} with a patch`,
    `${withoutPatch} without`,
    resumed > 0 && `${resumed} answered before`,
    unfinished.length > 0 && `${unfinished.length} unfinished`,
  ].filter(Boolean);
  const where = `The predictions are in ${plainText(evaluation.output)}, for a harness to judge.`;

  return {
    data: summary,
    exitCode: unfinished.length > 0 ? EXIT_CODES.incomplete : EXIT_CODES.passed,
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
