import { addedRanges, type ChangedFile, type Snapshot } from '../../core/records/change.js';
import { count, listSome } from '../../core/text/format.js';
import { hunksBetween } from '../../core/text/line-diff.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';
import type { Match } from '../scanner.js';
import { RUFF_SCANNER_NAME } from './diagnostics-to-matches.js';
import { createStyleReader, type FormatStyle } from './format-style.js';
import { formatWithRuff, type RuffProgram } from './run-ruff.js';
import { createSettingsReader } from './settings.js';

interface StyleGroup {
  readonly style: FormatStyle;
  readonly oldestMinor?: number;
  readonly files: ChangedFile[];
}

interface UnformattedFile {
  readonly path: string;
  readonly tool: FormatStyle['tool'];
  readonly lines: readonly number[];
}

/** Returns one match for all the added lines that the project's formatter would change. */
export async function checkFormatting(
  files: readonly ChangedFile[],
  snapshot: Snapshot,
  program: RuffProgram,
): Promise<Match[]> {
  const unformatted: UnformattedFile[] = [];
  for (const { style, oldestMinor, files: members } of await groupByStyle(files, snapshot)) {
    const heads = members.map(({ head }) => head);
    const formatted = await formatWithRuff(program, heads, style.settings, oldestMinor);
    for (const [index, file] of members.entries()) {
      const lines = findUnformattedLines(file, formatted[index] ?? file.head.text);
      if (lines.length > 0) unformatted.push({ path: file.path, tool: style.tool, lines });
    }
  }
  const [first] = unformatted;
  const line = first?.lines[0];
  if (!first || !line) return [];
  const total = unformatted.reduce((sum, { lines }) => sum + lines.length, 0);
  const paths = listSome(unformatted.map(({ path }) => `\`${path}\``));
  const finding = {
    path: first.path,
    line,
    endLine: line,
    severity: 'info',
    category: 'quality',
    rule: 'ruff/format',
    title: 'Code is not formatted',
    message: `${count(total, 'new line')} in ${paths} would be formatted differently. Run ${first.tool}.`,
    evidence: { kind: 'scanned', scanner: RUFF_SCANNER_NAME },
  } as const;
  return [{ finding }];
}

async function groupByStyle(
  files: readonly ChangedFile[],
  snapshot: Snapshot,
): Promise<StyleGroup[]> {
  const settingsOf = createSettingsReader(snapshot);
  const styleOf = createStyleReader(snapshot);
  const groups = new Map<string, StyleGroup>();
  for (const file of files) {
    const settings = await settingsOf(file.path);
    const style = settings && (await styleOf(file.path, settings));
    if (!style) continue;
    const key = JSON.stringify([style, settings.oldestMinor]);
    const group = groups.get(key) ?? { style, oldestMinor: settings.oldestMinor, files: [] };
    group.files.push(file);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function findUnformattedLines(file: ChangedFile, formatted: string): number[] {
  const written = new Set(addedRanges(file).flatMap(lineNumbers));
  return hunksBetween(splitLines(file.head.text), splitLines(formatted))
    .flatMap(({ base }) => (base.endLine < base.line ? [base.line] : lineNumbers(base)))
    .filter((line) => written.has(line));
}
