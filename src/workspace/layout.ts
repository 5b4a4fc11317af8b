import { constants } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, rename, symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { assetPath } from '../core/assets.js';
import type { InstallRequest } from './install-request.js';

/**
 * A workspace's folders in the sandbox. Once the project's code has run, we only rename and link
 * direct children of `workDir`, because neither follows a symlink that the project left there.
 */
export interface WorkspaceLayout {
  /** Our own files, which commands can read but not change. */
  readonly tools: string;
  /** Holds `root`, `home` and `tmp`, and is reset before every test run. */
  readonly runFolder: string;
  /** The copy of the whole repository. */
  readonly root: string;
  /** The project's folder, relative to `root`. */
  readonly folder: string;
  /** Holds what is installed outside the repository, such as a venv or a package manager. */
  readonly packagesFolder: string;
  /** The symlinks that `makeReadOnly` left, and their targets. Every reset puts them back. */
  readonly links: Readonly<Record<string, string>>;
  /** Copies a file to a path below `tools`, and makes it executable. */
  copyTool(source: string, target: string): Promise<void>;
  /** Copies a file that lies beside one of our modules to `tools`, and returns its new path. */
  copyAsset(moduleUrl: string, name: string): Promise<string>;
  /** Where a child of `workDir` is after `makeReadOnly`. */
  readOnlyPath(folder: string): string;
  /** Moves a child of `workDir` below `tools`. All but `runFolder` leave a symlink behind. */
  makeReadOnly(folder: string): Promise<void>;
}

export async function createLayout(request: InstallRequest): Promise<WorkspaceLayout> {
  const { sandbox, head, project } = request;
  // The name is short because tests make Unix sockets in `tmp`, and a socket's path is limited.
  const runFolder = await mkdtemp(join(sandbox.workDir, 'p'));
  const root = join(runFolder, 'repo');
  const tools = join(sandbox.toolsDir, basename(runFolder));
  const links: Record<string, string> = {};
  const readOnlyPath = (folder: string) => join(tools, 'read-only', basename(folder));

  const folders = [root, join(runFolder, 'home'), join(runFolder, 'tmp'), join(tools, 'read-only')];
  await Promise.all(folders.map((each) => mkdir(each, { recursive: true })));
  await head.checkOut(root);
  await sandbox.handOver(runFolder);

  return {
    tools,
    runFolder,
    root,
    folder: project.folder,
    packagesFolder: `${runFolder}-env`,
    links,
    copyTool,
    async copyAsset(moduleUrl, name) {
      await copyTool(assetPath(moduleUrl, name), join(tools, name));
      return join(tools, name);
    },
    readOnlyPath,
    async makeReadOnly(folder) {
      await rename(folder, readOnlyPath(folder));
      if (folder === runFolder) return;
      await symlink(readOnlyPath(folder), folder);
      links[folder] = readOnlyPath(folder);
    },
  };
}

async function copyTool(source: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  await copyFile(source, target, constants.COPYFILE_FICLONE);
  await chmod(target, 0o755);
}
