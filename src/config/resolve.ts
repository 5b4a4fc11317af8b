import { type Config, type ConfigOverrides, configSchema } from './schema.js';
import { validateSettings } from './validate.js';

/** A flag or input wins over the file, and the file over the default. Lists are replaced whole. */
export function resolveConfig(file: ConfigOverrides, overrides: ConfigOverrides): Config {
  return configSchema.parse(explicitSettings(file, overrides));
}

/** The settings that the user set explicitly, without defaults. */
export function explicitSettings(
  file: ConfigOverrides,
  overrides: ConfigOverrides,
): ConfigOverrides {
  return {
    ...validateSettings(file, () => 'The settings file'),
    ...validateSettings(overrides, () => 'The options'),
  };
}
