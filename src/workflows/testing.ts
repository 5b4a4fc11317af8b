import { hideSecretsIn, type Redactor } from '../core/redact.js';
import type { Skipped, Stage } from '../core/report.js';
import type { Sandbox } from '../core/sandbox.js';
import type { Behaviour } from '../prove/compare/behaviour.js';
import { joinProofs } from '../prove/compare/findings.js';
import { type Lab, openLab } from '../prove/lab.js';
import { examineSuite, type SuiteVerdict } from '../prove/suite.js';
import { compareChange } from './comparing.js';
import type { Job } from './job.js';

/** Prose, pictures and GitHub's own files, none of which a suite could tell anything about. */
const INERT = /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg)$|^\.github\/|(^|\/)(LICEN[CS]E|NOTICE)[^/]*$/i;

/** The installed project and what running it showed, or why there is neither. */
export interface Testing extends SuiteVerdict, Pick<Behaviour, 'behaviourChanges' | 'comparison'> {
  readonly lab?: Lab;
  readonly sandboxed: boolean;
}

export const NOT_TESTED: Testing = {
  findings: [],
  undoings: new Map(),
  behaviourChanges: [],
  alreadyFailing: [],
  flaky: [],
  skipped: [],
  sandboxed: false,
};

export function notTested(stage: Stage, reason: string, incomplete: boolean): Testing {
  const skipped: Skipped = { stage, reason: `Tests not run. ${reason}`, incomplete };
  return { ...NOT_TESTED, skipped: [skipped] };
}

export function isWorthTesting({ change }: Job): boolean {
  return !change.touchedPaths.every((path) => INERT.test(path));
}

/** Installs the project, runs its suite and blames each failure, and compares it with the base. */
export async function testChange(job: Job, sandbox: Sandbox): Promise<Testing> {
  const { change, config, budget, stopwatch } = job;
  const installation = await stopwatch.time('install', () => job.install(sandbox));
  if (installation.kind !== 'ready') {
    return notTested('install', installation.reason, installation.kind === 'failed');
  }

  const tested = await stopwatch.time('suite', async () => {
    const testTimeoutMs = config['max-test-seconds'] * 1000;
    const lab = await openLab({ change, runner: installation.runner, budget, testTimeoutMs });
    hidePrintedSecrets(lab, job.redactor);
    const verdict = await examineSuite(lab, config['allow-failing-tests']);
    return { ...verdict, lab, sandboxed: sandbox.confined };
  });

  const behaviour = await compareChange(job, installation.compare, tested);
  return {
    ...tested,
    ...behaviour,
    ...joinProofs(tested, behaviour),
    skipped: [...tested.skipped, ...behaviour.skipped],
  };
}

/** Pytest shortens long values, and part of a secret is recognised only once the whole is known. */
function hidePrintedSecrets({ suite }: Lab, redactor: Redactor): void {
  for (const { failure } of suite.results) {
    if (failure) hideSecretsIn({ text: failure.output, path: '' }, redactor);
  }
}
