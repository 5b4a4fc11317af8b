import { parse } from 'smol-toml';
import { splitLines } from '../../../core/text/lines.js';

export type TomlTable = Readonly<Record<string, unknown>>;

export function parseToml(text: string): TomlTable {
  return parse(text, { integersAsBigInt: 'asNeeded' });
}

/** Undefined if the text is not valid TOML. */
export function tryParseToml(text = ''): TomlTable | undefined {
  try {
    return parseToml(text);
  } catch {
    return undefined;
  }
}

/** Sections of the INI dialect that Python's configparser reads. Indented lines continue a value. */
export function parseIni(text = ''): Map<string, Map<string, string>> {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let key: string | undefined;
  let keyIndent = 0;
  for (const line of splitLines(text).filter((line) => !/^\s*([#;]|$)/.test(line))) {
    const content = line.trim();
    const indent = line.length - line.trimStart().length;
    const header = /^\[(.+)\]/.exec(content)?.[1];
    const separator = content.search(/[=:]/);
    if (key !== undefined && indent > keyIndent) {
      section.set(key, `${section.get(key)}\n${content}`.trim());
    } else if (header) {
      section = sections.get(header) ?? new Map();
      sections.set(header, section);
      key = undefined;
    } else if (separator > 0) {
      key = content.slice(0, separator).trim().toLowerCase();
      keyIndent = indent;
      section.set(key, content.slice(separator + 1).trim());
    }
  }
  return sections;
}

// The accessors below ignore values of the wrong type, which the installer will report.

export function tableAt(value: unknown, ...keys: string[]): TomlTable {
  const found = keys.reduce((outer, key) => (isTable(outer) ? outer[key] : undefined), value);
  return isTable(found) ? found : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === 'string');
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function isTable(value: unknown): value is TomlTable {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
