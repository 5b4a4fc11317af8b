import { CodeCraftError, explain } from '../core/errors.js';
import type { Sandbox } from '../core/ports/sandbox.js';
import type { TestRunner } from '../core/ports/tests.js';
import { nameOfProject, type Project } from '../core/records/project.js';
import type { Skipped, Stage } from '../core/records/report.js';
import { hideSecretsIn, type Redactor } from '../core/secrets/redact.js';
import { listSome } from '../core/text/words.js';
import type { Behaviour } from '../prove/compare/behaviour.js';
import { joinProofs } from '../prove/compare/findings.js';
import { type Lab, openLab, type Place } from '../prove/lab.js';
import { examineSuite, type SuiteOptions, type SuiteVerdict, takeStock } from '../prove/suite.js';
import { ownerOf } from '../toolchains/discovery/ownership.js';
import { installProject } from '../toolchains/install.js';
import { changedInstallOf } from './base-install.js';
import { compareChange } from './comparing.js';
import type { Job } from './job.js';
import { testFilesAmong, unrunTestGaps } from './unrun-tests.js';

/** What running a project showed. */
export interface Observed
  extends SuiteVerdict,
    Pick<Behaviour, 'behaviourChanges' | 'comparison'> {}

export interface ProjectTesting extends Observed {
  readonly project: Project;
  readonly name: string;
  /** Absent if it has no tests, or could not be installed. `skipped` says which. */
  readonly lab?: Lab;
}

export const NOTHING_OBSERVED: Observed = {
  findings: [],
  undoings: new Map(),
  behaviourChanges: [],
  alreadyFailing: [],
  failingLikeOld: [],
  flaky: [],
  noLongerRun: [],
  skipped: [],
};

/** Only where there are no `tests` is it no fault to run none. */
export function notRun(
  stage: Stage,
  reason: string,
  isFault: boolean,
  tests: readonly string[] = [],
): Observed {
  const paths = listSome(tests);
  const which = paths && ` The tests are in ${paths}.`;
  const incomplete = isFault || tests.length > 0;
  const skipped: Skipped = { stage, reason: `Tests not run.${which} ${reason}`, incomplete };
  return { ...NOTHING_OBSERVED, skipped: [skipped] };
}

/** Installs one project, runs its suite and blames each failure, and compares it with the base. */
export async function testProject(
  job: Job,
  sandbox: Sandbox,
  { project, projects }: { readonly project: Project; readonly projects: readonly Project[] },
): Promise<ProjectTesting> {
  const { budget, stopwatch } = job;
  const name = nameOfProject(project, projects);
  const request = { ...job.supplies, head: job.change.head, sandbox, project, projects };
  const installation = await stopwatch.time('install', () =>
    installProject({ ...request, timeoutMs: budget.remainingMs() }),
  );
  const owns = (path: string): boolean => ownerOf(projects, path)?.id === project.id;
  if (installation.kind !== 'ready') {
    const isFault = installation.kind === 'failed';
    const tests = isFault ? [] : await testFilesAmong(job.change, owns);
    return { project, name, ...notRun('install', installation.reason, isFault, tests) };
  }

  const place = { name, folder: project.folder, owns };
  const changedInstall = await changedInstallOf(job, request);
  const tested = await stopwatch.time('suite', () =>
    runSuite(job, installation.runner, place, changedInstall),
  );
  if (!('lab' in tested)) return { project, name, ...tested };

  // Shards that share a project all run its suite. From here on, each has only its own files.
  const own = new Set(job.change.files.map(({ path }) => path));
  const lab = { ...tested.lab, code: tested.lab.code.filter(({ path }) => own.has(path)) };
  const findings = tested.findings.filter(({ path }) => job.share?.reports(project, path) ?? true);

  const unrun = await unrunTestGaps(lab, project, installation.uncollected);

  const hasNetwork = project.settings.testNetwork ?? job.config['test-network'];
  const setting = { lab, sandboxed: sandbox.confined, hasNetwork };
  const behaviour = await compareChange(job, installation.compare, { ...tested, ...setting });
  return {
    ...tested,
    ...behaviour,
    ...joinProofs({ ...tested, findings }, behaviour),
    skipped: [...unrun, ...tested.skipped, ...behaviour.skipped],
    project,
    name,
    lab,
  };
}

async function runSuite(
  { subject, change, config, budget, redactor }: Job,
  runner: TestRunner,
  place: Place,
  changedInstall: SuiteOptions['changedInstall'],
): Promise<Observed | (SuiteVerdict & { readonly lab: Lab })> {
  const whole = change.whole ?? change;
  // Among pieces of the change that are equally suspect, blame tries the first ones first.
  const files = whole.files.toSorted(
    (a, b) => Number(place.owns(b.path)) - Number(place.owns(a.path)),
  );
  const testTimeoutMs = config['max-test-seconds'] * 1000;
  try {
    const lab = await openLab({
      change: { ...whole, files },
      runner,
      budget,
      testTimeoutMs,
      place,
    });
    hidePrintedSecrets(lab, redactor);
    const verdict = subject.issue
      ? await takeStock(lab)
      : await examineSuite(lab, {
          allowFailingTests: config['allow-failing-tests'],
          changedInstall,
        });
    return { ...verdict, lab };
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return notRun('suite', explain(error), true);
  }
}

/** Pytest shortens long values, and part of a secret is recognised only once the whole is known. */
function hidePrintedSecrets({ suite }: Lab, redactor: Redactor): void {
  for (const { failure } of suite.results) {
    if (failure) hideSecretsIn({ text: failure.output, path: '' }, redactor);
  }
}
