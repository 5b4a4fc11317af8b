import { execa } from 'execa';
import type { Environment } from '../../../core/ports/environment.js';
import { truncate } from '../../../core/text/format.js';
import { ARCHIVE_NAME, type TransferRequest } from './transfer-request.js';

export const MAX_ARCHIVE_BYTES = 2 * 2 ** 30;
const MAX_TRANSFER_MS = 60_000;

const PASSED_VARIABLES =
  /^(PATH|GITHUB_SERVER_URL|ACTIONS_(RUNTIME_TOKEN|RESULTS_URL|CACHE_(URL|MODE))|NODE_EXTRA_CA_CERTS|(HTTPS?|NO)_PROXY)$/i;

// The client unpacks with `tar -P`, which would let an entry overwrite any file, and any job of the
// pull request can write an entry. With this option tar creates nothing, and only pipes the data.
const UNPACK_TO_ONE_FILE = `--to-command='head -c ${MAX_ARCHIVE_BYTES} > ${ARCHIVE_NAME}'`;

export interface CacheService {
  readonly env: Environment;
  readonly signal?: AbortSignal;
  /** Node's arguments that start the `codecraft` command. */
  readonly nodeArguments: readonly string[];
}

/** Whether the runner gave this step a cache service. */
export function hasCacheService(env: Environment): boolean {
  const hasAddress = Boolean(env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL);
  return hasAddress && Boolean(env.ACTIONS_RUNTIME_TOKEN) && env.ACTIONS_CACHE_MODE !== 'none';
}

/**
 * Sends or receives the archive in `folder`, and returns the key of the entry that was received.
 * `@actions/cache` runs in a process of its own, because it cannot be cancelled, reads only
 * `process.env`, and writes its failures as annotations on the job.
 */
export async function transfer(
  request: TransferRequest,
  folder: string,
  { env, signal, nodeArguments }: CacheService,
): Promise<string | undefined> {
  const result = await execa(process.execPath, [...nodeArguments, 'action'], {
    cwd: folder,
    extendEnv: false,
    env: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => PASSED_VARIABLES.test(name))),
      // The runner sets this only for JavaScript actions, and without it the client calls an API
      // that github.com has retired. On Enterprise Server the client ignores it.
      ACTIONS_CACHE_SERVICE_V2: env.ACTIONS_RESULTS_URL && 'true',
      TAR_OPTIONS: request.direction === 'download' ? UNPACK_TO_ONE_FILE : undefined,
      GITHUB_WORKSPACE: folder,
      RUNNER_TEMP: folder,
      CODECRAFT_CACHE_TRANSFER: JSON.stringify(request),
    },
    ipc: true,
    stdin: 'ignore',
    timeout: MAX_TRANSFER_MS,
    cancelSignal: signal,
    killSignal: 'SIGKILL',
    reject: false,
  });
  const [key] = result.ipcOutput;
  if (!result.failed) return typeof key === 'string' ? key : undefined;
  // Other lines may hold a signed address, so only the client's own reason is kept.
  const [, reason] = /^(?:::\w+::)?Failed to (?:save|restore): (.*)$/m.exec(result.stdout) ?? [];
  const withoutQueries = reason?.replace(/\?\S+/g, '');
  throw new Error(truncate(withoutQueries ?? 'The service gave no usable answer in time.', 300));
}
