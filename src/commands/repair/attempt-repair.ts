import { matchesGlobs } from '../../core/paths/globs.js';
import type { ModelTool } from '../../core/ports/model.js';
import { readChangedFile } from '../../core/records/change.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import { bestDiagnosis } from '../../core/records/repair.js';
import { type CodeIndex, indexCode } from '../../locate/code-index.js';
import { rankPlaces } from '../../locate/rank-places.js';
import type { Job } from '../../pipeline/job.js';
import { createFixContext } from '../../pipeline/stages/fix-context.js';
import { lookupOptionsFor } from '../../pipeline/stages/model-review.js';
import { planTests } from '../../pipeline/testing/plan-tests.js';
import { type TestResults, withTestResults } from '../../pipeline/testing/test-projects.js';
import { diagnoseIssue } from './diagnose-issue.js';
import { createEvaluator } from './evaluate-patch.js';
import { createExplorerTools } from './explorer-tools.js';
import { createTargets, withEvidence } from './issue-targets.js';
import { type DiagnosedIssue, patchIssue } from './patch-issue.js';
import type { FixStages, RepairProgress } from './repair-report.js';
import { type IssueReproduction, reproduceIssue } from './reproduce-issue.js';

const NO_SUITE: IssueReproduction = {
  kind: 'not-reproduced',
  reason: 'No test can run on this code here.',
};

/** Diagnoses, reproduces and patches an issue. Only the explorer gets `moreTools`. */
export async function attemptRepair(
  job: Job,
  issue: Issue,
  moreTools: readonly ModelTool[],
): Promise<RepairProgress> {
  const { change, config, session, stopwatch } = job;
  const { index, ranking } = await stopwatch.time('plan', async () => {
    const index = await buildCodeIndex(job);
    // The issue is redacted first, as the ranking quotes pieces too small for the redactor to know.
    return { index, ranking: rankPlaces(index, job.redactor.redact(textOfIssue(issue))) };
  });
  const plan = { ranking, unreadFileCount: index.unread };
  if (!session || config.fix === 'off' || index.units.length === 0) return plan;

  const tools = createExplorerTools(index, lookupOptionsFor(job));
  const exploration = await stopwatch.time('explore', () =>
    diagnoseIssue({ issue, change, index, session, tools: [...tools, ...moreTools] }, ranking),
  );
  const diagnosis = bestDiagnosis(exploration.diagnoses);
  const targets = diagnosis && (await createTargets(issue, diagnosis, { change, index }));
  if (!diagnosis || !targets) return { ...plan, exploration };

  const narrowed = await narrowToFiles(
    job,
    targets.map(({ file }) => file),
  );
  return withTestResults(narrowed, await planTests(narrowed), async (testing) => {
    const diagnosed = { issue, change: narrowed.change, diagnosis, targets, tools, session };
    const stages = await reproduceAndFix(narrowed, await testing, diagnosed);
    return { ...plan, exploration, stages };
  });
}

export function buildCodeIndex({ change, config }: Job): Promise<CodeIndex> {
  return indexCode(change.head, matchesGlobs(config.ignore));
}

/** Treats these files as the change, which decides the projects to test and their coverage. */
export async function narrowToFiles(job: Job, chosen: readonly { path: string }[]): Promise<Job> {
  const touchedPaths = chosen.map(({ path }) => path);
  const present = new Set(await job.change.head.paths());
  const files = await Promise.all(
    touchedPaths
      .filter((path) => present.has(path))
      .map((path) => readChangedFile(job.change, path)),
  );
  return { ...job, change: { ...job.change, files, touchedPaths } };
}

async function reproduceAndFix(
  job: Job,
  testing: TestResults,
  diagnosed: DiagnosedIssue,
): Promise<FixStages> {
  const { issue, session } = diagnosed;
  const [suspect] = diagnosed.targets;
  const { projects, gate: shared } = createFixContext(job, testing);
  const project = projects.find(({ code }) => code.some(({ path }) => path === suspect.file.path));

  const reproduction = project
    ? await job.stopwatch.time('prove', () => reproduceIssue(project, issue, suspect, session))
    : NO_SUITE;
  const targets =
    reproduction.kind === 'reproduced'
      ? withEvidence(diagnosed.targets, reproduction.evidence)
      : diagnosed.targets;
  const { finding } = targets[0];
  if (reproduction.kind === 'contradicted' || reproduction.kind === 'stopped') {
    return { testing, finding, reproduction };
  }

  const evaluate = createEvaluator({
    targets,
    rescan: shared.rescan,
    gate: project && { ...shared, project },
    whyUntested: reproduction.kind === 'not-reproduced' ? reproduction.reason : '',
  });
  const patches = await job.stopwatch.time('fix', () =>
    patchIssue({ ...diagnosed, targets }, evaluate),
  );
  return { testing, finding, reproduction, patches };
}
