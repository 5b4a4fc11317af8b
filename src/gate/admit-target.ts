import { classifyFile } from '../core/paths/file-kinds.js';
import { isCheckFinding } from '../core/ports/checks.js';
import type { TestRun } from '../core/ports/tests.js';
import type { ChangedFile } from '../core/records/change.js';
import { type Finding, isAtLeast, isSecret } from '../core/records/finding.js';
import type { LineRange } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import type { CheckedErrors } from '../prove/checks/checked-project.js';
import { outcomeOf } from '../prove/test-outcomes.js';
import type { TestedProject } from '../prove/tested-project.js';
import { definitionAt, outline } from '../syntax/outline.js';
import type { ProjectGate } from './context.js';
import { type FixTarget, findingLinesIn } from './fix-target.js';
import {
  combinePatches,
  lastSuiteRun,
  type PatchStack,
  patchedVersion,
  type StackedPatch,
} from './patch-stack.js';
import { type Refusal, refuseIfOutOfTime, rejected, unverified } from './refusal.js';
import { definesTests, isProtected } from './static/protected-files.js';
import { matchesAt, matchesOfTargetRule } from './static/rescan.js';
import { remainingErrors } from './test-runs/project-checks.js';
import { type Proof, passesIn, proofOf, runProof, showsBugIn } from './test-runs/proof-tests.js';

const NOT_A_BUG = 'Only fixes for bugs are verified.';
const UNRELIABLE_TEST =
  'Its test does not fail consistently by an assertion, a hang or an error in the project.';

/** This key is not exported, so only `admitTarget` can make a target that `verify` accepts. */
const ADMITTED = Symbol('admitted');
const admitted = { kind: 'admitted', [ADMITTED]: true } as const;

/** A target that still fails with the stack's patches, and so can be given a patch of its own. */
export interface AdmittedTarget extends FixTarget {
  readonly kind: 'admitted';
  readonly [ADMITTED]: true;
  /** The target's file, with the stack's patches applied. */
  readonly current: SourceFile;
  /** Absent when only a scanner's rule or one of the project's own checks shows the bug. */
  readonly proof?: Proof;
  /** Set when one of the project's own checks shows it. */
  readonly errors?: CheckedErrors;
  /** With a proof or errors: the lines of the head that the change wrote, which the fix may edit too. */
  readonly authorLines?: readonly LineRange[];
  /** The lines of `current` that no test runs. */
  readonly uncoveredLines: readonly number[];
  /** Set if the bug stops its test on this line, so that the lines after it could not run. */
  readonly crashLine?: number;
  /** The other projects that use the target's file. */
  readonly dependents: readonly TestedProject[];
}

interface AdmissionContext extends ProjectGate, Pick<AdmittedTarget, 'dependents'> {
  readonly stack: PatchStack;
}

export type Admission =
  AdmittedTarget | Refusal | { readonly kind: 'fixed'; readonly by: StackedPatch };

/** Why no fix for this finding is ever pushed, whatever the tests say. */
export function reasonNeverToPush(finding: Finding): string | undefined {
  const { evidence, severity, path } = finding;
  if (evidence.kind === 'reviewed') return 'No test or scanner backs the finding.';
  if (isSecret(finding)) return 'A leaked secret must be revoked, which no patch can do.';
  const isByRule = evidence.kind === 'scanned' || isCheckFinding(finding);
  if (isByRule && !isAtLeast(severity, 'medium')) return NOT_A_BUG;
  if (isProtected(path)) return 'Tests, workflows and settings are never edited by a pushed fix.';
  return undefined;
}

