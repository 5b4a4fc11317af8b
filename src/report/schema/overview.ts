import { z } from 'zod';
import { EDIT_KINDS, FILE_ROLES, FUNCTION_CHECKS } from '../../core/records/overview.js';
import { amount, lineNumber, path, text } from './fields.js';

const kind = z.enum(EDIT_KINDS);

const editedFunction = z.object({
  name: text,
  kind,
  line: lineNumber.optional(),
  check: z
    .enum(FUNCTION_CHECKS)
    .optional()
    .describe('How far its changed lines were run. `unmeasured`: the runner reports no coverage.'),
});

const editedFile = z.object({
  path,
  kind,
  renamedFrom: path.optional(),
  role: z.enum(FILE_ROLES),
  area: text.optional().describe('The folder that it is listed under, if it is code.'),
  addedLines: amount,
  removedLines: amount,
  functions: z.array(editedFunction),
  routes: z.array(z.object({ name: text, kind })),
  dependencies: z.array(z.object({ name: text, before: text.optional(), after: text.optional() })),
});

const flowEnd = z.object({ path, name: text });

export const descriptionSchema = z.object({
  text,
  flow: z
    .array(z.object({ from: flowEnd, to: flowEnd, kind: z.enum(['added', 'kept', 'removed']) }))
    .describe('Calls that a model chose, and that were found in the code.'),
});

export const overview = z.object({
  files: z.array(editedFile).describe('In the order in which to read them.'),
  description: descriptionSchema.optional().describe("A model's account of the change."),
});
