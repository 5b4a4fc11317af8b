import { z } from 'zod';
import { type Config, configSchema } from './schema.js';

/** One setting's JSON Schema, as far as messages, flags and the docs need it. */
export interface SettingShape {
  readonly type: 'string' | 'boolean' | 'integer' | 'number' | 'array' | 'object';
  readonly description: string;
  readonly default?: unknown;
  /** The forms of a setting that has several. The other fields then describe the first. */
  readonly anyOf?: readonly SettingShape[];
  readonly additionalProperties?: SettingShape | false;
  readonly enum?: readonly string[];
  readonly items?: SettingShape;
  readonly properties?: Readonly<Record<string, SettingShape>>;
  readonly required?: readonly string[];
  readonly minItems?: number;
  readonly maxItems?: number;
  /** Set only for identifiers and URL paths, which `describeValues` relies on. */
  readonly pattern?: string;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
}

export function settingShape(key: keyof Config): SettingShape {
  const options = { io: 'input', override: describeFirstForm } as const;
  return z.toJSONSchema(configSchema.shape[key], options) as SettingShape;
}

function describeFirstForm({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  Object.assign(jsonSchema, { ...jsonSchema.anyOf?.[0], ...jsonSchema });
}

/** Of a setting's forms, the one in which this value is written. */
export function formOf(shape: SettingShape, value: unknown): SettingShape {
  const type = Array.isArray(value) ? 'array' : typeof value;
  return shape.anyOf?.find((form) => form.type === type) ?? shape;
}

/** Describes the allowed values, in words that complete "It must be ...". */
export function describeValues(shape: SettingShape): string {
  if (shape.enum) return `one of ${listNames(shape.enum)}`;
  switch (shape.type) {
    case 'boolean':
      return '`true` or `false`';
    case 'integer':
      return `a whole number ${describeRange(shape)}`;
    case 'number':
      return `a number ${describeRange(shape)}`;
    case 'array':
      return describeList(shape);
    case 'object':
      return `a mapping of ${listNames(Object.keys(shape.properties ?? {}))}`;
    case 'string':
      if (shape.pattern?.startsWith('^\\/')) return 'a path that starts with `/`';
      if (shape.pattern) return `up to ${shape.maxLength} letters, digits, \`-\`, \`_\` and \`.\``;
      return shape.maxLength ? `text of at most ${shape.maxLength} characters` : 'text';
  }
}

function describeList({ items, minItems, maxItems }: SettingShape): string {
  if (items?.enum) return `a list of any of ${listNames(items.enum)}`;
  if (maxItems) return `a list of at most ${maxItems}`;
  return minItems ? 'a list of one or more' : 'a list';
}

export function listNames(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(', ');
}

function describeRange({ minimum, exclusiveMinimum, maximum }: SettingShape): string {
  // Zod gives every integer MAX_SAFE_INTEGER as its maximum, which is not worth showing.
  const isOpenEnded = maximum === undefined || maximum === Number.MAX_SAFE_INTEGER;
  if (exclusiveMinimum === undefined) {
    return isOpenEnded ? `from ${minimum} up` : `from ${minimum} to ${maximum}`;
  }
  return isOpenEnded ? `above ${exclusiveMinimum}` : `above ${exclusiveMinimum}, up to ${maximum}`;
}
