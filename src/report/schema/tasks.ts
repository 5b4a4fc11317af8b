import { z } from 'zod';
import { REHEARSAL_STAGES } from '../../core/records/rehearsal.js';
import { SCRIPT_FAILURE_KINDS } from '../../core/records/script.js';
import { milliseconds, text } from './fields.js';
import { draftSchema } from './repair.js';

const run = z
  .object({
    ending: z.enum(['exited', 'signalled', 'timed-out', 'out-of-memory', 'too-much-output']),
    exitCode: z.int().optional(),
    output: text.describe('stdout and stderr together.'),
    milliseconds,
    failure: z
      .object({
        kind: z.enum(SCRIPT_FAILURE_KINDS),
        message: text,
        path: text.optional(),
        line: z.int().min(1).optional(),
      })
      .optional(),
  })
  .meta({ id: 'ScriptRun' });

export const scriptSchema = z.object({
  path: text,
  limits: z.object({ seconds: z.number(), memoryMiB: z.int(), outputKiB: z.int() }),
  outcome: z.enum(['passed', 'repaired', 'failed']),
  run,
  repairs: z.array(z.object({ by: z.enum(['rule', 'model']), description: text, run })),
  reason: text.optional().describe('Why `debug` has no verified repair.'),
});

export const rehearsalSchema = z.object({
  project: text,
  stages: z.array(
    z.object({
      name: z.enum(REHEARSAL_STAGES),
      status: z.enum(['passed', 'failed', 'skipped', 'not-run']),
      summary: text,
      log: text,
      milliseconds,
    }),
  ),
});

const plan = z.object({
  kind: z.enum(['project', 'feature']),
  title: text,
  summary: text,
  files: z.array(z.object({ path: text, purpose: text })),
  starter: text.optional().describe('Set when the files are ready-made, and no model wrote them.'),
});

export const buildSchema = z.object({
  outcome: z.enum(['planned', 'verified', 'unverified', 'failed']),
  reason: text.optional(),
  plan: plan.optional(),
  attempts: z.array(z.object({ summary: text, reason: text.optional() })),
  folder: text.optional().describe('Where a new project was written.'),
  pullRequest: draftSchema.optional(),
});
