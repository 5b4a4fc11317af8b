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
import { compareChange } from './comparing.js';
import type { Job } from './job.js';
import { planBaseInstall } from './testing/base-install.js';
import { findTestsAmong, reportUnrunTests } from './testing/unrun-tests.js';

/** What running a project showed. */
export interface TestObservations
  extends SuiteVerdict,
    Pick<Behaviour, 'behaviourChanges' | 'comparison'> {}

export interface ProjectTesting extends TestObservations {
  readonly project: Project;
  readonly name: string;
  /** Absent if it has no tests, or could not be installed. `skipped` says which. */
  readonly lab?: Lab;
}

export const NO_OBSERVATIONS: TestObservations = {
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
export function testsNotRun(
  stage: Stage,
  reason: string,
  isFailure: boolean,
  tests: readonly string[] = [],
): TestObservations {
  const paths = listSome(tests);
  const which = paths && ` The tests are in ${paths}.`;
  const incomplete = isFailure || tests.length > 0;
  const skipped: Skipped = { stage, reason: `Tests not run.${which} ${reason}`, incomplete };
  return { ...NO_OBSERVATIONS, skipped: [skipped] };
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
    const isFailure = installation.kind === 'failed';
    const tests = isFailure ? [] : await findTestsAmong(job.change, owns);
    return { project, name, ...testsNotRun('install', installation.reason, isFailure, tests) };
  }

  const location = { name, folder: project.folder, owns };
  const changedInstall = await planBaseInstall(job, request);
  const suiteRun = await stopwatch.time('suite', () =>
    runSuite(job, installation.runner, location, changedInstall),
  );
  if (!('lab' in suiteRun)) return { project, name, ...suiteRun };

  // Shards that share a project all run its suite. From here on, each has only its own files.
  const shardPaths = new Set(job.change.files.map(({ path }) => path));
  const testedProject = {
    ...suiteRun.lab,
    code: suiteRun.lab.code.filter(({ path }) => shardPaths.has(path)),
  };
  const findings = suiteRun.findings.filter(
    ({ path }) => job.share?.reports(project, path) ?? true,
  );

  const unrun = await reportUnrunTests(testedProject, project, installation.uncollected);

  const hasNetwork = project.settings.testNetwork ?? job.config['test-network'];
  const setting = { lab: testedProject, sandboxed: sandbox.confined, hasNetwork };
  const behaviour = await compareChange(job, installation.compare, { ...suiteRun, ...setting });
  return {
    ...suiteRun,
    ...behaviour,
    ...joinProofs({ ...suiteRun, findings }, behaviour),
    skipped: [...unrun, ...suiteRun.skipped, ...behaviour.skipped],
    project,
    name,
    lab: testedProject,
  };
}

async function runSuite(
  { subject, change, config, budget, redactor }: Job,
  runner: TestRunner,
  location: Place,
  changedInstall: SuiteOptions['changedInstall'],
): Promise<TestObservations | (SuiteVerdict & { readonly lab: Lab })> {
  const whole = change.whole ?? change;
  // Among pieces of the change that are equally suspect, blame tries the first ones first.
  const files = whole.files.toSorted(
    (a, b) => Number(location.owns(b.path)) - Number(location.owns(a.path)),
  );
  const testTimeoutMs = config['max-test-seconds'] * 1000;
  try {
    const testedProject = await openLab({
      change: { ...whole, files },
      runner,
      budget,
      testTimeoutMs,
      place: location,
    });
    hidePrintedSecrets(testedProject, redactor);
    const verdict = subject.issue
      ? await takeStock(testedProject)
      : await examineSuite(testedProject, {
          allowFailingTests: config['allow-failing-tests'],
          changedInstall,
        });
    return { ...verdict, lab: testedProject };
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return testsNotRun('suite', explain(error), true);
  }
}

/** Pytest shortens long values, and part of a secret is recognised only once the whole is known. */
function hidePrintedSecrets({ suite }: Lab, redactor: Redactor): void {
  for (const { failure } of suite.results) {
    if (failure) hideSecretsIn({ text: failure.output, path: '' }, redactor);
  }
}
