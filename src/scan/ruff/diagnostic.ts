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

export type Position = z.output<typeof positionSchema>;
export type Diagnostic = z.output<typeof diagnosticSchema>;
