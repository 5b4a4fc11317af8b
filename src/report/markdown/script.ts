import type { Report } from '../../core/records/report.js';
import type { Script } from '../../core/records/script.js';
import { describeRun, scriptHeadline } from '../wording/task-results.js';
import { type Block, code, codeBlock, list, prose, section } from './syntax.js';

export function scriptBlocks({ fixes }: Report, script: Script): Block[] {
  const { path, run, repairs, reason } = script;
  const items = repairs.map((it) => prose(`${it.description} Then: ${describeRun(it.run)}`));
  return [
    `## CodeCraft: ${scriptHeadline(script)}`,
    `${code(path)}: ${prose(describeRun(run))}`,
    run.output && codeBlock(run.output, 'text', Infinity),
    ...section('Repairs', [
      list(items, Infinity),
      ...fixes.map(({ diff }) => codeBlock(diff, 'diff', Infinity)),
    ]),
    reason && prose(reason, Infinity),
  ];
}
