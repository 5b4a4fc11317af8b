import { isCheckFinding } from '../core/ports/checks.js';
import { type Change, readChangedFile } from '../core/records/change.js';
import { type Finding, type Suggestion, worstFirst } from '../core/records/finding.js';
import type { VerifiedCommit } from '../core/records/patch.js';
import type { Fix, GeneratedTest, Skipped } from '../core/records/report.js';
import { newSource } from '../core/text/source.js';
import { reasonNeverToPush } from '../gate/admit-target.js';
import { type GateContext, gateWithin } from '../gate/context.js';
import type { FixTarget } from '../gate/fix-target.js';
import type { StackedPatch } from '../gate/patch-stack.js';
import type { Refusal } from '../gate/refusal.js';
import { type OpenBatch, verify } from '../gate/verify.js';
import { shareBudget } from '../prove/share-budget.js';
import { fileOf } from '../prove/test-outcomes.js';
import type { TestedProject } from '../prove/tested-project.js';
import type { PatchSources } from './attempt-fix.js';
import { fixProject, type TargetOutcome } from './fix-project.js';
import { type ReportedFix, reportRefused, reportStacked } from './fix-report.js';
import { type ProposedFix, suggestProposal } from './proposed-fix.js';
import { type FindingCauses, suggestReverts } from './suggest-reverts.js';

/** The inputs for fixing findings that come from the job and its test results. */
export interface FixContext extends Omit<PatchSources, 'findings'> {
  readonly change: Change;
  /** The projects whose tests can run, each after those that it depends on. */
  readonly projects: readonly TestedProject[];
  readonly gate: GateContext;
  /** Why no fix for a finding is to be pushed this time, and so none is submitted to the gate. */
  readonly reasonToHold?: (finding: Finding) => string | undefined;
}

interface FixOptions extends FixContext {
  readonly findings: readonly Finding[];
  /** By finding id. */
  readonly proposals: ReadonlyMap<string, ProposedFix>;
  readonly reverts: FindingCauses;
  readonly testsToCommit: readonly GeneratedTest[];
}

export interface FixResults {
  readonly fixes: readonly Fix[];
  /** By finding id. */
  readonly suggestions: ReadonlyMap<string, Suggestion>;
  readonly commits: readonly VerifiedCommit[];
  readonly flaky: readonly string[];
  readonly skipped: readonly Skipped[];
}

export const NO_FIXES: FixResults = {
  fixes: [],
  suggestions: new Map(),
  commits: [],
  flaky: [],
  skipped: [],
};

/** Verifies what can be verified, worst finding first, and offers the rest as suggestions. */
export async function fixFindings(options: FixOptions): Promise<FixResults> {
  const { change, reasonToHold } = options;
  const targets = await Promise.all(
    options.findings
      .toSorted(worstFirst)
      .map(async (finding) => ({ finding, file: await readChangedFile(change, finding.path) })),
  );
  const { outcomes, patches, skipped, commits, flaky, verdictOn } = await verifyProjects(
    targets.filter(({ finding }) => !reasonToHold?.(finding)),
    options,
  );

  async function report(target: FixTarget): Promise<ReportedFix | undefined> {
    const { finding } = target;
    const outcome = outcomes.get(target);
    if (outcome?.kind === 'refused') return reportRefused(target, outcome);
    if (outcome?.kind === 'fixed') {
      return reportStacked(finding, outcome.by, patches, verdictOn(outcome.by, finding.id));
    }
    const reason = outcome?.reason ?? reasonNeverToPush(finding) ?? reasonToHold?.(finding);
    return suggestUntested(target, reason ?? 'No tests were run on it.', options);
  }

  const reported: ReportedFix[] = [];
  for (const target of targets) reported.push(...[(await report(target)) ?? []].flat());
  const hasFix = ({ id }: Finding): boolean =>
    reported.some(({ fix }) => fix.findingId === id && fix.status !== 'rejected');
  const unfixed = targets.map(({ finding }) => finding).filter((finding) => !hasFix(finding));
  reported.push(...(await revertCauses(unfixed, flaky, options)));

  const suggestions = new Map(
    reported.flatMap(({ fix, suggestion }) => (suggestion ? [[fix.findingId, suggestion]] : [])),
  );
  return { fixes: reported.map(({ fix }) => fix), suggestions, commits, flaky, skipped };
}