/** Checks, before any patch is written, that the target can be verified and still fails. */
export async function admitTarget(target: FixTarget, stack: PatchStack, gate: ProjectGate) {
  const reason = reasonNeverToPush(target.finding) ?? (await reasonNotToAdmit(target, gate));
  if (reason) return unverified(reason);
  const affected = gate.projectsAffectedBy?.(target.file.path) ?? [];
  if ('reason' in affected) return affected;

  const context = { ...gate, stack, dependents: affected.filter((each) => each !== gate.project) };
  if (isCheckFinding(target.finding)) return refuseIfOutOfTime(admitChecked(target, context));
  const proof = proofOf(target.finding);
  if (!proof) return admitScanned(target, context);
  return refuseIfOutOfTime(admitProven(target, proof, context));
}

/** Admits another file that the target's fix edits. Only a test or a check can show that such a fix works. */
export async function admitOtherFile(
  { finding, proof, errors }: AdmittedTarget,
  file: ChangedFile,
  stack: PatchStack,
  gate: ProjectGate,
): Promise<AdmittedTarget | Refusal> {
  const { project } = gate;
  const { path, head } = file;
  if (!proof && !errors)
    return rejected(
      `It edits ${path}, and only a finding with a test may be fixed in other files.`,
    );
  const isTest = isProtected(path) || (await definesTests(head, project));
  if (isTest || (file.kind ?? classifyFile(file))) {
    return rejected(`It edits ${path}. A fix never edits tests, settings or generated files.`);
  }
  const reason = await reasonNotToAdmit({ finding, file }, gate);
  if (reason) return unverified(`${path}: ${reason}`);
  const affected = gate.projectsAffectedBy?.(path) ?? [];
  if ('reason' in affected) return affected;

  return {
    ...admitted,
    finding,
    file,
    proof,
    errors,
    relatedLines: errorLinesIn(path, errors),
    current: patchedVersion(stack.patches, head),
    authorLines: authorLinesOf(file, project),
    uncoveredLines: lastSuiteRun(stack, project).coverage.get(path)?.missed ?? [],
    dependents: affected.filter((each) => each !== project),
  };
}

/** Where whole files are reviewed, no line is the author's more than another. */
function authorLinesOf({ hunks }: ChangedFile, { change }: TestedProject): LineRange[] {
  return change.base ? hunks.map(({ head }) => head) : [];
}

async function reasonNotToAdmit({ finding, file }: FixTarget, { project, rescan }: ProjectGate) {
  if (!project.runner.canCheck(file.path)) return 'The tests cannot check this kind of file.';
  if (await definesTests(file.head, project)) return 'Tests are never edited by a pushed fix.';
  const isStub =
    finding.path === file.path && definitionAt(await outline(file.head), finding.line)?.isStub;
  if (isStub && proofOf(finding)) return 'Its author has yet to write this function.';
  return (await rescan(file.head)).failure;
}

async function admitScanned(target: FixTarget, context: AdmissionContext): Promise<Admission> {
  const { project, rescan, stack, dependents } = context;
  const { head } = target.file;
  const matchesWith = (patches: readonly StackedPatch[]) =>
    matchesOfTargetRule(rescan, patchedVersion(patches, head), target);

  // A reviewer may have raised the finding's severity, but only the rule's own severity counts.
  const isBug = (await matchesWith([])).some(({ finding }) =>
    isAtLeast(finding.severity, 'medium'),
  );
  if (!isBug) return unverified(NOT_A_BUG);
  if ((await matchesWith(stack.patches)).length === 0) {
    return findFixingPatch(stack, async (patches) => (await matchesWith(patches)).length === 0);
  }
  const current = patchedVersion(stack.patches, head);
  const uncoveredLines = lastSuiteRun(stack, project).coverage.get(head.path)?.missed ?? [];
  return { ...target, ...admitted, current, uncoveredLines, dependents };
}

