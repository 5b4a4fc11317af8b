import { z } from 'zod';

const positionSchema = z.object({ row: z.int(), column: z.int() });
const spanSchema = z.object({ location: positionSchema, end_location: positionSchema });

/** One entry of Ruff's JSON output. */
export const diagnosticSchema = spanSchema.extend({
  cell: z.int().nullish(),
  code: z.string(),
  name: z.string(),
  filename: z.string(),
  message: z.string(),
  url: z.string().nullable(),
  fix: z
    .object({
      applicability: z.string(),
      message: z.string().nullable(),
      edits: z.array(spanSchema.extend({ content: z.string() })),
    })
    .nullable(),
});

export type RuffPosition = z.output<typeof positionSchema>;
export type RuffDiagnostic = z.output<typeof diagnosticSchema>;

type OffsetOf = (position: RuffPosition) => number;

/** Ruff's columns count code points and, unlike git, Ruff also ends a row at a lone CR. */
export function createOffsetFinder(text: string): OffsetOf {
  const breaks = Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length);
  const rowStarts = [0, ...breaks];
  const hasAstral = /[\u{10000}-\u{10FFFF}]/u.test(text);

  return ({ row, column }) => {
    let offset = rowStarts[row - 1] ?? text.length;
    if (!hasAstral) return offset + column - 1;
    for (let step = 1; step < column; step += 1) {
      offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    }
    return offset;
  };
}

export function applyEdits(
  text: string,
  edits: NonNullable<RuffDiagnostic['fix']>['edits'],
  offsetOf: OffsetOf,
): string {
  let result = '';
  let position = 0;
  for (const edit of edits.toSorted((a, b) => offsetOf(a.location) - offsetOf(b.location))) {
    result += text.slice(position, offsetOf(edit.location)) + edit.content;
    position = offsetOf(edit.end_location);
  }
  return result + text.slice(position);
}
