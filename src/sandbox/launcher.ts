import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { assetPath } from '../core/assets.js';
import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';

/** The Python process that holds a sandbox and starts its commands. */
export interface SandboxLauncher {
  /** Callers must wait for each reply before they send the next request. */
  request<Value>(request: object): Promise<Value>;
  /** Kills the running command. Any later command is killed as soon as it starts. */
  stopCommands(): void;
  /** Resolves to whether the launcher removed the sandbox. Node may exit before that. */
  close(): Promise<boolean>;
}

type Reply<Value> = { readonly value: Value } | { readonly error: string };

const MAX_STDERR_LENGTH = 2000;

export function startLauncher(python: string, env: Environment): SandboxLauncher {
  const script = assetPath(import.meta.url, 'sandbox_launcher.py');
  // Pass only what a version manager's shim needs to find its interpreter, and no secret.
  const { PATH, HOME, PYENV_ROOT, PYENV_VERSION, LD_LIBRARY_PATH } = env;
  const child = spawn(python, ['-I', '-S', '-B', '-X', 'utf8', script], {
    cwd: '/',
    env: { PATH, HOME, PYENV_ROOT, PYENV_VERSION, LD_LIBRARY_PATH },
    // A signal to our process group must leave the launcher alive to clean up.
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const pipes = child.stdio as unknown as [Socket, Socket, Socket, Socket];
  const [requests, replies, errors, cancelPipe] = pipes;

  let stderr = '';
  function appendStderr(text: unknown) {
    stderr = `${stderr}${text}`.slice(-MAX_STDERR_LENGTH);
  }
  errors.on('data', appendStderr);
  child.on('error', appendStderr);
  // A broken pipe means that the launcher has exited, which `request` reports.
  for (const pipe of pipes) pipe.on('error', () => {});
  const lines = createInterface({ input: replies })[Symbol.asyncIterator]();
  const ended = new Promise<boolean>((resolve) => child.on('close', (code) => resolve(code === 0)));

  function openHandles() {
    return [child, ...pipes.filter((pipe) => !pipe.destroyed)];
  }

  let waiting = 0;
  /** Keeps Node running only until `work` settles, so that an idle sandbox does not block exit. */
  async function holdingNodeOpen<Result>(work: Promise<Result>): Promise<Result> {
    waiting += 1;
    for (const handle of openHandles()) handle.ref();
    try {
      return await work;
    } finally {
      waiting -= 1;
      if (waiting === 0) for (const handle of openHandles()) handle.unref();
    }
  }

  async function exchange<Value>(request: object): Promise<Value> {
    requests.write(`${JSON.stringify(request)}\n`);
    const line = await lines.next();
    if (line.done) {
      await ended;
      const lastError = stderr.trim().split('\n').at(-1) || 'it was killed';
      throw sandboxFailure(`The sandbox's launcher, on ${python}, stopped: ${lastError}`);
    }
    const reply: Reply<Value> = JSON.parse(line.value);
    if ('error' in reply) throw sandboxFailure(reply.error);
    return reply.value;
  }

  return {
    request: (request) => holdingNodeOpen(exchange(request)),
    stopCommands: () => cancelPipe.destroy(),
    close() {
      cancelPipe.destroy();
      requests.end();
      return ended;
    },
  };
}

export function sandboxFailure(message: string): CodeCraftError {
  return new CodeCraftError({
    code: 'sandbox-failed',
    message: message.endsWith('.') ? message : `${message}.`,
    remedy: 'Run it again. If it fails the same way, see docs/sandbox.md for what it needs.',
  });
}
