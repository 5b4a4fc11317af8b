import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import {
  chmod,
  chown,
  lstat,
  mkdir,
  readFile,
  realpath,
  rename,
  rm,
  writeFile,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { explain } from '../core/errors.js';
import type { FilePatch, VerifiedCommit } from '../core/patch.js';
import { type Report, VERIFIED_COMMITS } from '../core/report.js';
import { encodeSource, type SourceFile } from '../core/source.js';
import { withDeliveries } from './deliveries.js';
import { withFailure } from './omissions.js';

interface Write {
  readonly target: string;
  readonly bytes: Uint8Array;
  /** The file that it replaces. */
  readonly stats?: Stats;
}

/** Writes the verified commits' files, all of them or none, and commits nothing. */
export async function writeToWorkTree(report: Report, root: string): Promise<Report> {
  const patches = netEffect(report[VERIFIED_COMMITS] ?? []);
  const writes: Write[] = [];
  try {
    const realRoot = await realpath(root);
    for (const patch of patches) {
      const write = await planWrite(patch, realRoot);
      if (!write) {
        const reason = `Nothing was written: ${patch.after.path} is no longer what was tested.`;
        return withDeliveries(report, () => ({ status: 'superseded', reason }));
      }
      writes.push(write);
    }
    await replaceFiles(writes);
  } catch (error) {
    const reason = `The files could not be written: ${explain(error)}`;
    const refused = withDeliveries(report, () => ({ status: 'refused', reason }));
    return withFailure(refused, reason);
  }
  return withDeliveries(report, () => ({ status: 'written' }));
}

/** Each file's first and last version. */
function netEffect(commits: readonly VerifiedCommit[]): FilePatch[] {
  const files = new Map<string, FilePatch>();
  for (const patch of commits.flatMap((commit) => commit.patch)) {
    const earlier = files.get(patch.after.path);
    files.set(patch.after.path, earlier ? { ...earlier, after: patch.after } : patch);
  }
  return [...files.values()];
}

/** Nothing if the user's file has changed since it was read. */
async function planWrite({ before, after }: FilePatch, root: string): Promise<Write | undefined> {
  const target = join(root, after.path);
  if (await passesThroughLink(dirname(target))) return undefined;
  const stats = await lstat(target).catch(() => undefined);
  if (!before) return stats ? undefined : { target, bytes: encodeSource(after).bytes };
  if (!stats?.isFile()) return undefined;

  const current = await readFile(target);
  // Git may store LF where the work tree has CRLF.
  const form = [asStored, withCrlf].find((convert) => current.equals(convert(before)));
  return form && { target, bytes: form(after), stats };
}

function asStored(file: SourceFile): Uint8Array {
  return encodeSource(file).bytes;
}

function withCrlf(file: SourceFile): Uint8Array {
  return asStored({ ...file, text: file.text.replaceAll(/\r?\n/g, '\r\n') });
}

/** A link in the change could lead a write out of the repository. */
async function passesThroughLink(folder: string): Promise<boolean> {
  const resolved = await realpath(folder).catch(() => undefined);
  return resolved === undefined ? passesThroughLink(dirname(folder)) : resolved !== folder;
}

/** Everything is written aside first, so that a full disk damages no file. */
async function replaceFiles(writes: readonly Write[]): Promise<void> {
  const suffix = `.codecraft-${randomUUID()}`;
  try {
    for (const { target, bytes, stats } of writes) {
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target + suffix, bytes, { flag: 'wx' });
      if (!stats) continue;
      // Root in a container must not take the user's file from them. Nobody else may change owners.
      await chown(target + suffix, stats.uid, stats.gid).catch(() => {});
      await chmod(target + suffix, stats.mode);
    }
    for (const { target } of writes) await rename(target + suffix, target);
  } finally {
    await Promise.allSettled(writes.map(({ target }) => rm(target + suffix, { force: true })));
  }
}
