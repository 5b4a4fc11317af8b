import { type CodeCraftError, usageError } from '../core/errors.js';
import { truncate } from '../core/words.js';
import { describeValues, listNames, type SettingShape, settingShape } from './describe.js';
import { ACTION_INPUTS, SETTING_KEYS, type SettingKey } from './inputs.js';
import { nearestName } from './nearest.js';
import { type ConfigOverrides, configSchema } from './schema.js';

/** Where a setting, or one item of its list, was written: a file and line, a flag or an input. */
export type Locate = (key: string, item?: number) => string;

/** Returns the settings that are set, and no defaults. Throws at the first that is wrong. */
export function checkSettings(
  values: Readonly<Record<string, unknown>>,
  locate: Locate,
): ConfigOverrides {
  const { version, ...settings } = values;
  // A newer format may have keys that this release does not know, so it is named first.
  checkVersion(version, locate);

  const checked: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(settings)) {
    if (!isSettingKey(key)) throw unknownSetting(key, locate(key));
    if (value !== undefined && value !== null) checked[key] = checkValue(key, value, locate);
  }
  return checked;
}

export function isSettingKey(key: string): key is SettingKey {
  return SETTING_KEYS.some((known) => known === key);
}

function checkVersion(version: unknown, locate: Locate): void {
  if (configSchema.shape.version.safeParse(version ?? undefined).success) return;
  const supported = configSchema.shape.version.parse(undefined);
  const isNewer = typeof version === 'number' && version > supported;
  throw usageError({
    code: 'config-version',
    message: `${locate('version')}: this CodeCraft reads version ${supported}, not ${describeValue(version)}.`,
    remedy: isNewer ? 'Update CodeCraft.' : `Write \`version: ${supported}\`, or leave it out.`,
  });
}

function checkValue(key: SettingKey, value: unknown, locate: Locate): unknown {
  const result = configSchema.shape[key].safeParse(value);
  if (result.success) return result.data;

  const shape = settingShape(key);
  const item = result.error.issues[0]?.path[0];
  if (typeof item === 'number' && Array.isArray(value) && shape.items) {
    const subject = `${locate(key, item)}: an item of \`${key}\``;
    throw badValue(subject, value[item], shape.items);
  }
  throw badValue(`${locate(key)}: \`${key}\``, value, shape);
}

function badValue(subject: string, value: unknown, shape: SettingShape): CodeCraftError {
  const nearest = shape.enum && typeof value === 'string' && nearestName(value, shape.enum);
  const example = shape.type === 'array' ? ', in square brackets' : '';
  return usageError({
    code: 'config-bad-value',
    message: `${subject} cannot be ${describeValue(value)}.`,
    remedy: nearest
      ? `Did you mean \`${nearest}\`? It must be ${describeValues(shape)}.`
      : `It must be ${describeValues(shape)}${example}.`,
  });
}

function unknownSetting(key: string, place: string): CodeCraftError {
  return usageError({
    code: 'config-unknown-key',
    message: `${place}: there is no setting ${describeValue(key)}.`,
    remedy: remedyForUnknown(key),
  });
}

function remedyForUnknown(key: string): string {
  if (Object.hasOwn(ACTION_INPUTS, key)) {
    return 'Pass it to the Action as an input: tokens, keys and endpoints are never settings.';
  }
  const nearest = nearestName(key, configSchema.keyof().options);
  return nearest ? `Did you mean \`${nearest}\`?` : `The settings are ${listNames(SETTING_KEYS)}.`;
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(truncate(value, 40));
  if (value === null || value === undefined) return 'empty';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a mapping' : String(value);
}