/** Each project submits its fixes and then its generated tests, on top of earlier projects'. */
async function verifyProjects(targets: readonly FixTarget[], options: FixOptions) {
  const { projects, gate, testsToCommit } = options;
  const work = projects
    .map((project) => ({
      project,
      own: targets.filter(({ finding }) => projectOf(finding, projects) === project),
      files: testsToCommit
        .filter(({ covers }) => projectOwning(covers.path, covers.path, projects) === project)
        .map(({ path, source }) => newSource(path, source)),
    }))
    .filter(({ own, files }) => own.length + files.length > 0);

  const outcomes = new Map<FixTarget, TargetOutcome>();
  const modelFailures = new Set<string>();
  const submittedTests: (StackedPatch | Refusal)[] = [];
  let patches: readonly StackedPatch[] = [];

  async function submitAll(batch: OpenBatch): Promise<void> {
    // With several projects, one more share of the budget is kept for their final suite runs.
    const spareShares = work.length > 1 ? 1 : 0;
    await shareBudget(
      gate.budget,
      work,
      async ({ project, own, files }, share) => {
        const projectGate = gateWithin(share, gate, project);
        const session = options.session && { ...options.session, budget: share };
        const fixed = await fixProject(own, batch, projectGate, { ...options, session });
        for (const [target, outcome] of fixed.outcomes) outcomes.set(target, outcome);
        for (const reason of fixed.modelFailures) modelFailures.add(reason);
        if (files.length === 0) return;
        submittedTests.push(await batch.submit({ kind: 'tests', gate: projectGate, files }));
      },
      spareShares,
    );
    patches = batch.stack.patches;
  }

  const result = await verify({ kind: 'batch', gate, submitAll });
  const skipped = [...modelFailures].map(
    (reason): Skipped => ({ stage: 'fix', reason, incomplete: true }),
  );
  for (const submitted of submittedTests) {
    const verdict = result.verdictOn(submitted);
    if (verdict.kind === 'verified') continue;
    const reason = `The generated tests were not committed. ${verdict.reason}`;
    skipped.push({ stage: 'fix', reason, incomplete: false });
  }
  return { ...result, outcomes, patches, skipped };
}

/** The project whose test or check shows the finding or, with neither, whose file has it. */
function projectOf(
  { id, path, rule, evidence }: Finding,
  projects: readonly TestedProject[],
): TestedProject | undefined {
  if (isCheckFinding({ rule })) return projects.find((it) => it.ownChecks?.byFindingId.has(id));
  const isInSuite = evidence.kind === 'proven' && evidence.testPath === undefined;
  return projectOwning(isInSuite ? fileOf(evidence.test) : path, path, projects);
}

/** One folder may hold projects in several languages, so `source` chooses among them. */
function projectOwning(
  path: string,
  source: string,
  projects: readonly TestedProject[],
): TestedProject | undefined {
  const owners = projects.filter((project) => project.owns(path));
  return owners.find(({ runner }) => runner.canCheck(source)) ?? owners[0];
}

async function revertCauses(
  findings: readonly Finding[],
  flaky: readonly string[],
  { projects, gate, reverts: causes }: FixOptions,
): Promise<ReportedFix[]> {
  const findingsOf = (project: TestedProject): Finding[] =>
    findings.filter((each) => causes.has(each.id) && projectOf(each, projects) === project);
  const reverts = await shareBudget(
    gate.budget,
    projects.filter((project) => findingsOf(project).length > 0),
    (project, share) =>
      suggestReverts(findingsOf(project), causes, { ...gateWithin(share, gate, project), flaky }),
  );
  return reverts.flat();
}

/** Suggests the fix that came with the finding, where the gate tested none. */
async function suggestUntested(
  target: FixTarget,
  reason: string,
  { proposals, gate, stored }: FixOptions,
): Promise<ReportedFix | undefined> {
  const { findingId, diff = '' } = stored?.get(target.finding.id) ?? {};
  if (findingId) return { fix: { findingId, status: 'suggested', reason, diff } };

  const proposal = proposals.get(target.finding.id);
  const suggested = proposal && (await suggestProposal(proposal, target, reason, gate.rescan));
  return suggested && reportRefused(target, suggested);
}
