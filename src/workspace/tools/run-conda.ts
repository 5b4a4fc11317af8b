import { join } from 'node:path';
import { execa } from 'execa';
import { assetPath } from '../../core/assets.js';
import { CodeCraftError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { relevantErrorLines } from '../command-output.js';

interface CondaContext {
  readonly toolbox: { rattler(): Promise<string> };
  readonly env: Environment;
  readonly cacheDir: string;
  /** On the clock of `performance.now()`. */
  readonly deadline: number;
}

/** Installs `specs` in `prefix` or, without one, lists the versions that match them. */
export async function runConda(
  { toolbox, env, cacheDir, deadline }: CondaContext,
  specs: readonly string[],
  prefix: string | null,
  withDependencies = true,
): Promise<string[]> {
  const channel = env.CODECRAFT_CONDA_CHANNEL || 'conda-forge';
  const rattler = await toolbox.rattler();
  const input = {
    rattler,
    channel,
    cache: join(cacheDir, 'conda'),
    specs,
    prefix,
    withDependencies,
  };
  const script = assetPath(import.meta.url, 'codecraft_conda.py');
  // The request goes on stdin, because a mirror's URL may hold a token and arguments are public.
  const { failed, timedOut, stdout, stderr } = await execa('python3', ['-I', '-B', script], {
    cwd: '/',
    env,
    extendEnv: false,
    input: JSON.stringify(input),
    reject: false,
    timeout: Math.max(1, Math.round(deadline - performance.now())),
  });
  if (!failed) return JSON.parse(stdout) as string[];
  const cause = relevantErrorLines(stderr.replaceAll(channel, 'conda-forge'));
  throw new CodeCraftError({
    code: 'tool-unavailable',
    message: `Could not get ${describeSpecs(specs)} from conda-forge. ${timedOut ? 'The time ran out.' : cause}`,
    remedy: timedOut
      ? 'Raise `max-minutes`.'
      : 'If this machine cannot reach it, set CODECRAFT_CONDA_CHANNEL to the URL of a mirror.',
  });
}

export function describeSpecs(specs: readonly string[]): string {
  return specs.map((spec) => spec.replace(/=+/, ' ')).join(', ');
}
