// Runs in one install take turns, so the base needs a second one to run while the head does.

import { availableParallelism } from 'node:os';
import { explain } from '../../core/errors.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { SecondInstall, TestRunner } from '../../core/ports/tests.js';
import { installProject } from '../../toolchains/install.js';
import type { Job } from '../job.js';
import type { ProjectStart } from './setup/start-project.js';

/** A search has two rounds, so an install that is too late for the first still serves the second. */
const RUNS_SERVED = 2;

/** Lets `work` run tests in another sandbox, which is set up only if that is likely to save time. */
export async function withSecondInstall<Result>(
  { budget, config, stopwatch }: Job,
  { options: target, access }: Pick<ProjectStart, 'options' | 'access'>,
  work: (second: SecondInstall) => Promise<Result>,
): Promise<Result> {
  const { log } = target;
  let sandbox: Promise<Sandbox> | undefined;
  let installing: Promise<TestRunner | undefined> | undefined;

  /** The first install can do all of the work, so no failure here matters. */
  function giveUp(error: unknown): undefined {
    log.debug(`The second install is not used. ${explain(error)}`);
  }

  async function install(): Promise<TestRunner | undefined> {
    sandbox = target.sandbox.openAnother();
    const installation = await installProject({
      ...target,
      sandbox: await sandbox,
      // The first install has said all that this one could.
      log: { ...log, info: log.debug, warn: log.debug },
      checkScope: undefined,
      // This install may be stopped at any time, which must not count against an entry.
      dependencyCache: target.dependencyCache && { ...target.dependencyCache, isReadOnly: true },
      timeoutMs: budget.remainingMs(),
    });
    const isComplete = installation.kind === 'ready' && !installation.setupFailures?.length;
    return isComplete ? installation.runner : undefined;
  }

  // Two runs cannot share a fixed port. `work` records its tests first, which shows if they use one.
  const fixedBefore = target.sandbox.countFixedAddressCommands();
  // A test could pass its secrets over loopback to an installer, which has the network.
  const hasSecrets = access.withoutSecrets !== undefined;
  const isPossible = () =>
    !hasSecrets &&
    availableParallelism() > 1 &&
    target.sandbox.countFixedAddressCommands() === fixedBefore;
  const second: SecondInstall = {
    prepare(expectedMs) {
      const isWorthwhile = RUNS_SERVED * expectedMs > (stopwatch.timings().install ?? 0);
      if (isWorthwhile && isPossible()) installing ??= install().catch(giveUp);
    },
    async runDuring(other, request) {
      // The other run's error is for its own caller to handle.
      const runner = await Promise.race([installing, other.then(noRunner, noRunner)]);
      if (!runner || !isPossible()) return undefined;
      log.debug('A second install runs the base, while the first runs the head.');
      const perTestTimeoutMs = config['max-test-seconds'] * 1000;
      const timeoutMs = Math.max(1, Math.round(Math.min(request.timeoutMs, budget.remainingMs())));
      return runner.run({ ...request, perTestTimeoutMs, timeoutMs }).catch(giveUp);
    },
  };

  try {
    return await work(second);
  } finally {
    // This also ends an install that is still running.
    await Promise.allSettled([sandbox?.then((it) => it.dispose()), installing]);
  }
}

function noRunner(): undefined {}
