// Runs a project's own checks, such as its type checker, on the tree that would be pushed.
import type { CheckProblem, CheckRun, ProjectCheck } from '../../core/ports/checks.js';
import { type Patch, patchWrites } from '../../core/records/patch.js';
import { inlineCode } from '../../core/text/format.js';
import { type CheckedErrors, hasPassedInSuite } from '../../prove/checks/checked-project.js';
import { compareProblems } from '../../prove/checks/compare-problems.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { combinePatches, type PatchStack, type StackedPatch } from '../patch-stack.js';
import { type Refusal, rejected, unverified } from '../refusal.js';

/** The test that proves a patch. A fix can do without it, but a feature's is settled before its code. */
interface NewTest {
  readonly path?: string;
  readonly isOptional: boolean;
}

const MAX_QUOTED_ERRORS = 10;

function runWith(project: TestedProject, check: ProjectCheck, patch: Patch): Promise<CheckRun> {
  return project.runCheck(check, patchWrites(patch));
}

/** The errors of a finding that the check still reports with the patch. */
export async function remainingErrors(
  project: TestedProject,
  { check, problems }: CheckedErrors,
  patch: Patch,
): Promise<readonly CheckProblem[]> {
  const [head, patched] = [await runWith(project, check, []), await runWith(project, check, patch)];
  // A check that stops early hides its other errors.
  if (patched.ending !== 'finished') return problems;
  // The finding's own errors go last, so that an equal old one is the one that counts as kept.
  const others = compareProblems(problems, head.problems).added;
  const { removed } = compareProblems([...others, ...problems], patched.problems);
  return problems.filter((problem) => !removed.includes(problem));
}

/** Refuses a patch that leaves any of the errors that its finding reports. */
export async function checkErrorsFixed(
  candidate: StackedPatch,
  below: PatchStack,
): Promise<Refusal | undefined> {
  const { projects, fixedErrors } = candidate;
  if (!fixedErrors) return undefined;
  const patch = combinePatches([...below.patches, candidate]);
  const remaining = await remainingErrors(projects[0], fixedErrors, patch);
  if (!remaining[0]) return undefined;
  const reason = `${fixedErrors.check.name} still reports ${inlineCode(remaining[0].message)}.`;
  return rejected(reason, outputOf(remaining));
}

/** Refuses a patch that adds an error to any check. */
export async function checkNoNewErrors(
  candidate: StackedPatch,
  below: PatchStack,
  newTest?: NewTest,
): Promise<Refusal | undefined> {
  const paths = candidate.patch.map(({ after }) => after.path);
  for (const project of candidate.projects) {
    for (const check of project.ownChecks?.checks ?? []) {
      // The suite must pass again, and then shows that such a check still does.
      if (hasPassedInSuite(check, project.suite) || !(await check.isAffectedBy(paths))) continue;
      const after = await runWith(project, check, combinePatches([...below.patches, candidate]));
      if (after.ending === 'finished' && after.problems.length === 0) continue;
      const before = await runWith(project, check, combinePatches(below.patches));
      const refusal = judgeRuns(check, before, after, newTest);
      if (refusal) return refusal;
    }
  }
  return undefined;
}

function judgeRuns(check: ProjectCheck, before: CheckRun, after: CheckRun, newTest?: NewTest) {
  // The report already says that such a check cannot run, whatever the patch.
  if (before.ending !== 'finished') return undefined;
  const testFile = newTest?.path;
  const added = compareProblems(before.problems, after.problems).added.filter(
    ({ path }) => path !== testFile || newTest?.isOptional,
  );
  const first = added.find(({ path }) => path !== testFile) ?? added[0];
  if (first) {
    const reason = `It adds an error to ${check.name}, in ${first.path}: ${inlineCode(first.message)}.`;
    const cause = first.path === testFile ? 'new-test-file' : undefined;
    return { ...rejected(reason, outputOf(added)), cause } satisfies Refusal;
  }
  if (after.ending === 'finished') return undefined;
  return unverified(`With it, ${inlineCode(check.command)} does not finish. ${after.note}`);
}

function outputOf(problems: readonly CheckProblem[]): string {
  return [...new Set(problems.slice(0, MAX_QUOTED_ERRORS).map(({ output }) => output))].join('\n');
}

export function describeFixedErrors({ check }: CheckedErrors): string {
  return `${inlineCode(check.command)} no longer reports it, and reports nothing new.`;
}
