import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { explain } from '../../../core/errors.js';
import type { Logger } from '../../../core/ports/log.js';
import type { CachePart, RemoteCache } from '../../../pipeline/setup/cache-folder.js';
import { CACHE_PARTS, describeContents } from './cache-parts.js';
import type { CachePolicy } from './cache-policy.js';
import { type CacheService, MAX_ARCHIVE_BYTES, transfer } from './cache-service.js';
import { packPart, signedKey, unpackPart } from './part-archive.js';
import { ARCHIVE_NAME } from './transfer-request.js';

/** The cache folder's copy in the runner's cache service. Neither method throws. */
export interface ActionCache extends RemoteCache {
  /** Saves the parts that this run used and added to. */
  save(): Promise<void>;
}

interface UsedPart {
  readonly cacheFolder: string;
  /** What it held once it was restored. */
  readonly contents: Promise<string>;
}

export function openActionCache(
  { scope, secret, keepsPrograms, maySave }: CachePolicy,
  service: CacheService,
  log: Logger,
): ActionCache {
  const used = new Map<CachePart, UsedPart>();
  // A service that failed once would only make each further part wait as well.
  let isDown = false;
  const prefixOf = (part: CachePart): string => `codecraft-v1-${part}-${scope}-`;

  async function download(part: CachePart, cacheFolder: string, scratch: string): Promise<void> {
    const prefix = prefixOf(part);
    const request = { direction: 'download', key: prefix } as const;
    const key = await transfer(request, scratch, service).catch((error: unknown) => {
      isDown = true;
      throw error;
    });
    if (!key) return;
    const file = join(scratch, ARCHIVE_NAME);
    if (key !== (await signedKey(prefix, file, secret))) {
      throw new Error('The entry is damaged, or was not saved by a review with this API key.');
    }
    await unpackPart({ part, cacheFolder, file }, service);
    log.info(`Restored the ${part} from the Actions cache.`);
  }

  async function upload(part: CachePart, cacheFolder: string, scratch: string): Promise<void> {
    const file = join(scratch, ARCHIVE_NAME);
    await packPart({ part, cacheFolder, file }, service);
    if ((await stat(file)).size > MAX_ARCHIVE_BYTES) throw new Error('They take over 2 GiB.');
    const key = await signedKey(prefixOf(part), file, secret);
    await transfer({ direction: 'upload', key }, scratch, service);
    log.info(`Saved the ${part} to the Actions cache.`);
  }

  async function attempt(step: typeof download, part: CachePart, cacheFolder: string) {
    if (isDown || service.signal?.aborted) return;
    try {
      const scratch = await mkdtemp(join(tmpdir(), 'codecraft-transfer-'));
      await step(part, cacheFolder, scratch).finally(() => rm(scratch, { recursive: true }));
    } catch (error) {
      const outcome = step === download ? 'restored from' : 'saved to';
      log.info(`The ${part} were not ${outcome} the Actions cache. ${explain(error)}`);
    }
  }

  async function restoreOnce(part: CachePart, cacheFolder: string): Promise<string> {
    // An earlier step of this job may have filled the folder.
    if (!(await describeContents(part, cacheFolder))) await attempt(download, part, cacheFolder);
    return describeContents(part, cacheFolder);
  }

  async function saveIfChanged([part, { cacheFolder, contents }]: [CachePart, UsedPart]) {
    const [before, now] = [await contents, await describeContents(part, cacheFolder)];
    if (now && now !== before) await attempt(upload, part, cacheFolder);
  }

  return {
    async restore(part, cacheFolder) {
      if (CACHE_PARTS[part].isProgram && !keepsPrograms) return;
      const use = used.get(part) ?? { cacheFolder, contents: restoreOnce(part, cacheFolder) };
      used.set(part, use);
      await use.contents;
    },
    async save() {
      if (maySave) await Promise.all([...used].map(saveIfChanged));
    },
  };
}
