import type { BudgetPriority } from '../agent/budget.js';
import { memoize } from '../core/memoize.js';
import type { TestRun, TestRunner } from '../core/ports/tests.js';
import type { BaseRunStore } from './reuse/base-runs.js';
import type { TestedProject } from './tested-project.js';

/** The base's install was put off because an earlier push had made one, and has now failed. */
export class LateInstallFailure extends Error {}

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
  /** Like `run`, but may give an earlier push's results, so it cannot show that they repeat. */
  runOrReuse(select: readonly string[]): Promise<TestRun>;
  /** The same for the whole suite, which runs once at most. */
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

export function openBaseRunners(
  project: TestedProject,
  installBase?: InstallBase,
  store?: BaseRunStore,
): BaseRunners {
  const inHeadInstall = createBaseRunner(project, store);
  if (!installBase) return { inHeadInstall };

  const install = memoize(installBase);
  const inOwnInstall = memoize(async () => {
    // If the stored results are all that is needed, the base is never installed.
    const canBeInstalled = (await store?.hasOwnInstall()) || (await install());
    return canBeInstalled ? createBaseRunner(project, store, install) : undefined;
  });
  return { inHeadInstall, inOwnInstall };
}

/** If given, `install` returns the base's own install, which already has the base's files. */
function createBaseRunner(
  project: TestedProject,
  store: BaseRunStore | undefined,
  install?: InstallBase,
): BaseRunner {
  async function run({ select, keepsHeadVersion, priority }: BaseRequest): Promise<TestRun> {
    const runner = await install?.();
    if (install && !runner) throw new LateInstallFailure();
    const writes = runner ? [] : await project.baseOverlay();
    const overlay = writes.filter(({ path }) => !keepsHeadVersion?.(path));
    return project.run({ runner, overlay, select, useFullTimeout: true }, priority);
  }
  const runOrReuse = (select?: readonly string[]) =>
    store?.reuse(install ? 'own' : 'head', select, () => run({ select })) ?? run({ select });
  return { run, runOrReuse, suite: memoize(() => runOrReuse()) };
}
