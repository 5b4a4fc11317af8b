import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { InstallRequest } from '../install-request.js';
import type { Workspace } from '../workspace.js';

/** What a toolchain keeps in the dependency cache. */
export interface CachedInstall {
  /** Starts its entries' names. Only lower-case letters and hyphens. */
  readonly name: string;
  /** What decides an entry besides the files, such as the toolchain's version and the index. */
  readonly key: readonly unknown[];
  /** Without a lock file, new releases change the result, so the entry expires. */
  readonly isLocked: boolean;
  /**
   * The entry only spares the installer its downloads, and cannot change what it installs. So the
   * base's entry also serves a change that edits the dependency files.
   */
  readonly holdsOnlyDownloads: boolean;
  /** Stands in for the request's project, if several projects share the install. */
  readonly project?: Project;
  /** The paths of the dependency files. */
  selectFiles(snapshot: Snapshot): Promise<readonly string[]>;
  /** Whether the edit to one of those files leaves the install as it was. */
  keepsInstall?(path: string, base: Snapshot, head: Snapshot): Promise<boolean>;
  /**
   * Installs the third-party packages in a new sandbox, where `head` has only the dependency files.
   * It may use nothing but this request and the values in `key`.
   */
  fill(request: InstallRequest): Promise<FilledFolders>;
}

export interface FilledFolders {
  readonly workspace: Workspace;
  /** Absolute paths of folders, or of single files. Those that do not exist are skipped. */
  readonly folders: readonly string[];
  /** A download or a build failed, so the entry expires and is then tried again. */
  readonly isPartial?: boolean;
}
