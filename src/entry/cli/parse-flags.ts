import { isSettingKey } from '../../config/check.js';
import { parseTextSettings } from '../../config/text.js';
import type { RunOptions } from '../../pipeline/options.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import type { Format } from '../../report/formats.js';

type PassedThrough = 'repoPath' | 'base' | 'sarif' | 'shard' | 'write' | 'sandbox' | 'cacheDir';

export interface OutputFlags {
  readonly format?: Format;
}

/** The flags that many commands share, as Commander names them.  */
export interface CliFlags extends Pick<RunOptions, PassedThrough> {
  readonly config?: string;
  readonly mcpConfig?: string;
  readonly cache?: boolean;
  readonly publish?: boolean;
  readonly format: Format;
  readonly output?: string;
  readonly logFormat?: 'text' | 'json';
}

export type CliOptions = JobOptions & { readonly mcpConfig?: string; readonly signal: AbortSignal };

/** A flag that has the name of a setting, such as `--fail-on`, overrides that setting. */
export function optionsFromFlags(flags: CliFlags): RunOptions & Pick<CliOptions, 'mcpConfig'> {
  const { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig } = flags;
  // Commander defaults `--no-cache` to true, and that default must not override the settings file.
  const given = Object.entries({ ...flags, cache: flags.cache ? undefined : flags.cache })
    .map(([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), value?.toString()])
    .filter(([name = '']) => isSettingKey(name));
  const settings = parseTextSettings(Object.fromEntries(given), (key) => `--${key}`);
  const passedThrough = { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig };
  return { ...passedThrough, settings, configFile: flags.config };
}
