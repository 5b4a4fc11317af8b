import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CodeCraftError, explain } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { DiskLimitError, type Sandbox } from '../core/ports/sandbox.js';
import { createSandbox, type SandboxLayout, type SandboxOptions } from './create-sandbox.js';
import { sandboxFailure, startLauncher } from './launcher.js';
import { isSystemSoftware, searchPath } from './system-paths.js';

export type OpenSandboxResult =
  { kind: 'ready'; sandbox: Sandbox } | { kind: 'unavailable'; reason: string };

const TRIAL_TIMEOUT_MS = 30_000;

export async function openSandbox(options: SandboxOptions): Promise<OpenSandboxResult> {
  if (process.platform === 'win32') {
    return { kind: 'unavailable', reason: 'Running code needs a POSIX system, such as WSL.' };
  }
  let reason: string | undefined;
  // Try each Python in turn, since the first may be too old, or built without ctypes.
  for (const python of findPythons(options.env)) {
    try {
      return { kind: 'ready', sandbox: await openWith(python, options) };
    } catch (error) {
      if (!(error instanceof CodeCraftError)) throw error;
      reason ??= error instanceof DiskLimitError ? explain(error) : error.message;
    }
  }
  reason ??= 'The sandbox needs Python 3.8 or later, and there is no python3 on PATH.';
  return { kind: 'unavailable', reason };
}

/** System Pythons go first: the launcher runs unconfined, and `PATH` may lead into the project. */
function findPythons(env: Environment): string[] {
  const found = searchPath(env)
    .map((folder) => join(folder, 'python3'))
    .filter((path) => existsSync(path));
  return [...new Set([...found.filter(isSystemSoftware), ...found])];
}

async function openWith(python: string, options: SandboxOptions): Promise<Sandbox> {
  const { confine, env } = options;
  const launcher = startLauncher(python, env);
  let sandbox: Sandbox | undefined;
  try {
    const layout = await launcher.request<SandboxLayout>({ confine, parent: env.TMPDIR });
    sandbox = await createSandbox(launcher, layout, options, () => openWith(python, options));
    if (confine) await checkConfinement(sandbox, options.signal);
    return sandbox;
  } catch (error) {
    if (sandbox) await sandbox.dispose();
    else void launcher.close();
    throw error;
  }
}

/** A container or an outer sandbox may refuse any guard, which only running a command reveals. */
async function checkConfinement(sandbox: Sandbox, signal: AbortSignal | undefined): Promise<void> {
  const { exitCode, ending, output } = await sandbox.run({
    argv: ['true'],
    cwd: sandbox.workDir,
    network: 'loopback',
    timeoutMs: TRIAL_TIMEOUT_MS,
  });
  if (exitCode === 0 || signal?.aborted) return;
  throw sandboxFailure(`This system refused a confined command (${output.trim() || ending})`);
}
