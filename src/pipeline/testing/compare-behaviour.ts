import type { Compare } from '../../core/records/comparison.js';
import { findRegressions, hasOldCode, notCompared } from '../../prove/compare/find-regressions.js';
import type { ProvenFindings } from '../../prove/compare/prove-regressions.js';
import type { BehaviourResults } from '../../prove/compare/report-differences.js';
import { openPartResults } from '../../prove/reuse/part-results.js';
import { findRegressionsAfterPush } from '../../prove/reuse/search-after-push.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { catchAbortedRun } from '../aborted-run.js';
import type { Job } from '../job.js';
import { withSecondInstall } from './second-install.js';
import type { ProjectStart } from './setup/start-project.js';

const OWN_SERVERS =
  'The settings let tests reach your own servers, whose data variants could change.';

const NOT_COMPARED: BehaviourResults = {
  findings: [],
  reverts: new Map(),
  behaviourChanges: [],
  rows: [],
  skipped: [],
};

/** The installed project, and what its suite has already proven. */
interface ProjectState extends ProvenFindings {
  readonly project: TestedProject;
  readonly start: ProjectStart;
  readonly sandboxed: boolean;
  readonly hasNetwork: boolean;
  readonly reachesOwnServers: boolean;
}

/** Runs the base and the head on the same inputs, where there is old code and policy allows it. */
export async function compareChange(
  job: Job,
  compare: Compare | undefined,
  tested: ProjectState,
): Promise<BehaviourResults> {
  const { config, budget, session, redactor } = job;
  const { project } = tested;
  const canCompare = compare ?? project.runner.variantWriter;
  if (!canCompare || config.compare === 'off' || !project.change.base) return NOT_COMPARED;

  const hazard = config.compare === 'auto' && reasonUnsafe(tested);
  if (hazard) {
    if (!hasOldCode(project)) return NOT_COMPARED;
    const reason = `${hazard} To compare all the same, set \`compare\` to \`on\`.`;
    return { ...NOT_COMPARED, skipped: [notCompared(reason, false)] };
  }

  const limits = {
    searchMs: config['compare-seconds'] * 1000,
    maxInputs: job.maxCompareInputs,
    reasonNotToVary: reasonUnsafe(tested) ?? (tested.reachesOwnServers ? OWN_SERVERS : undefined),
  };
  const options = { project, compare, known: tested, ...limits, budget, session, redactor };
  const results = await openPartResults(job.resultCache, project);
  const work = job.stopwatch.time('compare', () =>
    withSecondInstall(job, tested.start, (secondInstall) =>
      results
        ? findRegressionsAfterPush({ ...options, secondInstall }, results)
        : findRegressions({ ...options, secondInstall }),
    ),
  );
  return catchAbortedRun('compare', work, (skipped) => ({ ...NOT_COMPARED, skipped }));
}

function reasonUnsafe({ sandboxed, hasNetwork }: ProjectState): string | undefined {
  if (!sandboxed)
    return 'Without the sandbox, invented inputs could reach real files and services.';
  if (hasNetwork) return 'With `test-network`, invented inputs could reach real services.';
  return undefined;
}
