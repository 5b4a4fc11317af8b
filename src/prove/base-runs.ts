import type { Priority } from '../agent/budget.js';
import type { TestRun, TestRunner } from '../core/ports/tests.js';
import type { Lab } from './lab.js';

export interface BaseRequest {
  /** By default, the whole suite. */
  readonly select?: readonly string[];
  /** In the head's install: the changed files that stay as the head has them. */
  readonly keepsHead?: (path: string) => boolean;
  readonly priority?: Priority;
}

/** Runs tests without the change. */
export interface BaseRunner {
  run(request: BaseRequest): Promise<TestRun>;
  /** The first run of the whole suite, which is made only once. */
  suite(): Promise<TestRun>;
}

/** Installs the base beside the head. It gives nothing if that fails. */
export type InstallBase = () => Promise<TestRunner | undefined>;

export interface BaseRunners {
  /** The base's files in the head's install, which needs no second install. */
  readonly inHeadInstall: BaseRunner;
  /** Set if the change alters what is installed. It installs on the first call. */
  readonly inOwnInstall?: () => Promise<BaseRunner | undefined>;
}

export function openBaseRunners(lab: Lab, installBase?: InstallBase): BaseRunners {
  const inHeadInstall = baseRunner(lab);
  if (!installBase) return { inHeadInstall };

  let installed: Promise<BaseRunner | undefined> | undefined;
  const inOwnInstall = (): Promise<BaseRunner | undefined> => {
    installed ??= installBase().then((runner) => runner && baseRunner(lab, runner));
    return installed;
  };
  return { inHeadInstall, inOwnInstall };
}

/** `runner` is the base's own install, which has the base's files already. */
function baseRunner(lab: Lab, runner?: TestRunner): BaseRunner {
  async function run({ select, keepsHead, priority }: BaseRequest): Promise<TestRun> {
    const writes = runner ? [] : await lab.baseOverlay();
    const overlay = writes.filter(({ path }) => !keepsHead?.(path));
    return lab.run({ runner, overlay, select, patient: true }, priority);
  }
  let suite: Promise<TestRun> | undefined;
  return {
    run,
    suite() {
      suite ??= run({});
      return suite;
    },
  };
}
