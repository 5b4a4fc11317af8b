import { onTestFinished } from 'vitest';
import type { Sandbox } from '../../src/core/ports/sandbox.js';
import type { SandboxOptions } from '../../src/sandbox/create-sandbox.js';
import { openSandbox } from '../../src/sandbox/open-sandbox.js';

type Options = Partial<SandboxOptions>;

/** Confined where the machine allows it, and disposed when the current test ends. */
export async function openTestSandbox(options: Options = {}): Promise<Sandbox> {
  const sandbox = await openSharedSandbox(options);
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

/** The same for `beforeAll`. The caller disposes of it. */
export async function openSharedSandbox(options: Options = {}): Promise<Sandbox> {
  const { confine = true, env = process.env } = options;
  const opening = await openSandbox({ ...options, confine, env });
  if (opening.kind === 'ready') return opening.sandbox;
  if (!confine) throw new Error(opening.reason);
  console.warn(`Running this test's own fixtures with no sandbox. ${opening.reason}`);
  return openSharedSandbox({ ...options, confine: false });
}

let confinable: Promise<boolean> | undefined;

/** Whether this machine has a sandbox. Where it has none, our own fixtures run without. */
export function canConfine(): Promise<boolean> {
  confinable ??= openSharedSandbox().then(async (sandbox) => {
    await sandbox.dispose();
    return sandbox.confined;
  });
  return confinable;
}
