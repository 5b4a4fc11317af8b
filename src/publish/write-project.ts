import { lstat, mkdir, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { Delivery, Report } from '../core/records/report.js';
import { listSome } from '../core/text/format.js';
import { encodeSource } from '../core/text/source.js';
import type { VerifiedPatch } from '../gate/verify.js';
import { type DiskWrite, passesThroughLink, replaceFiles } from '../store/atomic-files.js';
import { withLock } from '../store/checkpoints/lock.js';
import { findCheckpointStore } from '../store/checkpoints/repository.js';
import { saveAndReplace } from './write-work-tree.js';

export interface ProjectDestination {
  readonly folder: string;
  /** Whether existing files may be replaced. */
  readonly force?: boolean;
  readonly env: Environment;
}

/** Returns the paths that already exist, and throws unless all of them may be replaced. */
export async function checkDestination(
  paths: readonly string[],
  { folder, force }: ProjectDestination,
): Promise<string[]> {
  const root = await realpath(folder).catch(() => undefined);
  if (root === undefined) return [];
  if (!(await stat(root)).isDirectory())
    throw destinationError(`${folder} is a file.`, 'Name a folder.');

  const existing: string[] = [];
  for (const path of paths) {
    const stats = await lstat(join(root, path)).catch(() => undefined);
    if (stats?.isDirectory() || (await passesThroughLink(dirname(join(root, path))))) {
      throw destinationError(
        `${join(folder, path)} is a folder, or is inside a symbolic link.`,
        'Name another folder.',
      );
    }
    if (stats) existing.push(path);
  }
  if (existing.length === 0 || force) return existing;
  throw destinationError(
    `${folder} already has ${listSome(existing)}.`,
    'Name another folder, or pass --force to save a checkpoint and replace them.',
  );
}

export async function writeProject(
  report: Report,
  { patch }: VerifiedPatch,
  destination: ProjectDestination,
): Promise<Report> {
  const { folder, env } = destination;
  await mkdir(folder, { recursive: true });
  const root = await realpath(folder);
  const writes = patch.map(
    ({ after }): DiskWrite => ({
      target: join(root, after.path),
      file: { kind: 'file', bytes: encodeSource(after).bytes },
    }),
  );

  const paths = patch.map(({ after }) => after.path);
  // A new project needs no checkpoint, so it may be in a repository that git refuses to open.
  const lockLocation = await findCheckpointStore(root, env).catch(() => ({
    folder: join(root, '.codecraft'),
  }));
  const delivery = await withLock(lockLocation, async (): Promise<Delivery> => {
    // Check again, because files may have appeared while the project was being built.
    const existing = await checkDestination(paths, destination);
    if (existing.length > 0) {
      return saveAndReplace(await findCheckpointStore(root, env), writes, 'Before build --force');
    }
    await replaceFiles(writes);
    return { status: 'written' };
  });
  return {
    ...report,
    build: report.build && { ...report.build, folder },
    fixes: report.fixes.map((fix) => ({ ...fix, delivery })),
  };
}

function destinationError(message: string, remedy: string): Error {
  return usageError({ code: 'no-room', message: `${message} Nothing was written.`, remedy });
}
