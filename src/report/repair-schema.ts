import { z } from 'zod';
import { lines, text } from './schema/fields.js';

const share = z.number().min(0).max(1);

export const repositorySchema = z.object({ serverUrl: text, owner: text, repo: text });

export const issueSchema = z.object({
  title: text,
  body: text,
  address: repositorySchema.extend({ number: z.int() }).optional(),
});

const place = z.object({
  path: text,
  function: text.optional().describe("Such as `Cart.total`. Absent for a file's top level."),
  ...lines,
});

const diagnosis = z.object({
  places: z.array(place).describe('The broken function first.'),
  cause: text,
  confidence: share,
});

const attempt = z.object({
  summary: text,
  diff: text.describe('Without the new test. Empty if its edits could not be applied.'),
  verdict: z.enum(['verified', 'unverified', 'rejected']),
  reason: text.optional(),
  score: z
    .object({
      total: share,
      reproduction: share.optional().describe("The share of the new test's runs that pass."),
      kept: share.optional().describe('The share of the earlier passes that it keeps.'),
      semantic: share.optional().describe("A model's score, where no test can run."),
      quality: share,
    })
    .optional(),
  rootCause: z.object({ isTreated: z.boolean(), reason: text }).optional(),
});

export const draftSchema = z.object({
  status: z.enum(['opened', 'updated', 'branch-only']),
  branch: text,
  url: text.describe('With `branch-only`, the page that opens the pull request.'),
  number: z.int().optional(),
});

export const repairSchema = z.object({
  outcome: z.enum(['verified', 'unverified', 'located', 'failed']),
  reason: text.optional().describe('Why there is no verified patch.'),
  files: z.array(z.object({ path: text, score: share })).describe('The likeliest first.'),
  places: z
    .array(place.extend({ score: share, reasons: z.array(text) }))
    .describe('The likeliest first.'),
  diagnoses: z.array(diagnosis).describe("The explorer's, one for each plan."),
  attempts: z.array(attempt),
  chosen: z.int().min(1).optional().describe('The attempt that is on offer, counted from 1.'),
  score: share.nullable().describe("That attempt's total."),
  pullRequest: draftSchema.optional(),
});
