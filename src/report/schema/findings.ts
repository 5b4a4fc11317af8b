import { z } from 'zod';
import { CATEGORIES } from '../../core/records/finding.js';
import { lineNumber, lines, path, severity, text, texts } from './fields.js';

const evidence = z
  .discriminatedUnion('kind', [
    z
      .object({
        kind: z.literal('proven'),
        test: text.describe("An existing test's id or, with `testPath`, a test file's source."),
        testPath: text.optional(),
        command: text
          .optional()
          .describe('The command of a build or a check that fails, if that is the evidence.'),
        output: text,
        alsoFailing: texts.optional(),
      })
      .describe('A test was run, and fails because of the change.'),
    z
      .object({
        kind: z.literal('scanned'),
        scanner: text,
        url: text.optional(),
        imported: z.literal(true).optional().describe("It comes from another tool's SARIF."),
        callers: z
          .array(z.object({ path: text, line: z.int().min(1), name: text }))
          .optional()
          .describe('The code that still uses a name which was removed or changed.'),
      })
      .describe('A deterministic rule matched.'),
    z
      .object({ kind: z.literal('reviewed'), quote: text, failure: text })
      .describe("A model's claim that quotes real code and that a second model call upheld."),
  ])
  .meta({ id: 'Evidence' });

const draft = z.object({
  path,
  ...lines,
  severity,
  category: z.enum(CATEGORIES),
  rule: text,
  title: text,
  message: text,
  evidence,
  suggestion: z
    .object({ ...lines, replacement: text.nullable() })
    .optional()
    .describe('Whole lines to replace. `null` removes them.'),
  commit: text.optional().describe('Set when the path and lines are those of an earlier commit.'),
  cell: lineNumber.optional().describe('Set when the lines are those of this cell of a notebook.'),
});

export const findingSchema = draft.extend({
  id: text.describe('Stable across rewording, moved lines, renames and commits.'),
  score: z.number().min(0).max(10),
  definition: text.optional().describe('The enclosing function or class.'),
  excerpt: z.object({ firstLine: lineNumber, lines: texts }).optional(),
  scope: text.optional().describe('On a pull request, a digest of the code around it.'),
});

/** A dropped finding may have any line number, since a bad one can be why it was dropped. */
export const dropped = z.object({
  finding: draft.extend({ line: z.number(), endLine: z.number(), id: text.optional() }),
  reason: text,
  isCured: z.boolean().optional().describe('An earlier run proved it, and its test now passes.'),
  mergedInto: text.optional(),
});

export const delivery = z
  .object({
    status: z.enum(['pushed', 'written', 'superseded', 'refused']),
    commit: text.optional(),
    checkpoint: z.int().min(1).optional().describe('The checkpoint of the replaced files.'),
    workTree: text.optional().describe("The checkpoint's work tree, if not the current folder."),
    reason: text.optional(),
  })
  .meta({ id: 'Delivery', description: 'What became of a verified commit.' });

export const fixSchema = z.object({
  findingId: text,
  status: z.enum(['verified', 'suggested', 'rejected']),
  reason: text.optional(),
  diff: text.describe('A unified diff, with the regression test if there is one.'),
  held: z
    .literal(true)
    .optional()
    .describe('It passed its own checks, but a test suite does not pass with it.'),
  verification: text.optional(),
  delivery: delivery.optional(),
});
