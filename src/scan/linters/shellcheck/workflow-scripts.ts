import { isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml';
import type { SourceFile } from '../../../core/text/source.js';
import type { Extract } from '../linter.js';
import { extractWorkflowOrAction } from '../workflows/files.js';

const DEFAULT_SHELL = ['defaults', 'run', 'shell'];
const EXPRESSION = /\$\{\{[\s\S]*?\}\}/g;

/** The `run` scripts of a workflow or a composite action that bash or sh runs. */
export function extractWorkflowScripts(file: SourceFile): Extract[] {
  if (extractWorkflowOrAction(file).length === 0) return [];
  const lineCounter = new LineCounter();
  const document = parseDocument(file.text, { lineCounter });
  if (document.errors.length > 0) return [];
  const jobs = document.get('jobs');
  const holders = isMap(jobs) ? jobs.items.map(({ value }) => value) : [document.get('runs')];

  return holders.filter(isMap).flatMap((job) => {
    const steps = job.get('steps');
    const byDefault =
      job.getIn(DEFAULT_SHELL) ?? document.getIn(DEFAULT_SHELL) ?? runnerShellOf(job);
    return (isSeq(steps) ? steps.items : []).filter(isMap).flatMap((step) => {
      const shell = /^(?:bash|sh)\b/.exec(String(step.get('shell') ?? byDefault))?.[0];
      const run = step.get('run', true);
      if (!shell || !isScalar(run) || typeof run.value !== 'string' || !run.range) return [];
      const { line } = lineCounter.linePos(run.range[0]);
      // Like a variable, an expression stands for text that is not known yet.
      const script = run.value.replace(
        EXPRESSION,
        (found) => `\${EXPRESSION}${found.replace(/[^\n]/g, '').replaceAll('\n', '\\\n')}`,
      );
      // The script starts on the copy's second line, and below the `|` of a block.
      const lineOffset = run.type?.startsWith('BLOCK') ? line - 1 : line - 2;
      return { name: 'step.sh', text: `#!/bin/${shell} -e\n${script}\n`, lineOffset };
    });
  });
}

/** Windows runs PowerShell, and a runner that is chosen elsewhere may be Windows. */
function runnerShellOf(job: YAMLMap): string | undefined {
  const runners = `${job.get('runs-on')} ${job.get('strategy')}`;
  return /ubuntu|linux|macos/i.test(runners) && !/windows/i.test(runners) ? 'bash' : undefined;
}
