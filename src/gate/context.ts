import type { TestedProject } from '../prove/tested-project.js';
import type { Refusal } from './refusal.js';
import type { Rescan } from './static/rescan.js';

/** What the gate needs to verify a patch, in any project. */
export interface GateContext {
  readonly rescan: Rescan;
  readonly flaky: readonly string[];
  /** Tests that fail on the base too, and that `allow-failing-tests` lets keep failing. */
  readonly allowedFailures: readonly string[];
  readonly redact: (text: string) => string;
  /** The projects whose suites a patch of this file must pass, or why they cannot all be run. */
  projectsAffectedBy?(path: string): readonly TestedProject[] | Refusal;
}

/** The gate's context, with the project whose tests check the patch. */
export interface ProjectGate extends GateContext {
  readonly project: TestedProject;
}
