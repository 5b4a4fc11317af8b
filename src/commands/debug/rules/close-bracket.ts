import { splitLines } from '../../../core/text/lines.js';
import type { PythonCrashSite, RuleFix } from './fix-rule.js';
import { type PythonLine, readLayout } from './python-layout.js';

const HEADER = /^\s*(async |def |class |if\b|elif\b|while\b|for |with |except\b).*:$/;

/** Closes a bracket where its statement ends, which the indentation shows. */
export function closeBracket({ crash, file }: PythonCrashSite): RuleFix | undefined {
  if (crash.type !== 'SyntaxError') return undefined;
  const { rows, unclosed } = readLayout(file.text);
  const [first] = unclosed;
  const opening = first && rows[first.row];
  if (!first || !opening) return undefined;

  const isHeader = HEADER.test(opening.code);
  const end = isHeader ? first.row : lastRowOf(rows, first.row);
  const closers = unclosed.filter(({ row }) => row <= end).map(({ closer }) => closer);
  const added = closers.reverse().join('');
  const lines = splitLines(file.text);
  const description = `Added the missing \`${added}\` for line ${first.row + 1}.`;
  if (/[([{]$/.test(opening.code) && end > first.row && added.length === 1) {
    return { lines: lines.toSpliced(end + 1, 0, opening.indent + added), description };
  }

  const [code, line] = [rows[end]?.code ?? '', lines[end] ?? ''];
  const at = isHeader ? code.search(/\s*(->[^:]*)?:$/) : code.length;
  return { lines: lines.with(end, line.slice(0, at) + added + line.slice(at)), description };
}

/** A statement continues through lines that are deeper, are in a string, or close a bracket. */
function lastRowOf(rows: readonly PythonLine[], first: number): number {
  const depth = rows[first]?.indent.length ?? 0;
  let last = first;
  for (const [at, { code, indent, isInString }] of rows.entries()) {
    if (at <= first || code === '') continue;
    if (!isInString && indent.length <= depth && !/^\s*[)\]}]/.test(code)) break;
    last = at;
  }
  return last;
}
