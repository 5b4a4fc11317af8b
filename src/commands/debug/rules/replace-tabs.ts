import type { RuleFix } from './fix-rule.js';
import type { PythonLine } from './python-layout.js';

const WIDE_TAB = ' '.repeat(8);

export function mixesTabs(rows: readonly PythonLine[]): boolean {
  const indents = rows
    .flatMap(({ startsStatement, indent }) => (startsStatement ? indent : ''))
    .join('');
  return indents.includes('\t') && indents.includes(' ');
}

/** A tab may mean one indent or eight spaces. Returns nothing if the two give different blocks. */
export function replaceTabs(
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

/**
 * Each statement's depth with this tab width, or nothing if Python would refuse the indentation.
 */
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
