import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { Logger } from '../core/ports/log.js';
import type { Sandbox } from '../core/ports/sandbox.js';
import type { TestRunner } from '../core/ports/tests.js';
import type { Snapshot } from '../core/records/change.js';
import type { Compare } from '../core/records/comparison.js';
import type { Project, ProjectKind } from '../core/records/project.js';
import { withTestSpans } from '../telemetry/test-span.js';
import { resolveTestAccess, type TestAccess } from '../workspace/test-access.js';
import type { Toolbox } from '../workspace/tools.js';
import { installOther } from './command/install.js';
import { installGo } from './go/install.js';
import { installMaven } from './maven/install.js';
import { installNode } from './node/install.js';
import { installPython } from './python/install.js';

/**
 * `no-project`: there is no suite that we can run, which is a fault only if it has tests. A
 * `reason` gives the cause and the remedy. It quotes the installer, so it is untrusted.
 */
export type Installation =
  | {
      readonly kind: 'ready';
      readonly runner: TestRunner;
      readonly compare?: Compare;
      /** Tests that the project's own runner finds, and ours does not. */
      readonly uncollected?: readonly string[];
    }
  | { readonly kind: 'no-project'; readonly reason: string }
  | { readonly kind: 'failed'; readonly reason: string };

/** What all the installs of one run draw on. */
export interface Supplies {
  readonly toolbox: Toolbox;
  readonly env: Environment;
  readonly log: Logger;
  /** An absolute path. */
  readonly wheelhouse?: string;
  /** These two hold where the project's own settings are silent. */
  readonly testNetwork: boolean;
  readonly testEnv?: readonly string[];
}

export interface InstallOptions extends Supplies {
  readonly project: Project;
  /** All of the repository's projects, among which are those that it depends on. */
  readonly projects: readonly Project[];
  readonly head: Snapshot;
  /** Projects in one sandbox share their downloads, and a Node workspace's members one install. */
  readonly sandbox: Sandbox;
  /** For all the steps together. */
  readonly timeoutMs: number;
}

/** What a toolchain is asked to install. */
export interface InstallRequest
  extends Omit<InstallOptions, 'timeoutMs' | 'testNetwork' | 'testEnv'> {
  readonly access: TestAccess;
  /** On the clock of `performance.now()`. */
  readonly deadline: number;
}

const TOOLCHAINS: Record<ProjectKind, (order: InstallRequest) => Promise<Installation>> = {
  python: installPython,
  node: installNode,
  go: installGo,
  maven: installMaven,
  other: installOther,
};

export function orderOf(options: InstallOptions): InstallRequest {
  const { settings } = options.project;
  const { testNetwork = options.testNetwork, testEnv = options.testEnv ?? [] } = settings;
  const access = resolveTestAccess({ ...options, testNetwork, testEnv });
  return { ...options, access, deadline: performance.now() + options.timeoutMs };
}

/** Installs one project in the sandbox, in a copy of the whole repository. */
export async function installProject(options: InstallOptions): Promise<Installation> {
  const { kind, settings } = options.project;
  const order = orderOf(options);
  try {
    const installation = await TOOLCHAINS[kind](order);
    if (installation.kind !== 'ready') return installation;
    return { ...installation, runner: withTestSpans(installation.runner) };
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    // Whoever wrote a command for this project expects it to run.
    const isExpected = error.code === 'toolchain-missing' && !settings.testCommand;
    const reason = `${error.message}\n${error.remedy}`;
    return { kind: isExpected ? 'no-project' : 'failed', reason };
  }
}
