import type { CheckRequest, CheckRun, ProjectCheck } from '../../core/ports/checks.js';
import type { Snapshot } from '../../core/records/change.js';
import type { RecipeCommand } from '../../core/records/recipe.js';
import type { RecipeFiles } from '../../recipe/files.js';
import type { RecipeSubject } from '../../recipe/test-runs.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import type { Workspace } from '../../workspace/workspace.js';

/** One row of a toolchain's table of checks. */
export interface CheckDefinition
  extends Pick<ProjectCheck, 'id' | 'name' | 'noun' | 'escapes' | 'isMigration'> {
  /** Matches the paths of all the files that can change its result. */
  readonly inputs: RegExp;
  /** Narrows `inputs` by what one commit's files hold. */
  isAffectedBy?(path: string, files: RecipeFiles, setup: CheckSetup): Promise<boolean>;
  /** Reads how one commit sets the check up, if it does. It runs nothing. */
  find(subject: CheckSubject): Promise<CheckSetup | undefined>;
  /** Installs the tool, if the project's install lacks it. Throws if that fails. */
  open(context: CheckContext, setup: CheckSetup): Promise<RunCheck>;
}

export interface CheckSubject extends RecipeSubject {
  readonly snapshot: Snapshot;
  /** The change's files that match `inputs`. */
  readonly touchedPaths: readonly string[];
}

export interface CheckCommand extends Pick<RecipeCommand, 'words' | 'folder' | 'source'> {
  /** The project runs it itself. Otherwise we chose its arguments. */
  readonly isOwn: boolean;
}

export interface CheckSetup {
  readonly commands: readonly CheckCommand[];
  /** The files that hold the tool's settings. */
  readonly settings: readonly string[];
  /** The project runs the tool before each commit, on other files than `commands` name. */
  readonly hasHook?: boolean;
  /** The packages that the project installs for it, in its installer's syntax. */
  readonly requirements?: readonly string[];
}

/** A project whose install has ended, and whose tests have not yet been given any secret. */
export interface CheckContext {
  readonly installed: InstalledWorkspace;
  readonly workspace: Workspace;
  /** Rebuilds what an overlay has made stale. */
  build?(copy: WorkingCopy): Promise<unknown>;
  /** The commands that its test command runs besides the tests. */
  readonly suiteSteps?: readonly { readonly folder: string; readonly line: string }[];
}

/** Runs in a copy that has the request's overlay. */
export type RunCheck = (
  copy: WorkingCopy,
  command: CheckCommand,
  request: CheckRequest,
) => Promise<CheckRun>;
