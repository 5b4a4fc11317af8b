import type { TestRun } from '../core/ports/tests.js';
import type { Patch } from '../core/records/patch.js';
import type { SourceFile } from '../core/text/source.js';
import type { CheckedErrors } from '../prove/checks/checked-project.js';
import type { TestedProject } from '../prove/tested-project.js';
import type { CommitText } from './commit-message.js';
import type { Proof } from './test-runs/proof-tests.js';

/** A patch that fixes its target and breaks no test. It is verified only once the suites pass. */
export interface StackedPatch extends CommitText {
  readonly patch: Patch;
  /** What showed that the patch fixes its target. */
  readonly evidence: string;
  /** The patch's own project, followed by the others that use the patched code. */
  readonly projects: readonly [TestedProject, ...TestedProject[]];
  /** The tests, or test files, of its own project that must pass. */
  readonly requiredTests: readonly string[];
  /** The errors of one of the project's own checks that it must remove. */
  readonly fixedErrors?: CheckedErrors;
  /** A proof whose file is not in the patch, so that no run of the suite includes it. */
  readonly uncommittedProof?: Proof;
}

/** The patches of all projects, each on top of the one before it. They go out in one push. */
export interface PatchStack {
  readonly patches: readonly StackedPatch[];
  /** By project id: the suite's last run with patches, and the patches that it ran with. */
  readonly suites: ReadonlyMap<symbol, { run: TestRun; patches: readonly StackedPatch[] }>;
  readonly flaky: readonly string[];
}

export function emptyStack({ flaky }: Pick<PatchStack, 'flaky'>): PatchStack {
  return { patches: [], suites: new Map(), flaky };
}

export function lastSuiteRun({ suites }: PatchStack, project: TestedProject): TestRun {
  return suites.get(project.id)?.run ?? project.suite;
}

export function combinePatches(patches: readonly StackedPatch[]): Patch {
  return patches.flatMap(({ patch }) => patch);
}

/** A file of the head, with these patches applied. */
export function patchedVersion(patches: readonly StackedPatch[], head: SourceFile): SourceFile {
  return combinePatches(patches).findLast(({ after }) => after.path === head.path)?.after ?? head;
}
