import { z } from 'zod';
import { lines, text } from './fields.js';

const fraction = z.number().min(0).max(1);

export const repositorySchema = z.object({ serverUrl: text, owner: text, repo: text });

export const issueSchema = z.object({
  title: text,
  body: text,
  address: repositorySchema.extend({ number: z.int() }).optional(),
});

const location = z.object({
  path: text,
  function: text.optional().describe("Such as `Cart.total`. Absent for a file's top level."),
  ...lines,
});

const diagnosis = z.object({
  places: z.array(location).describe('The broken function first.'),
  cause: text,
  confidence: fraction,
});

const attempt = z.object({
  summary: text,
  diff: text.describe('Without the new test. Empty if its edits could not be applied.'),
  verdict: z.enum(['verified', 'unverified', 'rejected']),
  reason: text.optional(),
  score: z
    .object({
      total: fraction,
      reproduction: fraction.optional().describe("The share of the new test's runs that pass."),
      kept: fraction.optional().describe('The share of passing tests that still pass.'),
      semantic: fraction.optional().describe("A model's score, where no test can run."),
      quality: fraction,
    })
    .optional(),
  rootCause: z.object({ isTreated: z.boolean(), reason: text }).optional(),
});

export const draftSchema = z.object({
  status: z.enum(['opened', 'updated', 'branch-only']),
  branch: text,
  url: text.describe('With `branch-only`, the page that opens the pull request.'),
  number: z.int().optional(),
  isDraft: z.boolean().optional(),
});

export const repairSchema = z.object({
  outcome: z.enum(['verified', 'unverified', 'located', 'failed']),
  reason: text.optional().describe('Why there is no verified patch.'),
  files: z.array(z.object({ path: text, score: fraction })).describe('The likeliest first.'),
  places: z
    .array(location.extend({ score: fraction, reasons: z.array(text) }))
    .describe('The likeliest first.'),
  diagnoses: z.array(diagnosis).describe("The explorer agent's diagnosis for each plan."),
  attempts: z.array(attempt),
  chosen: z.int().min(1).optional().describe('The attempt that is offered, counted from 1.'),
  score: fraction.nullable().describe("The chosen attempt's total score."),
  pullRequest: draftSchema.optional(),
});
