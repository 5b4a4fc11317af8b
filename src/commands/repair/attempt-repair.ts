import type { ModelTool } from '../../core/ports/model.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import { bestDiagnosis } from '../../core/records/repair.js';
import { rankPlaces } from '../../locate/rank-places.js';
import type { Job } from '../../pipeline/job.js';
import { createFixContext } from '../../pipeline/stages/fix-context.js';
import { type TestResults, withTestResultsForFiles } from '../../pipeline/testing/test-projects.js';
import { diagnoseIssue } from './diagnose-issue.js';
import { createEvaluator } from './evaluate-patch.js';
import { createIssueContext } from './issue-context.js';
import { createTargets, type DiagnosedIssue, withEvidence } from './issue-targets.js';
import { patchIssue } from './patch-issue.js';
import type { FixStages, RepairProgress } from './repair-report.js';
import { type IssueReproduction, reproduceIssue } from './reproduce-issue.js';

const NO_SUITE: IssueReproduction = {
  kind: 'not-reproduced',
  reason: 'No test can run on this code here.',
};

export interface RepairJob {
  readonly job: Job;
  readonly issue: Issue;
  /** The tools of the MCP servers that the operator configured. Only the explorer gets them. */
  readonly mcpTools: readonly ModelTool[];
}

/** Diagnoses, reproduces and patches an issue. */
export async function attemptRepair({ job, issue, mcpTools }: RepairJob): Promise<RepairProgress> {
  const { config, session, stopwatch } = job;
  const { ranking, ...indexed } = await stopwatch.time('plan', async () => {
    const indexed = await createIssueContext(job, issue);
    // The issue is redacted first, as the ranking quotes pieces too small for the redactor to know.
    const query = job.redactor.redact(textOfIssue(issue));
    return { ...indexed, ranking: rankPlaces(indexed.index, query) };
  });
  const progress = { ranking, unreadFileCount: indexed.index.unread };
  if (!session || config.fix === 'off' || indexed.index.units.length === 0) return progress;

  const context = { ...indexed, session };
  const exploration = await stopwatch.time('explore', () =>
    diagnoseIssue({ ...context, tools: [...context.tools, ...mcpTools] }, ranking),
  );
  const diagnosis = bestDiagnosis(exploration.diagnoses);
  const targets = diagnosis && (await createTargets(diagnosis, context));
  if (!diagnosis || !targets) return { ...progress, exploration };

  const paths = targets.map(({ file }) => file.path);
  return withTestResultsForFiles(job, paths, async (narrowed, testResults) => {
    const diagnosed = { ...context, change: narrowed.change, diagnosis, targets };
    const stages = await reproduceAndFix(narrowed, testResults, diagnosed);
    return { ...progress, exploration, stages };
  });
}

async function reproduceAndFix(
  job: Job,
  testResults: TestResults,
  diagnosed: DiagnosedIssue,
): Promise<FixStages> {
  const [suspect] = diagnosed.targets;
  const { projects, gate: shared } = createFixContext(job, testResults);
  const project = projects.find(({ code }) => code.some(({ path }) => path === suspect.file.path));

  const reproduction = project
    ? await job.stopwatch.time('prove', () => reproduceIssue(project, diagnosed))
    : NO_SUITE;
  const targets =
    reproduction.kind === 'reproduced'
      ? withEvidence(diagnosed.targets, reproduction.evidence)
      : diagnosed.targets;
  const { finding } = targets[0];
  if (reproduction.kind === 'contradicted' || reproduction.kind === 'stopped') {
    return { testResults, finding, reproduction };
  }

  const evaluate = createEvaluator({
    targets,
    rescan: shared.rescan,
    gate: project && { ...shared, project },
    whyUntested: reproduction.kind === 'not-reproduced' ? reproduction.reason : '',
  });
  const patches = await job.stopwatch.time('fix', () =>
    patchIssue({ ...diagnosed, targets }, evaluate, project),
  );
  return { testResults, finding, reproduction, patches };
}
