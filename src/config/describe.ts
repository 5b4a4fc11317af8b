import { z } from 'zod';
import { type Config, configSchema } from './schema.js';

/** One setting's JSON Schema, as far as messages, flags and the docs need it. */
export interface SettingShape {
  readonly type: 'string' | 'boolean' | 'integer' | 'number' | 'array';
  readonly description: string;
  readonly default?: unknown;
  readonly enum?: readonly string[];
  readonly items?: SettingShape;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
}

export function settingShape(key: keyof Config): SettingShape {
  return z.toJSONSchema(configSchema.shape[key], { io: 'input' }) as SettingShape;
}

/** Completes "It must be ...". */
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
      return shape.items?.enum ? `a list of any of ${listNames(shape.items.enum)}` : 'a list';
    case 'string':
      return shape.maxLength ? `text of at most ${shape.maxLength} characters` : 'text';
  }
}

export function listNames(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(', ');
}

function describeRange({ minimum, exclusiveMinimum, maximum }: SettingShape): string {
  // Zod gives every integer this maximum, which is no limit worth naming.
  const isOpenEnded = maximum === undefined || maximum === Number.MAX_SAFE_INTEGER;
  if (exclusiveMinimum === undefined) {
    return isOpenEnded ? `from ${minimum} up` : `from ${minimum} to ${maximum}`;
  }
  return isOpenEnded ? `above ${exclusiveMinimum}` : `above ${exclusiveMinimum}, up to ${maximum}`;
}
