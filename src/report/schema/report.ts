import { z } from 'zod';
import { SEVERITIES } from '../../core/records/finding.js';
import {
  MAX_SHARDS,
  REPORT_VERSION,
  type Report,
  TASK_COMMANDS,
} from '../../core/records/report.js';
import { dismissalSchema } from '../../store/memory.js';
import { STAGES } from '../wording/time-and-tokens.js';
import { amount, lineNumber, lines, milliseconds, path, severity, text, texts } from './fields.js';
import { dropped, findingSchema, fixSchema } from './findings.js';
import { overview } from './overview.js';
import { issueSchema, repairSchema, repositorySchema } from './repair.js';
import { buildSchema, rehearsalSchema, scriptSchema } from './tasks.js';
import { behaviourChange, comparison, tests } from './tests.js';

const stage = z.enum(STAGES);

const pullRequest = repositorySchema.extend({
  number: z.int(),
  title: text,
  body: text,
  baseRef: text,
  baseSha: text.optional(),
  headRef: text,
  headSha: text,
  isFork: z.boolean(),
  isQueued: z.boolean().optional().describe("The head is a merge queue's commit."),
  isDraft: z.boolean().optional(),
  isClosed: z.boolean().optional(),
  labels: texts.optional(),
});

const subject = z.object({
  kind: z.enum(['paths', 'branch', 'pull-request', 'issue']),
  base: text.optional().describe("The merge base's commit or, for an issue, the commit repaired."),
  pullRequest: pullRequest.optional(),
  issue: issueSchema.optional(),
  branch: text.optional().describe("The branch into which an issue's pull request goes."),
  repository: repositorySchema.optional().describe('For a feature that no issue asks for.'),
});

const shardNumber = z.int().min(1).max(MAX_SHARDS);
const shard = z.object({
  index: shardNumber,
  total: shardNumber,
  head: text.describe("The head's commit or, of a work tree, a digest of what it changes."),
  settings: text.describe('A digest of all the settings.'),
});

const progress = z.object({
  policy: text.describe('A digest of the settings and the remembered rules.'),
  hasReviewers: z.boolean().describe('Whether models read what had changed since the last run.'),
  unread: texts.nullable().describe('Files that models have yet to review. Null for all.'),
  fixesOnBranch: texts.describe('The findings that our commits on the branch say they fix.'),
  silenced: texts.describe('The findings that a writer has dismissed on this pull request.'),
  dismissed: z.array(dismissalSchema).describe('Dismissals that could not be saved to memory.'),
  knowsPast: z.boolean().describe('Whether the earlier state and the memory could be read.'),
  awaitsTests: z
    .boolean()
    .describe('A comment command reviewed this commit, and no run has tested it.'),
});

const policy = z.object({
  failOn: z.enum([...SEVERITIES, 'none']),
  failOnReviewed: z.boolean(),
  failOnIncomplete: z.boolean(),
  maxComments: amount,
  commentSeverity: severity,
  fix: z.enum(['push', 'suggest', 'off']),
});

const skipped = z.object({
  path: path.optional(),
  stage: stage.optional(),
  reason: text,
  incomplete: z.boolean().describe('True if it should have run and could not.'),
});

const apiChange = z.object({
  path,
  name: text.describe('As a user of the package writes it.'),
  kind: z.enum(['added', 'removed', 'changed']),
  detail: text.optional(),
  isBreaking: z
    .boolean()
    .describe('Whether code that worked with the base can fail with the head.'),
});

const tokenUsage = z.object({
  calls: amount,
  inputTokens: amount,
  outputTokens: amount,
  cachedTokens: amount
    .optional()
    .describe('The part of `inputTokens` that providers read from their prompt caches.'),
  reused: amount.optional().describe('Answers that came from the cache, and cost nothing.'),
});

const stageTimings = Object.fromEntries(STAGES.map((it) => [it, milliseconds.optional()]));
const timings = z.object({
  ...(stageTimings as Record<z.output<typeof stage>, z.ZodOptional<z.ZodNumber>>),
  total: milliseconds,
});

const report = z.object({
  version: z.literal(REPORT_VERSION),
  command: z.enum(['review', 'test', 'fix', 'analyze', 'repair', ...TASK_COMMANDS]),
  status: z.enum(['clean', 'findings', 'incomplete', 'skipped']),
  score: z
    .number()
    .min(0)
    .max(100)
    .nullable()
    .describe('Null when nothing was checked, or the tests should have run and none did.'),
  subject,
  shard: shard.optional().describe('Set when this report is one shard of a run.'),
  progress: progress.optional().describe('What the next run on a pull request needs to know.'),
  policy: policy.describe('The settings that decide the verdict and what is posted.'),
  files: z.array(z.object({ path, linesReviewed: amount, diffRanges: z.array(z.object(lines)) })),
  overview: overview.optional().describe('What the change does.'),
  findings: z.array(findingSchema).describe('The reported findings, most severe first.'),
  behaviourChanges: z.array(behaviourChange).describe('Differences not shown to be bugs.'),
  comparison: comparison.optional().describe('Set when the base and the head were compared.'),
  checks: texts.optional().describe('The other tools that ran to their end, such as `tsc`.'),
  apiChanges: z.array(apiChange).optional().describe("Changes to published packages' public API."),
  fixes: z.array(fixSchema),
  repair: repairSchema.optional().describe('How the repair of an issue went.'),
  script: scriptSchema.optional().describe('Set by `run` and `debug`.'),
  build: buildSchema.optional().describe('Set by `plan` and `build`.'),
  rehearsals: z.array(rehearsalSchema).optional().describe('One for each rehearsed package.'),
  dropped: z.array(dropped).describe('Findings that were not reported, and why.'),
  skipped: z.array(skipped),
  suppressions: z
    .array(z.object({ path, line: lineNumber, comment: text }))
    .describe('Comments that the change adds to silence a scanner.'),
  tests,
  usage: tokenUsage.extend({ models: texts, byAgent: z.record(text, tokenUsage) }),
  timings: timings.describe('Milliseconds. Stages overlap, so they may exceed the total.'),
  published: z.object({ review: z.boolean(), commit: text.optional() }).optional(),
});

/**
 * Flattens a type into `[path, type]` pairs, one for each field that JSON keeps. Comparing `Report`
 * with the schema's type directly would not notice a forgotten optional field.
 */
type Fields<Value, At extends string = ''> = Value extends readonly (infer Item)[]
  ? Fields<Item, `${At}[]`>
  : Value extends object
    ? { [Key in keyof Value & string]: Fields<Value[Key], `${At}.${Key}`> }[keyof Value & string]
    : [At, Value];

type Declared = Fields<Report>;
type Described = Fields<z.output<typeof report>>;
type SchemaWithNo<Differences extends never> = z.ZodType<Report | Differences>;

/** `npm run docs` publishes this schema. If it differs from `Report`, tsc names the field here. */
export const reportSchema = report satisfies SchemaWithNo<
  Exclude<Declared, Described> | Exclude<Described, Declared>
>;
