import { validateSettings } from './check.js';
import { type Config, type ConfigOverrides, configSchema } from './schema.js';

/** A flag or input wins over the file, and the file over the default. Lists are replaced whole. */
export function resolveConfig(file: ConfigOverrides, overrides: ConfigOverrides): Config {
  return configSchema.parse(chosenSettings(file, overrides));
}

/** The settings that the user set explicitly, without defaults. */
export function chosenSettings(file: ConfigOverrides, overrides: ConfigOverrides): ConfigOverrides {
  return {
    ...validateSettings(file, () => 'The settings file'),
    ...validateSettings(overrides, () => 'The options'),
  };
}
