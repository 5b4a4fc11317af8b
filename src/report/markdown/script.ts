import type { Report } from '../../core/records/report.js';
import type { Script } from '../../core/records/script.js';
import { describeRun, scriptHeadline } from '../wording/task-results.js';
import { type Block, code, codeBlock, list, safeText, section } from './syntax.js';

export function scriptBlocks({ fixes }: Report, script: Script): Block[] {
  const { path, run, repairs, reason } = script;
  const items = repairs.map((it) => safeText(`${it.description} Then: ${describeRun(it.run)}`));
  return [
    `## CodeCraft: ${scriptHeadline(script)}`,
    `${code(path)}: ${safeText(describeRun(run))}`,
    run.output && codeBlock(run.output, 'text', Infinity),
    ...section('Repairs', [
      list(items, Infinity),
      ...fixes.map(({ diff }) => codeBlock(diff, 'diff', Infinity)),
    ]),
    reason && safeText(reason, Infinity),
  ];
}
