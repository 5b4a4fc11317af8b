import type { CommonOptions } from '../pipeline/options.js';

/** Defaults a library caller's `env` to the process's own, which only `entry/` may read. */
export function withProcessEnv<Options extends Pick<CommonOptions, 'env'>>(options: Options) {
  return { ...options, env: options?.env ?? process.env };
}
