import { splitLines } from '../../../core/text/lines.js';
import type { PythonCrashSite, RuleFix } from './fix-rule.js';
import { type PythonLine, readLayout } from './python-layout.js';

const DEFAULT_INDENT = '    ';

/** Indents the line that Python reports to the only depth that can be meant. */
export function fixIndentation({ crash, file, line }: PythonCrashSite): RuleFix | undefined {
  const { rows } = readLayout(file.text);
  const lines = splitLines(file.text);
  const at = line - 1;
  const row = rows[at];
  if (!row?.startsStatement || !/^(Indentation|Tab)Error$/.test(crash.type)) return undefined;

  const unit = detectIndentUnit(rows);
  if (mixesTabs(rows))
    return replaceTabs(lines, rows, unit.startsWith(' ') ? unit : DEFAULT_INDENT);

  const above = rows.slice(0, at).filter(({ startsStatement }) => startsStatement);
  const previous = above.at(-1);
  const lacksBlock = crash.message.startsWith('expected an indented block');
  // If the next line is at another depth or begins a new clause, the block is really empty.
  const isEmpty =
    row.indent !== previous?.indent || /^\s*(el(se|if)|except|finally|def|class)\b/.test(row.code);
  if (lacksBlock && isEmpty) return undefined;

  const indent = lacksBlock ? row.indent + unit : nearestDepth(above, row.indent);
  if (indent === undefined) return undefined;
  const end = lacksBlock
    ? endOfUnindentedBlock(rows, at, previous)
    : endOfMisplacedLines(rows, at, indent);
  if (lacksBlock && mayBelongToBlock(rows, end, previous)) return undefined;
  const moved = lines.map((text, index) => {
    const isMoved = index >= at && index < end && text.trim() !== '' && !rows[index]?.isInString;
    return isMoved && text.startsWith(row.indent) ? indent + text.slice(row.indent.length) : text;
  });
  return { lines: moved, description: `Corrected the indentation of line ${line}.` };
}

/** The indentation of the file's first block. */
function detectIndentUnit(rows: readonly PythonLine[]): string {
  const first = rows.find(
    (row, at) => row.startsStatement && row.indent && rows[at - 1]?.code.endsWith(':'),
  );
  return first?.indent ?? DEFAULT_INDENT;
}

/** The nearest indentation among the open blocks, or nothing if two are equally near. */
function nearestDepth(above: readonly PythonLine[], indent: string): string | undefined {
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

/** The index after the lines that are off by the same amount, including their own blocks. */
function endOfMisplacedLines(rows: readonly PythonLine[], at: number, wanted: string): number {
  const depth = rows[at]?.indent.length ?? 0;
  const end = rows.findIndex(
    ({ startsStatement, indent }, index) =>
      index > at && startsStatement && (indent.length < depth || indent === wanted),
  );
  return end < 0 ? rows.length : end;
}

/** An unindented block has at least one statement. That of a function runs to its `return`. */
function endOfUnindentedBlock(
  rows: readonly PythonLine[],
  at: number,
  header: PythonLine | undefined,
): number {
  const depth = header?.indent.length ?? 0;
  const after = (from: number, isEnd: (row: PythonLine) => boolean): number => {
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
  return after(last, ({ startsStatement, indent }) => startsStatement && indent.length <= depth);
}

/** Whether the statement right after an unindented block could equally be part of it. */
function mayBelongToBlock(
  rows: readonly PythonLine[],
  at: number,
  header: PythonLine | undefined,
): boolean {
  const [last, next] = [rows[at - 1], rows[at]];
  if (!next || !last?.code || next.indent !== header?.indent || /^\s*return\b/.test(last.code))
    return false;
  const [, boundNames = ''] = /(?:\bfor|\bas|\bdef \w+)\b(.*?)(?: in |:$)/.exec(header.code) ?? [];
  const words = new Set(next.code.match(/\w+/g));
  const usesBoundName = (boundNames.match(/[A-Za-z]\w*/g) ?? []).some((name) => words.has(name));
  return usesBoundName || /^[^(]*[^=!<>]=[^=]/.test(next.code);
}

const WIDE_TAB = ' '.repeat(8);

function mixesTabs(rows: readonly PythonLine[]): boolean {
  const indents = rows
    .flatMap(({ startsStatement, indent }) => (startsStatement ? indent : ''))
    .join('');
  return indents.includes('\t') && indents.includes(' ');
}

/** A tab may mean one indent or eight spaces. Returns nothing if the two give different blocks. */
function replaceTabs(
  lines: readonly string[],
  rows: readonly PythonLine[],
  indentUnit: string,
): RuleFix | undefined {
  const interpretations = [indentUnit, WIDE_TAB].flatMap((tab) => {
    const nesting = nestingOf(rows, tab);
    return nesting ? { tab, nesting } : [];
  });
  const [first] = interpretations;
  if (!first || interpretations.some(({ nesting }) => nesting !== first.nesting)) return undefined;

  const spaced = lines.map((text, at) =>
    rows[at]?.isInString ? text : text.replace(/^[ \t]+/, (it) => it.replaceAll('\t', first.tab)),
  );
  return { lines: spaced, description: 'Replaced the tabs in the indentation with spaces.' };
}

/** Each statement's depth with this tab width, or nothing if Python would refuse that. */
function nestingOf(rows: readonly PythonLine[], tab: string): string | undefined {
  let open = [0];
  let wantsBlock = false;
  const depths: number[] = [];
  for (const { startsStatement, indent, code } of rows.filter((row) => row.code !== '')) {
    if (startsStatement) {
      const width = indent.replaceAll('\t', tab).length;
      const fits = wantsBlock ? width > (open.at(-1) ?? 0) : open.includes(width);
      if (!fits) return undefined;
      open = [...open.filter((each) => each < width), width];
      depths.push(open.length);
    }
    wantsBlock = code.endsWith(':');
  }
  return depths.join();
}
