import { constants } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, rename, symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Sandbox } from '../core/ports/sandbox.js';
import type { Snapshot } from '../core/records/change.js';

/**
 * Where one project lies in the sandbox. Once its code has run, we only ever rename and link
 * direct children of `workDir`: neither follows a link, whatever the project has left there.
 */
export interface WorkspaceLayout {
  /** What commands can read but not change. */
  readonly tools: string;
  /** Holds `root`, `home` and `tmp`, and is rebuilt for every test run. */
  readonly runFolder: string;
  /** The copy of the whole repository. */
  readonly root: string;
  /** The project's folder, relative to `root`, and the same as an absolute path. */
  readonly folder: string;
  readonly project: string;
  /** Holds the venv. */
  readonly packagesFolder: string;
  /** The venv's interpreter. */
  readonly python: string;
  /** Copies one of our files to where commands can read and run it. */
  copyTool(source: string, target: string): Promise<void>;
  /** Where a child of `workDir` lies once it is sealed. */
  readOnlyPath(folder: string): string;
  /** Moves a child of `workDir` out of reach of writes. All but `area` leave a link behind. */
  makeReadOnly(folder: string): Promise<void>;
  /** The links that a test run needs, and their targets. */
  links(): Record<string, string>;
}

export async function createLayout(
  sandbox: Sandbox,
  head: Snapshot,
  folder: string,
): Promise<WorkspaceLayout> {
  // The name is short because tests make Unix sockets, whose paths are limited, in `tmp`.
  const area = await mkdtemp(join(sandbox.workDir, 'p'));
  const root = join(area, 'repo');
  const tools = join(sandbox.toolsDir, basename(area));
  const environment = `${area}-env`;
  const links: Record<string, string> = {};

  const folders = [root, join(area, 'home'), join(area, 'tmp'), join(tools, 'sealed')];
  await Promise.all(folders.map((each) => mkdir(each, { recursive: true })));
  await head.checkOut(root);
  await sandbox.handOver(area);

  function sealedPath(folder: string): string {
    return join(tools, 'sealed', basename(folder));
  }

  return {
    tools,
    runFolder: area,
    root,
    folder,
    project: join(root, folder),
    packagesFolder: environment,
    python: join(environment, 'venv', 'bin', 'python'),
    async copyTool(source, target) {
      await mkdir(dirname(target), { recursive: true });
      await copyFile(source, target, constants.COPYFILE_FICLONE);
      await chmod(target, 0o755);
    },
    readOnlyPath: sealedPath,
    async makeReadOnly(folder) {
      await rename(folder, sealedPath(folder));
      if (folder === area) return;
      await symlink(sealedPath(folder), folder);
      links[folder] = sealedPath(folder);
    },
    links: () => links,
  };
}
