import {
  combinePatches,
  lastSuiteRun,
  type PatchStack,
  type StackedPatch,
} from '../patch-stack.js';
import { type Refusal, rejected, unverified } from '../refusal.js';
import { canCreateFile } from '../static/protected-files.js';
import { checkExecution, type EditToExecute } from './check-execution.js';
import { checkNecessity, type DistantHunk } from './check-necessity.js';
import { checkTestIsolation, testStack } from './compare-suites.js';
import { checkErrorsFixed, checkNoNewErrors } from './project-checks.js';
import { checkProofFails, checkProofPasses, type Proof } from './proof-tests.js';

/** A patch that has passed the checks that need no test run. */
export interface PatchCandidate extends StackedPatch {
  readonly proof?: Proof;
  /** Set if no admission has shown yet that the proof fails without the patch. */
  readonly mustShowFailure?: true;
  /** The edits of which tests must run every statement. A `refusal` counts once the suites pass. */
  readonly mustRun: readonly (EditToExecute & { readonly refusal?: Refusal })[];
  /** The hunks without each of which a test must fail. */
  readonly mustBeNeeded?: readonly DistantHunk[];
}

/** The test runs that every patch must pass, cheapest first. Returns the stack with it on top. */
export async function testCandidate(
  candidate: PatchCandidate,
  below: PatchStack,
): Promise<PatchStack | Refusal> {
  const stack =
    (await checkProof(candidate, below)) ??
    (await checkNewFiles(candidate, below)) ??
    (await checkErrorsFixed(candidate, below)) ??
    (await checkNoNewErrors(candidate, below, {
      path: candidate.proof?.file?.path,
      isOptional: !candidate.mustShowFailure,
    })) ??
    (await runAffectedSuites(candidate, below));
  if ('reason' in stack) return stack;

  const [project] = candidate.projects;
  const needless = await checkNecessity(candidate.mustBeNeeded ?? [], {
    ...candidate,
    project,
    stack,
  });
  if (needless) return needless;
  for (const edit of candidate.mustRun) {
    const refusal = edit.refusal ?? (await checkExecution({ ...edit, project, below, stack }));
    if (refusal) return refusal;
  }
  const newTest = candidate.patch.find(({ after }) => after === candidate.proof?.file)?.after;
  return (newTest && (await checkTestIsolation(project, stack, newTest.path))) ?? stack;
}

async function checkProof(
  { projects: [project], patch, proof, mustShowFailure }: PatchCandidate,
  below: PatchStack,
): Promise<Refusal | undefined> {
  const stacked = [...combinePatches(below.patches), ...patch];
  for (const { projects, uncommittedProof: earlier } of below.patches) {
    const undone = earlier && (await checkProofPasses(projects[0], stacked, earlier));
    if (undone) return undone;
  }
  if (!proof) return undefined;
  const refusal = await checkProofPasses(project, stacked, proof);
  return refusal ?? (mustShowFailure && checkProofFails(project, proof));
}

async function checkNewFiles(
  { projects: [project], patch, requiredTests }: StackedPatch,
  below: PatchStack,
): Promise<Refusal | undefined> {
  const taken = new Set(combinePatches(below.patches).map(({ after }) => after.path));
  for (const { before, after } of patch) {
    if (before) continue;
    const { path } = after;
    const isTest = requiredTests.includes(path);
    const isUnrunnable = isTest && !project.runner.canCheck(path);
    if (taken.has(path) || isUnrunnable || !(await canCreateFile(path, project))) {
      return rejected(`A new ${isTest ? 'test' : 'file'} cannot be added at ${path}.`);
    }
  }
  return undefined;
}

async function runAffectedSuites(
  candidate: StackedPatch,
  below: PatchStack,
): Promise<PatchStack | Refusal> {
  let stack: PatchStack = { ...below, patches: [...below.patches, candidate] };
  const unfinished = candidate.projects.find(({ suite }) => suite.ending === 'timed-out');
  if (unfinished) {
    const whose = unfinished === candidate.projects[0] ? '' : ` of \`${unfinished.name}\``;
    return unverified(
      `The whole suite${whose} must pass before a fix is pushed, and it does not fit in the time budget. Raise \`max-minutes\`.`,
      'out-of-time',
    );
  }
  for (const project of candidate.projects) {
    const tested = await testStack(stack, project, below);
    if ('reason' in tested) {
      // Another project's suite that stops early with or without the patch says nothing against it.
      const isOwn = project === candidate.projects[0];
      if (isOwn || lastSuiteRun(below, project).ending === 'finished') return tested;
      return unverified(
        `The suite of \`${project.name}\`, which uses this code, does not run to its end.`,
      );
    }
    stack = tested;
  }
  const [gap] = candidate.projects.flatMap(({ runner, unrun = [] }) => [
    ...(runner.gaps ?? []),
    ...unrun,
  ]);
  return gap
    ? unverified(`The whole suite must pass before a fix is pushed, and only a part ran. ${gap}`)
    : stack;
}
