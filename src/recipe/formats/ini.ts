import type { ScriptText } from '../shell/trace.js';

/** By section and key, the lines of a value. */
export type IniSections = ReadonlyMap<string, ReadonlyMap<string, readonly ScriptText[]>>;

/** Reads the dialect of Python's configparser, and keeps the place of each line of a value. */
export function parseIniLines({ text, path, line: firstLine }: ScriptText): IniSections {
  const sections = new Map<string, Map<string, ScriptText[]>>();
  let section = new Map<string, ScriptText[]>();
  let value: ScriptText[] = [];
  let keyIndent = Number.POSITIVE_INFINITY;
  for (const [at, written] of text.split('\n').entries()) {
    const content = written.trim();
    if (/^([#;]|$)/.test(content)) continue;
    const indent = written.length - written.trimStart().length;
    const header = /^\[(.+)\]/.exec(content)?.[1];
    const separator = content.search(/[=:]/);
    if (indent > keyIndent) {
      addLine(value, { text: content, path, line: firstLine + at });
    } else if (header) {
      section = sections.get(header) ?? new Map();
      sections.set(header, section);
      keyIndent = Number.POSITIVE_INFINITY;
    } else if (separator > 0) {
      value = [];
      keyIndent = indent;
      section.set(content.slice(0, separator).trim().toLowerCase(), value);
      addLine(value, { text: content.slice(separator + 1).trim(), path, line: firstLine + at });
    }
  }
  return sections;
}

/** A backslash at the end of a line joins it with the next. */
function addLine(lines: ScriptText[], line: ScriptText): void {
  const last = lines.at(-1);
  if (last?.text.endsWith('\\'))
    lines.splice(-1, 1, { ...last, text: last.text.slice(0, -1) + line.text });
  else if (line.text) lines.push(line);
}
