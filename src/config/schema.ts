import { z } from 'zod';
import { CHECK_IDS } from '../core/ports/checks.js';
import { DEFAULT_DISK_GIB } from '../core/ports/sandbox.js';
import { CATEGORIES, SEVERITIES } from '../core/records/finding.js';
import { globsSchema, rulesSchema } from './custom-rules.js';
import { projectsSchema } from './projects.js';
import { servicesSchema, systemPackagesSchema, versionsSchema } from './recipe-settings.js';
import { variablesSchema } from './test-env.js';

const severity = z.enum(SEVERITIES);

const instruction = z.strictObject({
  paths: globsSchema.min(1).describe('Globs of the files that the instruction applies to.'),
  text: z.string().min(1).max(4000).describe('What the reviewers should look for or ignore.'),
});

/** Every setting, its default and its description. The docs and `action.yml` are made from this. */
export const configSchema = z.strictObject({
  version: z.literal(1).default(1).describe("The version of this file's format."),
  agents: z
    .array(z.enum(CATEGORIES))
    .default([...CATEGORIES])
    .describe('The model reviewers to run. The scanners always run.'),
  model: z
    .string()
    .optional()
    .describe(
      'The model, as `provider/id`, or `none`. Further models, separated by commas, are fallbacks.',
    ),
  depth: z
    .enum(['full', 'quick'])
    .default('full')
    .describe('`quick` makes one combined call in place of five reviewers.'),
  cache: z
    .boolean()
    .default(true)
    .describe(
      'Reuse model replies and installed dependencies from earlier runs. `repair`, `build` and `debug` never reuse replies.',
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
  'skip-drafts': z.boolean().default(true).describe('The Action skips draft pull requests.'),
  'skip-labels': z
    .array(z.string().min(1))
    .default(['skip-codecraft'])
    .describe('The Action skips pull requests that have one of these labels.'),
  severity: severity.default('info').describe('The lowest severity to report.'),
  'fail-on': z
    .enum([...SEVERITIES, 'none'])
    .default('high')
    .describe('An unfixed finding of this severity or worse fails the run.'),
  'fail-on-reviewed': z
    .boolean()
    .default(false)
    .describe("Let a model's finding fail the run even if no test or scanner confirms it."),
  'fail-on-incomplete': z
    .boolean()
    .default(false)
    .describe('Fail the Action when a stage that should have run could not.'),
  'comment-severity': severity
    .default('medium')
    .describe('The lowest severity that gets an inline comment.'),
  'max-comments': z.int().min(0).max(50).default(10).describe('The limit on inline comments.'),
  fix: z
    .enum(['push', 'suggest', 'off'])
    .default('push')
    .describe('Push verified fixes, only suggest them, or make none.'),
  'max-fix-rounds': z
    .int()
    .min(0)
    .default(3)
    .describe(
      'How many times to push fixes to one pull request, unless a user with write access asks for more.',
    ),
  'commit-tests': z
    .boolean()
    .default(false)
    .describe('Also push generated tests that pass and add coverage.'),
  'allow-failing-tests': z
    .boolean()
    .default(false)
    .describe('Push a fix even if tests that already fail on the base still fail.'),
  'setup-command': z
    .string()
    .optional()
    .describe('A shell command that installs the root project, in place of the detected one.'),
  'prepare-command': z
    .string()
    .optional()
    .describe(
      'A shell command that runs after the root project is installed and its services have started, such as a migration.',
    ),
  'test-command': z
    .string()
    .optional()
    .describe("A shell command that runs the root project's tests, and reports JUnit XML or TAP."),
  'test-report': z.string().optional().describe('A glob of the files that `test-command` writes.'),
  'test-env': variablesSchema
    .default([])
    .describe(
      'The environment variables of tests: a name passes on its value, and in the file `NAME: value` sets one.',
    ),
  services: servicesSchema
    .optional()
    .describe(
      'The servers to start for tests, such as `postgres:16`, in place of the detected ones. `[]` starts none.',
    ),
  versions: versionsSchema
    .optional()
    .describe('The versions of tools, such as `python: 3.12`, in place of the detected ones.'),
  'system-packages': systemPackagesSchema
    .optional()
    .describe(
      'Libraries and programs to add to the sandbox, by their Debian names, such as `libpq-dev`.',
    ),
  projects: projectsSchema.default([]).describe('Settings for individual projects, by folder.'),
  wheelhouse: z
    .string()
    .optional()
    .describe('A folder of wheels to install from, in place of any package index.'),
  'test-network': z.boolean().default(false).describe('Let tests connect to other machines.'),
  'skip-checks': z
    .array(z.enum(CHECK_IDS))
    .default([])
    .describe("The project's own type and migration checks that are not to be run."),
  compare: z
    .enum(['auto', 'on', 'off'])
    .default('auto')
    .describe(
      'Run the base and the head on the same generated inputs. `auto` does so only in the sandbox, with `test-network` off.',
    ),
  'compare-seconds': z
    .number()
    .positive()
    .default(20)
    .describe(
      'How long to search for inputs on which the base and the head differ. Variants of Python tests get twice as long, and those of JavaScript tests a quarter longer.',
    ),
  'mutation-seconds': z
    .number()
    .min(0)
    .default(30)
    .describe('How long to break changed lines and see whether the tests notice. 0 turns it off.'),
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
      "The token limit of one model request. For Groq the default is its free plan's 8,000.",
    ),
  'max-test-seconds': z
    .number()
    .positive()
    .default(60)
    .describe(
      'The time limit for one test, in seconds. A test that takes longer counts as hanging.',
    ),
  'max-minutes': z.number().positive().max(360).default(15).describe('The time budget of a run.'),
  'max-disk-gb': z
    .number()
    .positive()
    .default(DEFAULT_DISK_GIB)
    .describe('The disk space limit, in GiB, for installs and tests in the sandbox.'),
  'max-tokens': z
    .int()
    .positive()
    .default(300_000)
    .describe('The token budget of a run, for all agents and retries together.'),
});

export type Config = z.output<typeof configSchema>;

/** Settings from flags, inputs or a library caller, which override the file. */
export type ConfigOverrides = Partial<Omit<Config, 'version'>>;
