import { createHash, randomUUID } from 'node:crypto';
import { constants, createWriteStream } from 'node:fs';
import {
  access,
  mkdir,
  open,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_IDLE_MS = 30 * DAY_MS;
const CHUNK_BYTES = 4 * 2 ** 20;
const ENTRY_NAME = /^[a-z-]+-[\da-f]{64}$/;
const LEFTOVER_NAME = /^[\da-f-]{36}\.partial$/;

const ENTRY_RECORD = z.object({
  key: z.string(),
  /** Of the archive. An entry with none records that it could not be made. */
  sha256: z.string().optional(),
  expiresAt: z.number().optional(),
  isPartial: z.boolean().optional(),
  /** The system packages that were there when it was made. */
  systemPackages: z.array(z.string()).optional(),
});

export type EntryRecord = z.infer<typeof ENTRY_RECORD>;

interface NewEntry extends Pick<EntryRecord, 'isPartial' | 'systemPackages'> {
  readonly archive?: string;
  /** It lasts only a day. */
  readonly expires: boolean;
}

/** Archives by key. Each entry is a folder, which is renamed into and out of its place. */
export class EntryStore {
  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {}

  /** Copies an entry's archive to `target`. An expired or damaged entry is dropped. */
  async read(key: string, target: string): Promise<EntryRecord | undefined> {
    const entry = join(this.folder, key);
    if (!(await stat(entry).catch(() => undefined))) return undefined;
    const record = await readFile(join(entry, 'entry.json'), 'utf8')
      .then((text) => ENTRY_RECORD.parse(JSON.parse(text)))
      .catch(() => undefined);
    if (record?.key === key && Date.now() < (record.expiresAt ?? Number.POSITIVE_INFINITY)) {
      if (!record.sha256) return record;
      // What is hashed is the copy, which no other run can replace.
      const sha256 = await copyAndHash(join(entry, 'archive'), target).catch(() => undefined);
      if (sha256 === record.sha256) {
        await utimes(entry, new Date(), new Date()).catch(() => {});
        return record;
      }
      await rm(target, { force: true });
    }
    await this.drop(key);
    return undefined;
  }

  /** Throws if the folder is read-only, before any time is spent on an entry. */
  async checkWritable(): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await access(this.folder, constants.W_OK);
  }

  /** Of several runs that write one key, the first wins. */
  async write(key: string, { archive, expires, ...details }: NewEntry): Promise<void> {
    const staging = this.temporaryPath();
    await mkdir(staging, { recursive: true });
    try {
      const fits = archive !== undefined && (await stat(archive)).size <= this.maxBytes;
      const record: EntryRecord = {
        ...details,
        key,
        sha256: fits ? await copyAndHash(archive, join(staging, 'archive')) : undefined,
        expiresAt: expires || !fits ? Date.now() + DAY_MS : undefined,
      };
      await writeFile(join(staging, 'entry.json'), JSON.stringify(record));
      await rename(staging, join(this.folder, key)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOTEMPTY' && error.code !== 'EEXIST') throw error;
      });
    } finally {
      await rm(staging, { recursive: true, force: true });
    }
    await this.evict();
  }

  async drop(key: string): Promise<void> {
    const trash = this.temporaryPath();
    // Another run may have dropped it first.
    await rename(join(this.folder, key), trash).catch(() => {});
    await rm(trash, { recursive: true, force: true });
  }

  private temporaryPath(): string {
    return join(this.folder, `${randomUUID()}.partial`);
  }

  /** Keeps the most recently used entries that fit, and removes what killed runs left. */
  private async evict(): Promise<void> {
    const names = await readdir(this.folder);
    const entries = await Promise.all(names.map((name) => this.describe(name)));
    let total = 0;
    for (const { name, bytes, idleMs } of entries.sort((a, b) => a.idleMs - b.idleMs)) {
      if (ENTRY_NAME.test(name)) {
        total += bytes;
        if (total > this.maxBytes || idleMs > MAX_IDLE_MS) await this.drop(name);
      } else if (LEFTOVER_NAME.test(name) && idleMs > DAY_MS) {
        await this.drop(name);
      }
    }
  }

  private async describe(name: string) {
    const statOf = (...parts: string[]) => stat(join(this.folder, ...parts)).catch(() => undefined);
    const [entry, archive] = await Promise.all([statOf(name), statOf(name, 'archive')]);
    return { name, bytes: archive?.size ?? 0, idleMs: entry ? Date.now() - entry.mtimeMs : 0 };
  }
}

/** Always a copy, because through a hard link the sandbox could change the entry. */
async function copyAndHash(source: string, target: string): Promise<string> {
  const file = await open(source, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    if (!(await file.stat()).isFile()) throw new Error(`${source} is not a regular file.`);
    const hash = createHash('sha256');
    const chunks = file.createReadStream({ highWaterMark: CHUNK_BYTES, autoClose: false });
    chunks.on('data', (chunk) => hash.update(chunk));
    await pipeline(chunks, createWriteStream(target, { flags: 'wx' }));
    return hash.digest('hex');
  } finally {
    await file.close();
  }
}
