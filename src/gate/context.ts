import type { Budget } from '../agent/budget.js';
import { memoizeWeakly } from '../core/memoize.js';
import type { TestedProject } from '../prove/tested-project.js';
import type { Refusal } from './refusal.js';
import type { Rescan } from './static/rescan.js';

/** What the gate needs to verify a patch, in any project. */
export interface GateContext {
  /** The budget for the final suite runs. The runs before them use their project's own. */
  readonly budget: Budget;
  readonly rescan: Rescan;
  readonly flaky: readonly string[];
  /** Tests that fail on the base too, and that `allow-failing-tests` lets keep failing. */
  readonly allowedFailures: readonly string[];
  /** Hides secrets in commit messages, and finds them in the test that proves a patch. */
  readonly redact: (text: string) => string;
  /** The projects whose suites a patch of this file must pass, or why they cannot all be run. */
  projectsAffectedBy?(path: string): readonly TestedProject[] | Refusal;
}

/** The gate's context, with the project whose tests check the patch. */
export interface ProjectGate extends GateContext {
  readonly project: TestedProject;
}

/** The gate for one project's patches, with the runs of all projects limited to `share`. */
export function gateWithin(share: Budget, gate: GateContext, project: TestedProject): ProjectGate {
  // Each project is copied only once, so that the copies can be compared with `===`.
  const limited = memoizeWeakly((original: TestedProject) => original.withBudget(share));
  return {
    ...gate,
    budget: share,
    project: limited(project),
    projectsAffectedBy(path) {
      const affected = gate.projectsAffectedBy?.(path) ?? [];
      return 'reason' in affected ? affected : affected.map(limited);
    },
  };
}
