import type { z } from 'zod';
import { type CodeCraftError, usageError } from '../core/errors.js';
import { truncate } from '../core/text/format.js';
import { ACTION_INPUTS, SETTING_KEYS, type SettingKey } from './action-inputs.js';
import {
  describeValues,
  formOf,
  listNames,
  type SettingShape,
  settingShape,
} from './describe-setting.js';
import { nearestName } from './nearest-name.js';
import { type ConfigOverrides, configSchema } from './schema.js';

/** That of a project's service. A YAML alias can make a value contain itself. */
const MAX_SETTING_DEPTH = 3;

/** Names where a setting, or a part of it, was written: a file and line, a flag or an input. */
export type LocateSetting = (key: string, ...within: readonly PropertyKey[]) => string;

/** Returns only the settings that are set, without defaults. Throws at the first invalid one. */
export function validateSettings(
  values: Readonly<Record<string, unknown>>,
  locate: LocateSetting,
): ConfigOverrides {
  const { version, ...settings } = values;
  // The version is checked first, because a newer format may have keys that this release lacks.
  validateVersion(version, locate);

  const valid: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(settings)) {
    if (!isSettingKey(key)) {
      const message = `${locate(key)}: there is no setting ${describeValue(key)}.`;
      throw usageError({ code: 'config-unknown-key', message, remedy: remedyForUnknown(key) });
    }
    if (value !== undefined && value !== null) valid[key] = validateValue(key, value, locate);
  }
  return valid;
}

export function isSettingKey(key: string): key is SettingKey {
  return SETTING_KEYS.some((known) => known === key);
}

function validateVersion(version: unknown, locate: LocateSetting): void {
  if (configSchema.shape.version.safeParse(version ?? undefined).success) return;
  const supported = configSchema.shape.version.parse(undefined);
  const isNewer = typeof version === 'number' && version > supported;
  throw usageError({
    code: 'config-version',
    message: `${locate('version')}: this CodeCraft reads version ${supported}, not ${describeValue(version)}.`,
    remedy: isNewer ? 'Update CodeCraft.' : `Write \`version: ${supported}\`, or leave it out.`,
  });
}

function validateValue(key: SettingKey, given: unknown, locate: LocateSetting): unknown {
  const value = withoutNullFields(given, key);
  const result = configSchema.shape[key].safeParse(value);
  if (result.success) return result.data;

  // An unknown key is reported first: a misspelt key also makes the intended one look missing.
  const issues = result.error.issues.flatMap(issuesOfWrittenForm);
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = issue?.path ?? [];
  const part = findPart(path, { name: `\`${key}\``, value, shape: settingShape(key) });
  if (issue?.code === 'unrecognized_keys') {
    const [unknown = ''] = issue.keys;
    throw unknownKeyError(unknown, part, locate(key, ...path, unknown));
  }

  const where = locate(key, ...path);
  if (issue?.code !== 'custom')
    throw badValueError(`${where}: ${part.name}`, part.value, part.shape);
  const message = `${where}: ${issue.message}.`;
  throw usageError({ code: 'config-bad-value', message, remedy: issue.params?.remedy });
}

/** For a setting with several forms, the issues of the one in which the user wrote it. */
function issuesOfWrittenForm(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const written = issue.errors.find((issues) =>
    issues.every(({ code, path }) => code !== 'invalid_type' || path.length > 0),
  );
  const inner = written?.map((it) => ({ ...it, path: [...issue.path, ...it.path] }));
  return inner?.flatMap(issuesOfWrittenForm) ?? [issue];
}

/** A key with no value counts as unset, except that in `test-env` it names a variable. */
function withoutNullFields(value: unknown, key: string, depth = 0): unknown {
  const isLeaf = key === 'test-env' || depth > MAX_SETTING_DEPTH;
  if (typeof value !== 'object' || value === null || isLeaf) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNullFields(item, key, depth + 1));
  const entries = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(
    entries.map(([name, inner]) => [name, withoutNullFields(inner, name, depth + 1)]),
  );
}

/** A setting, or an item or a key within it. */
interface SettingPart {
  readonly name: string;
  readonly value: unknown;
  readonly shape: SettingShape;
}

function findPart([step, ...rest]: readonly PropertyKey[], parent: SettingPart): SettingPart {
  const form = formOf(parent.shape, parent.value);
  const isItem = typeof step === 'number';
  const shape = isItem
    ? form.items
    : (form.properties?.[String(step)] ?? form.additionalProperties);
  if (step === undefined || !shape) return { ...parent, shape: form };
  const name = isItem ? `an item of ${parent.name}` : `\`${String(step)}\``;
  return findPart(rest, { name, value: Reflect.get(Object(parent.value), step), shape });
}

function unknownKeyError(key: string, { name, shape }: SettingPart, where: string): CodeCraftError {
  const keys = Object.keys(shape.properties ?? {});
  const nearest = nearestName(key, keys);
  return usageError({
    code: 'config-unknown-key',
    message: `${where}: ${name} has no key ${describeValue(key)}.`,
    remedy: nearest ? `Did you mean \`${nearest}\`?` : `The keys are ${listNames(keys)}.`,
  });
}

function badValueError(subject: string, value: unknown, shape: SettingShape): CodeCraftError {
  const nearest = shape.enum && typeof value === 'string' && nearestName(value, shape.enum);
  const example = shape.type === 'array' ? describeListSyntax(shape) : '';
  return usageError({
    code: 'config-bad-value',
    message: `${subject} ${value === undefined ? 'is missing' : `cannot be ${describeValue(value)}`}.`,
    remedy: nearest
      ? `Did you mean \`${nearest}\`? It must be ${describeValues(shape)}.`
      : `It must be ${describeValues(shape)}${example}.`,
  });
}

function describeListSyntax({ items }: SettingShape): string {
  return items?.type === 'object' ? ', with `- ` before each item' : ', in square brackets';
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
  if (Array.isArray(value)) return value.length === 0 ? 'empty' : 'a list';
  return typeof value === 'object' ? 'a mapping' : String(value);
}
