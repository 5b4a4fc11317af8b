import { createHmac } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { CachePart } from '../../../pipeline/setup/cache-folder.js';
import { CACHE_PARTS } from './cache-parts.js';
import type { CacheService } from './cache-service.js';

/** What a killed run left, and conda-forge's index, which is large and soon out of date. */
const LEFT_OUT = ['--exclude=*/*.partial*', '--exclude=conda/index'];

type TarContext = Pick<CacheService, 'env' | 'signal'>;

export interface PartArchive {
  readonly part: CachePart;
  readonly cacheFolder: string;
  readonly file: string;
}

function tar(args: readonly string[], { env, signal }: TarContext) {
  const options = { env: { PATH: env.PATH, LC_ALL: 'C' }, extendEnv: false, cancelSignal: signal };
  return execa('tar', args, options);
}

export async function packPart({ part, cacheFolder, file }: PartArchive, context: TarContext) {
  const folders = CACHE_PARTS[part].folders.filter((name) => existsSync(join(cacheFolder, name)));
  const exclusions = ['--anchored', '--no-wildcards-match-slash', ...LEFT_OUT];
  await tar(['-cf', file, '-C', cacheFolder, ...exclusions, ...folders], context);
}

/** Each of the part's folders appears whole or not at all, and nothing else is kept. */
export async function unpackPart({ part, cacheFolder, file }: PartArchive, context: TarContext) {
  const { folders, isProgram } = CACHE_PARTS[part];
  // These parts may be unsigned, and a link in one would lead our own reads and writes elsewhere.
  if (!isProgram && /^[^d-]/m.test((await tar(['-tvf', file], context)).stdout)) {
    throw new Error('The entry holds more than plain files.');
  }
  await mkdir(cacheFolder, { recursive: true });
  const staging = await mkdtemp(join(cacheFolder, 'restoring-'));
  try {
    const modes = isProgram ? '--same-permissions' : '--no-same-permissions';
    await tar(['-xf', file, '-C', staging, '--no-same-owner', modes], context);
    for (const name of folders.filter((each) => existsSync(join(staging, each)))) {
      await rename(join(staging, name), join(cacheFolder, name));
    }
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** An entry's key ends in a signature of the archive, and of the prefix that says whose it is. */
export async function signedKey(prefix: string, file: string, secret: string): Promise<string> {
  const hmac = createHmac('sha256', secret).update(`${prefix}\n`);
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 22 })) hmac.update(chunk);
  return prefix + hmac.digest('hex');
}
