import { CodeCraftError, explain } from '../../core/errors.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { Compare } from '../../core/records/comparison.js';
import { type Project, projectDisplayName } from '../../core/records/project.js';
import type { Skipped, Stage } from '../../core/records/report.js';
import { listSome } from '../../core/text/format.js';
import { mergeProven } from '../../prove/compare/prove-regressions.js';
import type { BehaviourResults } from '../../prove/compare/report-differences.js';
import { openBaseRunStore } from '../../prove/reuse/base-runs.js';
import {
  examineSuite,
  listSuiteFailures,
  type SuiteVerdict,
} from '../../prove/suite/examine-suite.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { ownerOf } from '../../toolchains/discovery/ownership.js';
import type { Job } from '../job.js';
import { planBaseInstall } from './base-install.js';
import { checkProject, checkScopeOf } from './check-project.js';
import { compareChange } from './compare-behaviour.js';
import { startWithRetries } from './setup/retry-setup.js';
import type { ProjectStart } from './setup/start-project.js';
import { findTestsAmong, reportMissingPackages, reportUnrunTests } from './unrun-tests.js';

/** The results of running a project's suite and of comparing its base with its head. */
export interface TestObservations
  extends SuiteVerdict,
    Pick<BehaviourResults, 'behaviourChanges' | 'comparison' | 'duplicateVerdicts'> {
  /** The names of the project's own checks that ran to their end. */
  readonly checks?: readonly string[];
}

export interface ProjectTestResults extends TestObservations {
  readonly project: Project;
  readonly name: string;
  /** Absent if the project has no tests or could not be installed. `skipped` says which. */
  readonly testedProject?: TestedProject;
  readonly rows?: BehaviourResults['rows'];
  readonly compare?: Compare;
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
  const name = projectDisplayName(project, projects);
  const options = { ...job.installContext, head: job.change.head, sandbox, project, projects };
  const checkScope = checkScopeOf(job, project, projects);
  const start = await startWithRetries(job, { ...options, checkScope });
  const { installation, tested: wholeProject, notes } = start;
  if (installation.kind !== 'ready' || !wholeProject) {
    const notRun = await explainNotRun(job, start);
    const { findings, completed, skipped } = await checkProject(job, start);
    const allSkipped = [...notRun.skipped, ...skipped, ...notes];
    return {
      project,
      name,
      ...notRun,
      findings: [...findings],
      checks: completed,
      skipped: allSkipped,
    };
  }

  const suite = await job.stopwatch.time('triage', () => judgeSuite(job, wholeProject, start));
  if (typeof suite === 'string') return { project, name, ...testsNotRun('suite', suite, true) };
  job.watcher?.addFindings(suite.findings);

  // Shards that share a project all run its suite, but each continues with only its own files.
  const shardPaths = new Set(job.change.files.map(({ path }) => path));
  const code = wholeProject.code.filter(({ path }) => shardPaths.has(path));
  const unrun = [
    ...(await reportUnrunTests(wholeProject, project, installation.uncollected)),
    ...(await reportMissingPackages(wholeProject, installation.missingPackages)),
  ];
  const gaps = unrun.flatMap(({ reason, incomplete }) => (incomplete ? reason : []));
  const reach = {
    sandboxed: sandbox.confined,
    reachesOwnServers: start.access.reachesOwnServers === true,
    hasNetwork: project.settings.testNetwork ?? job.config['test-network'],
  };
  const isIsolated = reach.sandboxed && !reach.reachesOwnServers && !reach.hasNetwork;
  const ownChecks = await checkProject(job, start, {
    run: wholeProject.suite,
    findings: suite.findings,
  });
  const testedProject = { ...wholeProject, code, unrun: gaps, isIsolated, ownChecks };
  const findings = suite.findings.filter(({ path }) => job.shard?.reports(project, path) ?? true);

  const behaviour = await compareChange(job, installation.compare, {
    ...suite,
    ...reach,
    project: testedProject,
    start,
  });
  const proven = mergeProven({ ...suite, findings }, behaviour);
  return {
    ...suite,
    ...behaviour,
    ...proven,
    findings: [...proven.findings, ...ownChecks.findings],
    checks: ownChecks.completed,
    skipped: [...unrun, ...suite.skipped, ...ownChecks.skipped, ...behaviour.skipped, ...notes],
    project,
    name,
    testedProject,
    compare: installation.compare,
  };
}

async function explainNotRun(job: Job, start: ProjectStart): Promise<TestObservations> {
  const { installation, options, suiteError = '' } = start;
  if (installation.kind === 'ready') return testsNotRun('suite', suiteError, true);
  if (installation.kind === 'failed') return testsNotRun('install', installation.reason, true);
  const owns = (path: string) => ownerOf(options.projects, path)?.id === options.project.id;
  return testsNotRun('install', installation.reason, false, await findTestsAmong(job.change, owns));
}

/** Returns the reason if an error, such as a full disk, stopped it. */
async function judgeSuite(
  job: Job,
  project: TestedProject,
  { options }: ProjectStart,
): Promise<SuiteVerdict | string> {
  try {
    if (job.subject.issue) return await listSuiteFailures(project);
    const { resultCache, redactor } = job;
    const changedInstall = await planBaseInstall(job, options);
    const installInputs = changedInstall?.paths ?? [];
    return await examineSuite(project, {
      allowFailingTests: job.config['allow-failing-tests'],
      changedInstall,
      baseRuns: resultCache && openBaseRunStore(resultCache, project, { installInputs, redactor }),
    });
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return explain(error);
  }
}
