import { CodeCraftError, explain } from '../../core/errors.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { TestRunner } from '../../core/ports/tests.js';
import { type Project, projectDisplayName } from '../../core/records/project.js';
import type { Skipped, Stage } from '../../core/records/report.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';
import { listSome } from '../../core/text/format.js';
import type { BehaviourResults } from '../../prove/compare/find-regressions.js';
import { mergeProven } from '../../prove/compare/prove-regressions.js';
import {
  examineSuite,
  listSuiteFailures,
  type SuiteOptions,
  type SuiteVerdict,
} from '../../prove/suite/examine-suite.js';
import {
  openTestedProject,
  type ProjectScope,
  type TestedProject,
} from '../../prove/tested-project.js';
import { ownerOf } from '../../toolchains/discovery/ownership.js';
import { installProject } from '../../toolchains/install.js';
import type { Job } from '../job.js';
import { planBaseInstall } from './base-install.js';
import { compareChange } from './compare-behaviour.js';
import { findTestsAmong, reportUnrunTests } from './unrun-tests.js';

/** The results of running a project's suite and of comparing its base with its head. */
export interface TestObservations
  extends SuiteVerdict,
    Pick<BehaviourResults, 'behaviourChanges' | 'comparison'> {}

export interface ProjectTestResults extends TestObservations {
  readonly project: Project;
  readonly name: string;
  /** Absent if the project has no tests or could not be installed. `skipped` says which. */
  readonly testedProject?: TestedProject;
}

export const NO_OBSERVATIONS: TestObservations = {
  findings: [],
  reverts: new Map(),
  behaviourChanges: [],
  alreadyFailing: [],
  failingLikeOld: [],
  flaky: [],
  noLongerRun: [],
  skipped: [],
};

/** Records that no tests ran. The run is incomplete if a step failed or if test files exist. */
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
): Promise<ProjectTestResults> {
  const { budget, stopwatch } = job;
  const name = projectDisplayName(project, projects);
  const request = { ...job.installContext, head: job.change.head, sandbox, project, projects };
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
  const { wholeProject, ...suite } = await stopwatch.time('suite', () =>
    runSuite(job, installation.runner, location, changedInstall),
  );
  if (!wholeProject) return { project, name, ...NO_OBSERVATIONS, ...suite };

  // Shards that share a project all run its suite, but each continues with only its own files.
  const shardPaths = new Set(job.change.files.map(({ path }) => path));
  const code = wholeProject.code.filter(({ path }) => shardPaths.has(path));
  const testedProject = { ...wholeProject, code };
  const findings = suite.findings.filter(({ path }) => job.shard?.reports(project, path) ?? true);

  const unrun = await reportUnrunTests(testedProject, project, installation.uncollected);
  const behaviour = await compareChange(job, installation.compare, {
    ...suite,
    project: testedProject,
    sandboxed: sandbox.confined,
    hasNetwork: project.settings.testNetwork ?? job.config['test-network'],
  });
  return {
    ...suite,
    ...behaviour,
    ...mergeProven({ ...suite, findings }, behaviour),
    skipped: [...unrun, ...suite.skipped, ...behaviour.skipped],
    project,
    name,
    testedProject,
  };
}

async function runSuite(
  { subject, change, config, budget, redactor }: Job,
  runner: TestRunner,
  location: ProjectScope,
  changedInstall: SuiteOptions['changedInstall'],
): Promise<SuiteVerdict & { readonly wholeProject?: TestedProject }> {
  const whole = change.whole ?? change;
  // The project's own files go first, because blame tries equally suspect hunks in order.
  const files = whole.files.toSorted(
    (a, b) => Number(location.owns(b.path)) - Number(location.owns(a.path)),
  );
  const testTimeoutMs = config['max-test-seconds'] * 1000;
  try {
    const testedProject = await openTestedProject({
      change: { ...whole, files },
      runner,
      budget,
      testTimeoutMs,
      place: location,
    });
    hidePrintedSecrets(testedProject, redactor);
    const verdict = subject.issue
      ? await listSuiteFailures(testedProject)
      : await examineSuite(testedProject, {
          allowFailingTests: config['allow-failing-tests'],
          changedInstall,
        });
    return { ...verdict, wholeProject: testedProject };
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return testsNotRun('suite', explain(error), true);
  }
}

/** Pytest shortens long values, and part of a secret is recognised only once the whole is known. */
function hidePrintedSecrets({ suite }: TestedProject, redactor: Redactor): void {
  for (const { failure } of suite.results) {
    if (failure) hideSecretsIn({ text: failure.output, path: '' }, redactor);
  }
}
