import { z } from 'zod';
import { DEFAULT_DISK_GIB } from '../core/ports/sandbox.js';
import { CATEGORIES, SEVERITIES } from '../core/records/finding.js';
import { projectsSchema, variablesSchema } from './projects.js';
import { globsSchema, rulesSchema } from './rules.js';

const severity = z.enum(SEVERITIES);

const instruction = z.strictObject({
  paths: globsSchema.min(1).describe('Globs of the files that it is about.'),
  text: z.string().min(1).max(4000).describe('What to look for, or to leave alone.'),
});

/** Every setting, its default and its description. The docs and `action.yml` are made from this. */
export const configSchema = z.strictObject({
  version: z.literal(1).default(1).describe("This file's format."),
  agents: z
    .array(z.enum(CATEGORIES))
    .default([...CATEGORIES])
    .describe('The model reviewers to run. The scanners always run.'),
  model: z
    .string()
    .optional()
    .describe('`provider/id`, several separated by commas as fallbacks, or `none`.'),
  depth: z
    .enum(['full', 'quick'])
    .default('full')
    .describe('`quick` makes one combined call in place of five reviewers.'),
  cache: z
    .boolean()
    .default(true)
    .describe(
      'Reuse model replies for unchanged requests. `repair`, `build` and `debug` always ask afresh.',
    ),
  'custom-prompt': z
    .string()
    .max(4000)
    .optional()
    .describe('Extra instructions for the reviewers.'),
  instructions: z
    .array(instruction)
    .default([])
    .describe('Instructions for the reviewers of certain paths.'),
  rules: rulesSchema.default([]).describe("The project's own rules, as patterns or queries."),
  ignore: globsSchema.default([]).describe('Globs of paths not to review.'),
  'skip-drafts': z.boolean().default(true).describe('Have the Action leave drafts alone.'),
  'skip-labels': z
    .array(z.string().min(1))
    .default(['skip-codecraft'])
    .describe('Have the Action leave a pull request alone that has one of these labels.'),
  severity: severity.default('info').describe('The lowest severity to report.'),
  'fail-on': z
    .enum([...SEVERITIES, 'none'])
    .default('high')
    .describe('An unfixed finding of this severity or worse fails the run.'),
  'fail-on-reviewed': z
    .boolean()
    .default(false)
    .describe("Let a model's claim fail the run although no test or scanner backs it."),
  'fail-on-incomplete': z
    .boolean()
    .default(false)
    .describe('Fail the Action when a stage that should have run could not.'),
  'comment-severity': severity
    .default('medium')
    .describe('The lowest severity that gets an inline comment.'),
  'max-comments': z.int().min(0).max(50).default(10).describe('The most inline comments to post.'),
  fix: z
    .enum(['push', 'suggest', 'off'])
    .default('push')
    .describe('Push verified fixes, only suggest them, or make none.'),
  'max-fix-rounds': z
    .int()
    .min(0)
    .default(3)
    .describe('How often fixes are pushed to one pull request, unless a writer asks for more.'),
  'commit-tests': z
    .boolean()
    .default(false)
    .describe('Also push generated tests that pass and add coverage.'),
  'allow-failing-tests': z
    .boolean()
    .default(false)
    .describe('Push a fix although tests that also fail on the base still fail.'),
  'setup-command': z
    .string()
    .optional()
    .describe('A shell command that installs the root project, in place of the detected one.'),
  'test-command': z
    .string()
    .optional()
    .describe("A shell command that runs the root project's tests, and writes JUnit XML."),
  'test-report': z.string().optional().describe('A glob of the files that `test-command` writes.'),
  'test-env': variablesSchema
    .default([])
    .describe('The names of the environment variables to pass to tests.'),
  projects: projectsSchema.default([]).describe('Settings of single projects, by their folder.'),
  wheelhouse: z
    .string()
    .optional()
    .describe('A folder of wheels to install from, in place of any package index.'),
  'test-network': z.boolean().default(false).describe('Let tests reach more than loopback.'),
  compare: z
    .enum(['auto', 'on', 'off'])
    .default('auto')
    .describe(
      'Run the base and the head on the same invented inputs. `auto` does so only in the sandbox, with `test-network` off.',
    ),
  'compare-seconds': z
    .number()
    .positive()
    .default(20)
    .describe('How long to search for inputs on which the base and the head differ.'),
  rehearse: z
    .boolean()
    .default(false)
    .describe('Also package, install and start each package that a change affects.'),
  'start-command': z
    .string()
    .optional()
    .describe(
      'A shell command that starts the installed package in a rehearsal. It gets a free `$PORT`.',
    ),
  'health-path': z
    .string()
    .regex(/^\/[!-~]*$/, 'must be a path such as /health')
    .optional()
    .describe('Marks the package as a service, which must answer a GET of this path on `$PORT`.'),
  'max-request-tokens': z
    .int()
    .min(4000)
    .optional()
    .describe(
      "The most tokens in one model request. Groq is held to its free plan's 8,000 unless this is set.",
    ),
  'max-test-seconds': z
    .number()
    .positive()
    .default(60)
    .describe('A single test that takes longer counts as hanging.'),
  'max-minutes': z.number().positive().max(360).default(15).describe('The time budget of a run.'),
  'max-disk-gb': z
    .number()
    .positive()
    .default(DEFAULT_DISK_GIB)
    .describe("The most disk space, in GiB, that the sandbox's installs and tests may use."),
  'max-tokens': z
    .int()
    .positive()
    .default(300_000)
    .describe('The token budget of a run, for all agents and retries together.'),
});

export type Config = z.output<typeof configSchema>;

/** Settings from flags, inputs or a library caller, which override the file. */
export type ConfigOverrides = Partial<Omit<Config, 'version'>>;
