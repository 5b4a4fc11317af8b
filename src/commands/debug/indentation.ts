import { splitLines } from '../../core/text/lines.js';
import { type Row, readLayout } from './layout.js';
import type { Fault, Mend } from './rule.js';
import { mixesTabs, replaceTabs } from './tabs.js';

const USUAL_STEP = '    ';

/** Moves the line that Python names to the one depth that can be meant. */
export function mendIndentation({ crash, file, line }: Fault): Mend | undefined {
  const { rows } = readLayout(file.text);
  const lines = splitLines(file.text);
  const at = line - 1;
  const row = rows[at];
  if (!row?.starts || !/^(Indentation|Tab)Error$/.test(crash.type)) return undefined;

  const step = stepOf(rows);
  if (mixesTabs(rows)) return replaceTabs(lines, rows, step.startsWith(' ') ? step : USUAL_STEP);

  const above = rows.slice(0, at).filter(({ starts }) => starts);
  const previous = above.at(-1);
  const lacksBlock = crash.message.startsWith('expected an indented block');
  // A block whose next line lies further out, or begins a new clause, is empty and not misplaced.
  const isEmpty =
    row.indent !== previous?.indent || /^\s*(el(se|if)|except|finally|def|class)\b/.test(row.code);
  if (lacksBlock && isEmpty) return undefined;

  const indent = lacksBlock ? row.indent + step : nearestDepth(above, row.indent);
  if (indent === undefined) return undefined;
  const end = lacksBlock ? endOfLostBlock(rows, at, previous) : endOfRun(rows, at, indent);
  if (lacksBlock && mayBelong(rows, end, previous)) return undefined;
  const moved = lines.map((text, index) => {
    const isMoved = index >= at && index < end && text.trim() !== '' && !rows[index]?.isInString;
    return isMoved && text.startsWith(row.indent) ? indent + text.slice(row.indent.length) : text;
  });
  return { lines: moved, description: `Corrected the indentation of line ${line}.` };
}

/** That of the file's first block. */
function stepOf(rows: readonly Row[]): string {
  const first = rows.find(
    (row, at) => row.starts && row.indent && rows[at - 1]?.code.endsWith(':'),
  );
  return first?.indent ?? USUAL_STEP;
}

/** Of the blocks that are open, the depth of the nearest. Nothing if two are as near. */
function nearestDepth(above: readonly Row[], indent: string): string | undefined {
  let open = [''];
  for (const row of above) {
    open = [...open.filter(({ length }) => length < row.indent.length), row.indent];
  }
  const gap = ({ length }: string): number => Math.abs(length - indent.length);
  const [nearest, next] = open.sort((a, b) => gap(a) - gap(b));
  return nearest !== undefined && next !== undefined && gap(nearest) === gap(next)
    ? undefined
    : nearest;
}

/** The row after those that are off by the same amount, with their own blocks. */
function endOfRun(rows: readonly Row[], at: number, wanted: string): number {
  const depth = rows[at]?.indent.length ?? 0;
  const end = rows.findIndex(
    ({ starts, indent }, index) =>
      index > at && starts && (indent.length < depth || indent === wanted),
  );
  return end < 0 ? rows.length : end;
}

/** One statement belongs to the block for certain and, in a function, all up to its `return`. */
function endOfLostBlock(rows: readonly Row[], at: number, header: Row | undefined): number {
  const depth = header?.indent.length ?? 0;
  const after = (from: number, isEnd: (row: Row) => boolean): number => {
    const end = rows.findIndex((row, index) => index > from && isEnd(row));
    return end < 0 ? rows.length : end;
  };
  const body = rows.slice(
    at,
    after(at, ({ code, isInString }) => code === '' && !isInString),
  );
  const isFunction = /^\s*(async )?def /.test(header?.code ?? '');
  const returns = body.findIndex(
    ({ code, indent }) => indent.length === depth && /^\s*return\b/.test(code),
  );
  const last = isFunction && returns > 0 ? at + returns : at;
  return after(last, ({ starts, indent }) => starts && indent.length <= depth);
}

/** Whether the statement right after a lost block could as well be part of it. */
function mayBelong(rows: readonly Row[], at: number, header: Row | undefined): boolean {
  const [last, next] = [rows[at - 1], rows[at]];
  if (!next || !last?.code || next.indent !== header?.indent || /^\s*return\b/.test(last.code))
    return false;
  const [, given = ''] = /(?:\bfor|\bas|\bdef \w+)\b(.*?)(?: in |:$)/.exec(header.code) ?? [];
  const words = new Set(next.code.match(/\w+/g));
  const usesGiven = (given.match(/[A-Za-z]\w*/g) ?? []).some((name) => words.has(name));
  return usesGiven || /^[^(]*[^=!<>]=[^=]/.test(next.code);
}
