import { randomUUID } from 'node:crypto';
import { readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { digestOf } from '../core/digest.js';
import { explain } from '../core/errors.js';
import type { Logger } from '../core/ports/log.js';
import { inheritOwner, makeFolder } from './folder-owner.js';

/** The version is part of the folder's name, so that another format is never misread. */
export const REPLIES_FOLDER = 'replies-v1';
const MAX_IDLE_MS = 30 * 24 * 60 * 60 * 1000;

/** Stores JSON values by key. It never throws: any failure is treated as a cache miss. */
export interface Cache {
  read(key: string): Promise<unknown>;
  write(key: string, value: unknown): Promise<void>;
}

/** `restore` fills the folder from a remote copy, so it is awaited before the folder is used. */
export function openCache(cacheDir: string, log: Logger, restore?: () => Promise<void>): Cache {
  const folder = join(cacheDir, REPLIES_FOLDER);
  const pathOf = (key: string): string => join(folder, `${digestOf(key)}.json`);
  let prepared: Promise<void> | undefined;
  let hasWarned = false;

  return {
    async read(key) {
      try {
        await restore?.();
        const value: unknown = JSON.parse(await readFile(pathOf(key), 'utf8'));
        await utimes(pathOf(key), new Date(), new Date()).catch(() => {});
        return value;
      } catch {
        return undefined;
      }
    },
    async write(key, value) {
      try {
        await restore?.();
        prepared ??= makeFolder(folder).then(() => removeExpired(folder));
        await prepared;
        const partial = join(folder, `${randomUUID()}.partial`);
        await writeFile(partial, JSON.stringify(value), { mode: 0o600, flag: 'wx' });
        await inheritOwner(partial);
        await rename(partial, pathOf(key));
      } catch (error) {
        if (!hasWarned) log.warn(`Results cannot be cached: ${explain(error)}`);
        hasWarned = true;
      }
    },
  };
}

async function removeExpired(folder: string): Promise<void> {
  // Only our own file names are deleted, because the folder may be a link from a pull request.
  const names = (await readdir(folder)).filter((name) =>
    /^[\da-f-]{36,64}\.(json|partial)$/.test(name),
  );
  for (const path of names.map((name) => join(folder, name))) {
    const stats = await stat(path).catch(() => undefined);
    if (stats && Date.now() - stats.mtimeMs > MAX_IDLE_MS) await rm(path, { force: true });
  }
}
