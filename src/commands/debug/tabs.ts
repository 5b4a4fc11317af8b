import type { Row } from './layout.js';
import type { Mend } from './rule.js';

const WIDE_TAB = ' '.repeat(8);

export function mixesTabs(rows: readonly Row[]): boolean {
  const indents = rows.flatMap(({ starts, indent }) => (starts ? indent : '')).join('');
  return indents.includes('\t') && indents.includes(' ');
}

/** A tab was shown as one step, or as eight spaces. Nothing if the two give different blocks. */
export function replaceTabs(
  lines: readonly string[],
  rows: readonly Row[],
  step: string,
): Mend | undefined {
  const readings = [step, WIDE_TAB].flatMap((tab) => {
    const nesting = nestingOf(rows, tab);
    return nesting ? { tab, nesting } : [];
  });
  const [first] = readings;
  if (!first || readings.some(({ nesting }) => nesting !== first.nesting)) return undefined;

  const spaced = lines.map((text, at) =>
    rows[at]?.isInString ? text : text.replace(/^[ \t]+/, (it) => it.replaceAll('\t', first.tab)),
  );
  return { lines: spaced, description: 'Replaced the tabs in the indentation with spaces.' };
}

/** Each statement's depth. Nothing if Python would refuse the indentation. */
function nestingOf(rows: readonly Row[], tab: string): string | undefined {
  let open = [0];
  let wantsBlock = false;
  const depths: number[] = [];
  for (const { starts, indent, code } of rows.filter((row) => row.code !== '')) {
    if (starts) {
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
