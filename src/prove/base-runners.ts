import type { BudgetPriority } from '../agent/budget.js';
import { memoize } from '../core/memoize.js';
import type { TestRun, TestRunner } from '../core/ports/tests.js';
import type { TestedProject } from './tested-project.js';

interface BaseRequest {
  /** Test ids or files. By default, the whole suite. */
  readonly select?: readonly string[];
  /** Picks changed files that keep the head's content. Applies only in the head's install. */
  readonly keepsHeadVersion?: (path: string) => boolean;
  readonly priority?: BudgetPriority;
}

/** Runs tests without the change. */
export interface BaseRunner {
  run(request: BaseRequest): Promise<TestRun>;
  /** Runs the whole suite on the first call, and reuses that run afterwards. */
  suite(): Promise<TestRun>;
}

/** Installs the base separately from the head. Returns undefined if the install fails. */
export type InstallBase = () => Promise<TestRunner | undefined>;

export interface BaseRunners {
  /** Writes the base's files over the head's install, so it needs no second install. */
  readonly inHeadInstall: BaseRunner;
  /** Set if the change alters what is installed. The first call installs the base. */
  readonly inOwnInstall?: () => Promise<BaseRunner | undefined>;
}

export function openBaseRunners(project: TestedProject, installBase?: InstallBase): BaseRunners {
  const inHeadInstall = createBaseRunner(project);
  if (!installBase) return { inHeadInstall };

  const inOwnInstall = memoize(async () => {
    const runner = await installBase();
    return runner && createBaseRunner(project, runner);
  });
  return { inHeadInstall, inOwnInstall };
}

/** If given, `runner` is the base's own install, which already has the base's files. */
function createBaseRunner(project: TestedProject, runner?: TestRunner): BaseRunner {
  async function run({ select, keepsHeadVersion, priority }: BaseRequest): Promise<TestRun> {
    const writes = runner ? [] : await project.baseOverlay();
    const overlay = writes.filter(({ path }) => !keepsHeadVersion?.(path));
    return project.run({ runner, overlay, select, useFullTimeout: true }, priority);
  }
  return { run, suite: memoize(() => run({})) };
}
