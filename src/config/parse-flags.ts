import { type SettingShape, settingShape } from './describe-setting.js';
import type { ConfigOverrides } from './schema.js';
import { isSettingKey, validateSettings } from './validate.js';

const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d+)?|\.\d+)$/;
/** A comma inside braces belongs to its glob, as in `*.{js,ts}`. */
const LIST_ITEM = /(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^,\n])+/g;
const MAPPING_ITEM = /^([\w-]+)\s*[:=@ ]\s*(.+)$/;

/** Reads flags or Action inputs, keyed by setting. `nameOf` gives the name that the user typed. */
export function parseTextSettings(
  values: Record<string, string | undefined>,
  nameOf: (key: string) => string,
): ConfigOverrides {
  const converted = Object.entries(values).flatMap(([key, value]) => {
    const text = value?.trim();
    // The runner passes every input that a workflow leaves out as an empty string.
    if (!text) return [];
    return [[key, isSettingKey(key) ? convertText(text, settingShape(key)) : text]];
  });
  return validateSettings(Object.fromEntries(converted), (key) => nameOf(key));
}

/** Text that cannot be converted is returned as it is, so that validation reports it. */
function convertText(text: string, shape: SettingShape): unknown {
  if (shape.enum) return text.toLowerCase();
  switch (shape.type) {
    case 'boolean':
      if (TRUE.test(text)) return true;
      return FALSE.test(text) ? false : text;
    case 'integer':
    case 'number':
      return NUMBER.test(text) ? Number(text.replaceAll('_', '')) : text;
    case 'array':
      if (text === '[]') return [];
      return splitList(text).map((item) => (shape.items ? convertText(item, shape.items) : item));
    case 'object':
      return convertMapping(text);
    case 'string':
      return text;
  }
}

/** Reads `a: 1, b=2`, with or without YAML's braces and quotes. */
function convertMapping(text: string): unknown {
  const entries = splitList(text.replace(/^\{|\}$|['"]/g, '')).map((item) =>
    MAPPING_ITEM.exec(item)?.slice(1),
  );
  return entries.every((entry) => entry !== undefined) ? Object.fromEntries(entries) : text;
}

export function splitList(text: string): string[] {
  const items = text.match(LIST_ITEM) ?? [];
  return items.map((item) => item.trim()).filter((item) => item !== '');
}
