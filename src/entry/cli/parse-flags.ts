import { parseTextSettings } from '../../config/parse-flags.js';
import { isSettingKey } from '../../config/validate.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import type { CliFlags } from './command-runner.js';

/** A flag that has the name of a setting, such as `--fail-on`, overrides that setting. */
export function optionsFromFlags(flags: CliFlags): Omit<JobOptions, 'env'> {
  const { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig } = flags;
  // Commander defaults `--no-cache` to true, and that default must not override the settings file.
  const given = Object.entries({ ...flags, cache: flags.cache ? undefined : flags.cache })
    .map(([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), value?.toString()])
    .filter(([name = '']) => isSettingKey(name));
  const settings = parseTextSettings(Object.fromEntries(given), (key) => `--${key}`);
  const passedThrough = { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig };
  return { ...passedThrough, settings, configFile: flags.config };
}
