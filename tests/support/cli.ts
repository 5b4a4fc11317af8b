import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { CLEAN_ENV } from './analysis.js';
import { canConfine } from './sandbox.js';

/** The bundle, since some faults show only there. Run `npm run build` after changing the source. */
export const BIN = fileURLToPath(new URL('../../dist/entry/bin.js', import.meta.url));

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

export function codecraft(args: readonly string[], { cwd, env, input = '' }: CliOptions = {}) {
  return execa(process.execPath, [BIN, ...withoutComparison(args)], {
    cwd,
    env: { ...CLEAN_ENV, ...env },
    extendEnv: false,
    input,
    all: true,
    reject: false,
  });
}

/** Comparing takes seconds. A test that wants it passes the flag too, and the later one wins. */
function withoutComparison(args: readonly string[]) {
  const [command = '', ...rest] = args;
  return ['test', 'fix', 'analyze'].includes(command) ? [command, '--compare=off', ...rest] : args;
}

export async function sandboxFlags() {
  return (await canConfine()) ? [] : ['--no-sandbox'];
}
