import { count, listSome } from '../../core/text/format.js';
import { idsWith, without } from '../../prove/test-outcomes.js';
import type { TestedProject } from '../../prove/tested-project.js';
import type { GateContext } from '../context.js';
import { emptyStack, lastSuiteRun, type PatchStack, type StackedPatch } from '../patch-stack.js';
import { refuseIfOutOfTime } from '../refusal.js';
import { testStack } from './compare-suites.js';

/**
 * Returns the part of the stack on which every affected suite passes, and why each other patch was
 * withheld. A failing suite withholds only the patches that affect its project. That changes the
 * tree, on which the other suites must then run again.
 */
export async function runFinalSuites(all: PatchStack, gate: GateContext) {
  const withheld = new Map<StackedPatch, string>();
  let stack = all;

  function withhold(project: TestedProject, reason: string): void {
    const affected = stack.patches.filter(({ projects }) =>
      projects.some(({ id }) => id === project.id),
    );
    for (const patch of withLaterEdits(affected, stack.patches)) withheld.set(patch, reason);
    stack = { ...stack, patches: stack.patches.filter((patch) => !withheld.has(patch)) };
  }

  // Each round either removes a patch, or brings one more suite up to date.
  for (;;) {
    const projects = stack.patches.flatMap((patch) => patch.projects);
    const [failing] = projects.flatMap((project) => {
      const reason = explainFailingSuite(stack, project, gate);
      return reason ? { project, reason } : [];
    });
    if (failing) {
      withhold(failing.project, failing.reason);
      continue;
    }
    const stale = projects.find((project) => !isSuiteUpToDate(stack, project));
    if (!stale) return { stack, withheld };

    const project = stale.withBudget(gate.budget);
    const tested = await refuseIfOutOfTime(testStack(stack, project, emptyStack(stack)));
    if ('reason' in tested) withhold(stale, `With the other projects' fixes: ${tested.reason}`);
    else stack = tested;
  }
}

function explainFailingSuite(stack: PatchStack, project: TestedProject, gate: GateContext) {
  const suite = lastSuiteRun(stack, project);
  const failing = without(idsWith(suite, 'failed'), [...stack.flaky, ...gate.allowedFailures]);
  if (failing.length > 0) {
    const verb = failing.length === 1 ? 'fails' : 'fail';
    return `It breaks no test, but ${listSome(failing)} still ${verb}.`;
  }
  const hasOwnPatch = stack.patches.some(({ projects }) => projects[0].id === project.id);
  return hasOwnPatch && idsWith(suite, 'passed').length === 0 ? 'No test passed.' : undefined;
}

/** Whether the suite last ran with all of the stack's patches, and no others. */
function isSuiteUpToDate({ suites, patches }: PatchStack, project: TestedProject): boolean {
  const tested = suites.get(project.id)?.patches ?? [];
  return tested.length === patches.length && tested.every((patch, at) => patch === patches[at]);
}

/** A later patch of the same file contains the earlier one, so it must be removed with it. */
function withLaterEdits(removed: readonly StackedPatch[], all: readonly StackedPatch[]) {
  const paths = new Set<string>();
  return all.filter((stacked) => {
    const edited = stacked.patch.map(({ after }) => after.path);
    if (!removed.includes(stacked) && !edited.some((path) => paths.has(path))) return false;
    for (const path of edited) paths.add(path);
    return true;
  });
}

export function describeSuites(stack: PatchStack, { projects }: StackedPatch): string {
  const [own, ...others] = projects;
  const passed = (project: TestedProject): string =>
    count(idsWith(lastSuiteRun(stack, project), 'passed').length, 'test');
  const failing = projects.flatMap((project) => idsWith(lastSuiteRun(stack, project), 'failed'));
  return [
    `The suite passes: ${passed(own)}.`,
    ...others.map((project) => `So does that of ${project.name}: ${passed(project)}.`),
    ...(failing.length > 0 ? [`Left out, as flaky or failing before: ${listSome(failing)}.`] : []),
  ].join(' ');
}
