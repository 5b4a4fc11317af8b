import { parse } from 'smol-toml';

/** The value at a path of keys in a TOML file. Undefined if it is missing or the file is broken. */
export function readTomlValue(text: string, ...keys: string[]): unknown {
  try {
    return valueAt(parse(text), ...keys);
  } catch {
    return undefined;
  }
}

export function valueAt(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((outer, key) => new Map(fieldsOf(outer)).get(key), data);
}

/** A table's entries, or none for any other value. */
export function fieldsOf(data: unknown): [string, unknown][] {
  return typeof data === 'object' && data !== null && !Array.isArray(data)
    ? Object.entries(data)
    : [];
}

/** The strings of a list, or a lone string as a list of one. */
export function textsOf(data: unknown): string[] {
  return [data].flat().filter((item) => typeof item === 'string');
}
