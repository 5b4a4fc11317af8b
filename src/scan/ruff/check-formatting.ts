import { groupByJson } from '../../core/group-by.js';
import { addedRanges, type ChangedFile, type Snapshot } from '../../core/records/change.js';
import { count, listSome } from '../../core/text/format.js';
import { hunksBetween } from '../../core/text/line-diff.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';
import type { ToolProgram } from '../run-tool.js';
import type { Match } from '../scanner.js';
import { RUFF_SCANNER_NAME } from './diagnostics-to-matches.js';
import { createStyleReader, type FormatStyle } from './format-style.js';
import { formatWithRuff } from './run-ruff.js';
import { createSettingsReader } from './settings.js';

/** Returns one match for all the added lines that the project's formatter would change. */
export async function checkFormatting(
  files: readonly ChangedFile[],
  snapshot: Snapshot,
  program: ToolProgram,
): Promise<Match[]> {
  const unformatted: { path: string; tool: string; lines: number[] }[] = [];
  for (const [{ style, oldestMinor }, group] of await groupByStyle(files, snapshot)) {
    const heads = group.map(({ file }) => file.head);
    const formatted = await formatWithRuff(program, heads, style.settings, oldestMinor);
    for (const [index, { file }] of group.entries()) {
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

async function groupByStyle(files: readonly ChangedFile[], snapshot: Snapshot) {
  const settingsOf = createSettingsReader(snapshot);
  const styleOf = createStyleReader(snapshot);
  const styled: { file: ChangedFile; style: FormatStyle; oldestMinor?: number }[] = [];
  for (const file of files) {
    const settings = await settingsOf(file.path);
    const style = settings && (await styleOf(file.path, settings));
    if (style) styled.push({ file, style, oldestMinor: settings.oldestMinor });
  }
  return groupByJson(styled, ({ style, oldestMinor }) => ({ style, oldestMinor }));
}

function findUnformattedLines(file: ChangedFile, formatted: string): number[] {
  const written = new Set(addedRanges(file).flatMap(lineNumbers));
  return hunksBetween(splitLines(file.head.text), splitLines(formatted))
    .flatMap(({ base }) => (base.endLine < base.line ? [base.line] : lineNumbers(base)))
    .filter((line) => written.has(line));
}
