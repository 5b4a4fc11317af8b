import type { RepairOptions } from '../../commands/options.js';
import { parseTextSettings } from '../../config/text.js';
import type { RunOptions } from '../../pipeline/options.js';
import type { Format } from '../../report/formats.js';

type PassedThrough = 'repoPath' | 'base' | 'sarif' | 'shard' | 'write' | 'sandbox' | 'cacheDir';

export interface OutputFlags {
  readonly format?: Format;
}

/** The flags that many commands share, as Commander names them. See also `SETTING_FLAGS`. */
export interface CliFlags extends Pick<RunOptions, PassedThrough> {
  readonly config?: string;
  readonly mcpConfig?: string;
  readonly cache?: boolean;
  readonly publish?: boolean;
  readonly format: Format;
  readonly output?: string;
  readonly logFormat?: 'text' | 'json';
}

/** The flags that override the setting of the same name. */
const SETTING_FLAGS = [
  'agents',
  'model',
  'depth',
  'custom-prompt',
  'severity',
  'fail-on',
  'setup-command',
  'test-command',
  'test-report',
  'test-env',
  'compare',
  'compare-seconds',
  'max-minutes',
  'max-disk-gb',
  'max-tokens',
  'allow-failing-tests',
  'start-command',
  'health-path',
];

export function optionsFromFlags(flags: CliFlags): RunOptions & Pick<RepairOptions, 'mcpConfig'> {
  const { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig } = flags;
  const given = Object.entries(flags)
    .map(([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), value?.toString()])
    .filter(([name]) => SETTING_FLAGS.includes(name));
  // Commander defaults `--no-cache` to true, and that default must not override the settings file.
  if (flags.cache === false) given.push(['cache', 'false']);
  const settings = parseTextSettings(Object.fromEntries(given), (key) => `--${key}`);
  const passedThrough = { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig };
  return { ...passedThrough, settings, configFile: flags.config };
}
