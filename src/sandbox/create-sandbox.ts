import { rm } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { delayExitForRemoval } from '../core/delay-exit.js';
import type { Environment } from '../core/ports/environment.js';
import type {
  CommandResult,
  Sandbox,
  SandboxCommand,
  SandboxLimits,
} from '../core/ports/sandbox.js';
import { type SandboxLauncher, sandboxFailure } from './launcher.js';
import { DEFAULT_LIMITS, type DiskEnding, diskLimitError } from './limits.js';
import { hasNoLinkedParent, isWithin, readRegularFile } from './link-safe-files.js';
import { type ServerFailure, serverError } from './server-error.js';
import { DEVICES, isSystemSoftware, readableSystemPaths, searchPath } from './system-paths.js';

/** The folder and the user that the launcher set up. */
export interface SandboxLayout {
  /** Holds `work`, `tools`, `home`, `tmp` and `run`. No part of the path is a link. */
  readonly root: string;
  readonly user: string;
}

export interface SandboxOptions {
  /** False for `--no-sandbox`. */
  readonly confine: boolean;
  /** Where Python and the temporary folder are found. Commands inherit only parts of `PATH`. */
  readonly env: Environment;
  /** Ends the running command as `signalled`. Later ones end the same way, without starting. */
  readonly signal?: AbortSignal;
  readonly limits?: Partial<SandboxLimits>;
}

type RunReply =
  | (CommandResult & { readonly hasFixedAddress?: true })
  | ServerFailure
  | { readonly ending: DiskEnding };

const STANDARD_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
const NEVER_STARTED: CommandResult = { ending: 'signalled', output: '', milliseconds: 0 };

export async function createSandbox(
  launcher: SandboxLauncher,
  layout: SandboxLayout,
  options: SandboxOptions,
  openSimilar: () => Promise<Sandbox>,
): Promise<Sandbox> {
  const { root } = layout;
  const { confine, signal } = options;
  const workDir = join(root, 'work');
  const systemPaths = confine ? await readableSystemPaths() : [];
  const baseEnv = minimalEnvironment(layout, options);
  // Git refuses to start if it can see its settings and cannot read them.
  if (confine && !systemPaths.includes('/etc/gitconfig')) baseEnv.GIT_CONFIG_NOSYSTEM = '1';
  // File access never overlaps a command, which could plant a link between our check and our use.
  const enqueue = pLimit(1);
  const others: Sandbox[] = [];
  let mayHoldSecrets = false;
  let fixedAddressCommands = 0;
  let outOfDisk: Error | undefined;
  let disposal: Promise<void> | undefined;
  signal?.addEventListener('abort', launcher.stopCommands);

  async function run(command: SandboxCommand): Promise<CommandResult> {
    if (disposal || signal?.aborted) return NEVER_STARTED;
    // No command runs after the disk limit, since each could write more before its first check.
    if (outOfDisk) throw outOfDisk;
    mayHoldSecrets ||= command.hasSecrets === true;
    if (mayHoldSecrets && command.network === 'open') {
      throw sandboxFailure('No command gets the network after one that had secrets');
    }
    // The sandbox's own folders are readable already, and a link in them could lead anywhere.
    const extra = (command.readable ?? []).map((path) => resolve(workDir, path));
    const readable = [...systemPaths, ...extra.filter((path) => !isWithin(root, path))];
    const env = { ...baseEnv, ...command.env };
    const cwd = resolve(workDir, command.cwd);
    const limits = { ...DEFAULT_LIMITS, ...options.limits, ...command.limits };
    const { privatePorts = [] } = command;
    const servers = (command.servers ?? []).map((server) => ({
      ...server,
      cwd: resolve(workDir, server.cwd),
      env: { ...baseEnv, ...server.env },
    }));
    const result = await launcher.request<RunReply>({
      run: { ...command, cwd, env, limits, readable, devices: DEVICES, privatePorts, servers },
    });
    return readReply(result, limits);
  }

  function readReply(reply: RunReply, limits: SandboxLimits): CommandResult {
    if (reply.ending === 'server-failed') throw serverError(reply);
    if ('output' in reply) {
      const { hasFixedAddress, ...result } = reply;
      if (hasFixedAddress) fixedAddressCommands += 1;
      return result;
    }
    outOfDisk = diskLimitError(reply.ending, limits);
    throw outOfDisk;
  }

  async function handOver(path: string): Promise<void> {
    if (!isWithin(workDir, path) || !(await hasNoLinkedParent(path))) {
      throw sandboxFailure(`${path} is outside the sandbox's work folder, or behind a link`);
    }
    await launcher.request({ handOver: path });
  }

  async function readInside(path: string, maxBytes: number) {
    return isWithin(root, path) ? readRegularFile(path, maxBytes) : undefined;
  }

  async function openAnother(): Promise<Sandbox> {
    const other = await openSimilar();
    others.push(other);
    if (disposal) await other.dispose();
    return other;
  }

  async function dispose(): Promise<void> {
    signal?.removeEventListener('abort', launcher.stopCommands);
    launcher.stopCommands();
    await Promise.all(others.map((other) => other.dispose()));
    // The queue starts the removal only when all of the running command's processes have ended.
    await enqueue(() => delayExitForRemoval(removeFolders(), root, process.pid));
  }

  async function removeFolders(): Promise<void> {
    if (!(await launcher.close())) await rm(root, { recursive: true, force: true });
  }

  return {
    confined: confine,
    workDir,
    toolsDir: join(root, 'tools'),
    run: (command) => enqueue(run, command),
    handOver: (path) => enqueue(handOver, resolve(workDir, path)),
    readFile: (path, maxBytes) => enqueue(readInside, resolve(workDir, path), maxBytes),
    openAnother,
    countFixedAddressCommands: () =>
      others.reduce((sum, it) => sum + it.countFixedAddressCommands(), fixedAddressCommands),
    dispose() {
      disposal ??= dispose();
      return disposal;
    },
  };
}

function minimalEnvironment(
  { root, user }: SandboxLayout,
  { confine, env }: SandboxOptions,
): Record<string, string> {
  const usable = searchPath(env).filter((folder) => !confine || isSystemSoftware(folder));
  return {
    PATH: [...new Set([...usable, ...STANDARD_PATH])].join(delimiter),
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    USER: user,
    HOME: join(root, 'home'),
    TMPDIR: join(root, 'tmp'),
    // Without this variable, pnpm 12 keeps its locks in /tmp, which the sandbox cannot write to.
    XDG_RUNTIME_DIR: join(root, 'run'),
  };
}