async function admitChecked(target: FixTarget, context: AdmissionContext): Promise<Admission> {
  const { project, stack, dependents } = context;
  const { head } = target.file;
  const errors = project.ownChecks?.byFindingId.get(target.finding.id);
  if (!errors) return unverified('Its check did not report it in this run.');
  const isFixedWith = async (patches: readonly StackedPatch[]) =>
    (await remainingErrors(project, errors, combinePatches(patches))).length === 0;
  if (stack.patches.length > 0 && (await isFixedWith(stack.patches))) {
    return findFixingPatch(stack, isFixedWith);
  }
  return {
    ...target,
    ...admitted,
    errors,
    relatedLines: errorLinesIn(head.path, errors),
    current: patchedVersion(stack.patches, head),
    authorLines: authorLinesOf(target.file, project),
    uncoveredLines: lastSuiteRun(stack, project).coverage.get(head.path)?.missed ?? [],
    dependents,
  };
}

function errorLinesIn(path: string, errors: CheckedErrors | undefined): LineRange[] {
  return (errors?.problems ?? []).flatMap(({ line, ...problem }) =>
    line && problem.path === path ? { line, endLine: line } : [],
  );
}

async function admitProven(
  target: FixTarget,
  proof: Proof,
  context: AdmissionContext,
): Promise<Admission> {
  const { project, stack, dependents } = context;
  const { head } = target.file;
  const suite = lastSuiteRun(stack, project);
  const patch = combinePatches(stack.patches);
  const runs = await runProof(project, patch, proof, { coverage: [head.path] });

  if (runs.every((run) => showsBugIn(run, proof))) {
    const current = patchedVersion(stack.patches, head);
    const crashLine = runs.some(hasCrash) ? findingLinesIn(current, target).line : undefined;
    const reached = new Set(
      runs.flatMap(({ coverage }) => coverage.get(head.path)?.executed ?? []),
    );
    const missed = suite.coverage.get(head.path)?.missed ?? [];
    const uncoveredLines = missed.filter(
      (line) => !reached.has(line) && line <= (crashLine ?? line),
    );
    const authorLines = authorLinesOf(target.file, project);
    return {
      ...target,
      ...admitted,
      current,
      proof,
      authorLines,
      uncoveredLines,
      crashLine,
      dependents,
    };
  }
  if (!runs.every((run) => passesIn(run, proof))) return admitByRule(target, context);

  if (!proof.needsSuite && proof.tests.some((id) => outcomeOf(suite, id) === 'failed')) {
    return admitProven(target, { ...proof, needsSuite: true }, context);
  }
  return findFixingPatch(stack, async (patches) => {
    const once = await runProof(project, combinePatches(patches), proof, { times: 1 });
    return once.every((run) => passesIn(run, proof));
  });
}

function hasCrash({ results }: TestRun): boolean {
  return results.some(({ failure }) => failure && failure.kind !== 'assertion');
}

/**
 * A test that cannot load reproduces nothing, but a rule may match on the same line, as it does for
 * a missing import. The suite must still pass before that fix is verified.
 */
async function admitByRule(target: FixTarget, context: AdmissionContext): Promise<Admission> {
  const { finding, file } = target;
  const scanned = (await matchesAt(context.rescan, file.head, target))
    .map((match) => match.finding)
    .find(
      ({ severity, category }) => isAtLeast(severity, 'medium') && category === finding.category,
    );
  if (!scanned || isSecret(scanned) || proofOf(finding)?.file) return unverified(UNRELIABLE_TEST);
  return admitScanned({ ...target, finding: { ...finding, ...scanned } }, context);
}

/** The first patch of the stack that fixes the target. A target that never failed is refused. */
async function findFixingPatch(
  { patches }: PatchStack,
  isFixedWith: (patches: readonly StackedPatch[]) => Promise<boolean>,
): Promise<Admission> {
  if (patches.length === 0 || (await isFixedWith([]))) return unverified(UNRELIABLE_TEST);
  for (const [index, patch] of patches.entries()) {
    if (await isFixedWith(patches.slice(0, index + 1))) return { kind: 'fixed', by: patch };
  }
  return unverified(UNRELIABLE_TEST);
}
