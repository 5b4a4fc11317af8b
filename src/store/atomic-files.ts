import { randomUUID } from 'node:crypto';
import {
  chmod,
  lchown,
  lstat,
  mkdir,
  readdir,
  readFile,
  readlink,
  realpath,
  rename,
  rm,
  symlink,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** A file on disk. A link's bytes are its target. */
export interface DiskFile {
  readonly kind: 'file' | 'link';
  readonly bytes: Uint8Array;
  /** The permission bits. Without them, a file gets the user's default. */
  readonly mode?: number;
}

/** Writes to an absolute path or, if `file` is undefined, deletes it. */
export interface DiskWrite {
  readonly target: string;
  readonly file: DiskFile | undefined;
}

const PERMISSION_BITS = 0o7777;
const TEMP_SUFFIX = /\.codecraft-[\da-f-]{36}$/;

/** Returns undefined if the path is neither a file nor a link. */
export async function readDiskFile(path: string): Promise<Required<DiskFile> | undefined> {
  const stats = await lstat(path).catch(ignoreMissing);
  const mode = (stats?.mode ?? 0) & PERMISSION_BITS;
  if (stats?.isSymbolicLink()) return { kind: 'link', bytes: await readlink(path, 'buffer'), mode };
  return stats?.isFile() ? { kind: 'file', bytes: await readFile(path), mode } : undefined;
}

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined;
  throw error;
}

/** A link in the path could redirect a write to outside the work tree. */
export async function passesThroughLink(folder: string): Promise<boolean> {
  const resolved = await realpath(folder).catch(() => undefined);
  return resolved === undefined ? passesThroughLink(dirname(folder)) : resolved !== folder;
}

/** Writes to temporary files first, so that neither a full disk nor a kill leaves half a file. */
export async function replaceFiles(writes: readonly DiskWrite[]): Promise<void> {
  const suffix = `.codecraft-${randomUUID()}`;
  try {
    for (const { target, file } of writes) if (file) await writeTempFile(target, suffix, file);
    for (const { target, file } of writes) {
      await (file ? rename(target + suffix, target) : rm(target, { force: true }));
    }
  } finally {
    await Promise.allSettled(writes.map(({ target }) => rm(target + suffix, { force: true })));
  }
}

async function writeTempFile(target: string, suffix: string, file: DiskFile): Promise<void> {
  const { kind, bytes, mode } = file;
  const temporary = target + suffix;
  await mkdir(dirname(target), { recursive: true });
  if (kind === 'link') await symlink(Buffer.from(bytes), temporary);
  else await writeFile(temporary, bytes, { flag: 'wx', mode, flush: true });

  // Keep the owner when running as root in a container. For other users `lchown` just fails.
  const replaced = await lstat(target).catch(ignoreMissing);
  if (replaced) await lchown(temporary, replaced.uid, replaced.gid).catch(() => {});
  if (kind === 'file' && mode !== undefined) await chmod(temporary, mode);
}

/** Removes the temporary files that a killed write left beside these absolute paths. */
export async function removeTempFiles(targets: readonly string[]): Promise<void> {
  const wanted = new Set(targets);
  for (const folder of new Set(targets.map((target) => dirname(target)))) {
    const paths = (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
    const leftovers = paths.filter((path) => TEMP_SUFFIX.test(basename(path)));
    for (const path of leftovers) if (wanted.has(path.replace(TEMP_SUFFIX, ''))) await rm(path);
  }
}
