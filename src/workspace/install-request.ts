import type { CheckId, ProjectCheck } from '../core/ports/checks.js';
import type { Environment } from '../core/ports/environment.js';
import type { Logger } from '../core/ports/log.js';
import type { Sandbox } from '../core/ports/sandbox.js';
import type { RunScript, TestRunner } from '../core/ports/tests.js';
import type { Snapshot } from '../core/records/change.js';
import type { Compare } from '../core/records/comparison.js';
import type { Project } from '../core/records/project.js';
import type { Recipe, RecipeSettings } from '../core/records/recipe.js';
import type { TestAccess } from './test-access.js';
import type { Toolbox } from './toolbox.js';

export interface DependencyCacheOptions {
  /** Out of reach of the sandbox and of the change's own files. */
  readonly folder: string;
  readonly maxBytes: number;
  /** No entry is made or dropped. */
  readonly isReadOnly?: boolean;
  /** Fills the folder from a remote copy, so it is awaited before the folder is read. */
  readonly restore?: () => Promise<void>;
  readonly signal?: AbortSignal;
}

/** What all the installs of one run share. */
export interface InstallContext {
  readonly toolbox: Toolbox;
  /** Kept between runs. The sandbox can neither read nor write it. */
  readonly cacheDir: string;
  /** Absent if dependencies are not kept between runs. */
  readonly dependencyCache?: DependencyCacheOptions;
  /** The commit that the change starts from, which its author does not control. */
  readonly base?: Snapshot;
  readonly env: Environment;
  readonly log: Logger;
  /** An absolute path. */
  readonly wheelhouse?: string;
  /** This and the next two are defaults, which a project's own settings override. */
  readonly testNetwork: boolean;
  readonly testEnv?: readonly string[];
  readonly recipeSettings?: RecipeSettings;
}

/** What decides which of a project's own checks are set up with it. */
export interface CheckScope {
  readonly touchedPaths: readonly string[];
  readonly skipped: readonly CheckId[];
  /** Whether the file is the project's, or that of a project which it uses. */
  isRelated(path: string): boolean;
}

/** A project to install, and where. */
export interface InstallTarget extends InstallContext {
  readonly project: Project;
  /** All of the repository's projects, including those that `project` depends on. */
  readonly projects: readonly Project[];
  readonly head: Snapshot;
  /** Projects in one sandbox share a download cache, and a Node workspace's members one install. */
  readonly sandbox: Sandbox;
  /** Without it, no check is set up. */
  readonly checkScope?: CheckScope;
}

export interface InstallOptions extends InstallTarget {
  /** The time limit for all install steps together. */
  readonly timeoutMs: number;
}

/** What a toolchain is asked to install. */
export interface InstallRequest extends Omit<InstallTarget, 'testNetwork' | 'testEnv'> {
  readonly recipe: Recipe;
  readonly access: TestAccess;
  /** The sandbox was opened for this install alone, because its tests have secrets. */
  readonly hasOwnSandbox?: boolean;
  /** On the clock of `performance.now()`. */
  readonly deadline: number;
}

/**
 * `no-project` means that there is no suite we can run, which is an error only if it has tests.
 * `reason` gives the cause and the remedy, and is untrusted because it quotes the installer.
 */
export type Installation =
  | {
      readonly kind: 'ready';
      readonly runner: TestRunner;
      readonly runScript: RunScript;
      readonly compare?: Compare;
      readonly checks?: readonly ProjectCheck[];
      /** Test files that the project's own runner collects and ours does not. */
      readonly uncollected?: readonly string[];
      /** The declared packages that could not be installed. */
      readonly missingPackages?: readonly string[];
      /** Says which changes to the dependencies were not installed. They join the runner's `gaps`. */
      readonly gaps?: readonly string[];
      /** Why each detected set-up command that failed did so. Untrusted. */
      readonly setupFailures?: readonly string[];
    }
  | {
      readonly kind: 'no-project';
      readonly reason: string;
      readonly checks?: readonly ProjectCheck[];
    }
  | { readonly kind: 'failed'; readonly reason: string };
