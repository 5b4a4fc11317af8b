import { posix } from 'node:path';
import { z } from 'zod';
import type { DeclaredProject } from '../core/records/project.js';

const MAX_PROJECTS = 200;
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
/** The runner passes an action its inputs as `INPUT_*`, and the job's own tokens as `ACTIONS_*`. */
const RESERVED_VARIABLES =
  /^((GITHUB|GH)(_ENTERPRISE)?_TOKEN|(GEMINI|GROQ|OPENAI)_API_KEY|(INPUT|ACTIONS)_.*)$/i;

function reject(context: z.RefinementCtx, message: string, remedy: string, ...path: PropertyKey[]) {
  context.addIssue({ code: 'custom', message, path, params: { remedy } });
}

const variable = z.string().superRefine((name, context) => {
  if (RESERVED_VARIABLES.test(name)) {
    const remedy = 'Give the tests a credential of their own, under another name.';
    reject(context, `\`test-env\` cannot pass \`${name}\` to the code under review`, remedy);
  } else if (!VARIABLE_NAME.test(name)) {
    // The message does not quote the item, because `NAME=value` may hold a secret.
    const remedy = "List names only, and set their values in the step's `env`.";
    reject(context, 'an item of `test-env` is not the name of a variable', remedy);
  }
});

export const variablesSchema = z.array(variable);

const project = z.strictObject({
  path: z.string().min(1).describe("The folder, relative to the repository's root (`.`)."),
  'setup-command': z.string().optional().describe('Overrides the detected install command.'),
  'test-command': z.string().optional().describe('Runs the tests, and writes JUnit XML.'),
  'test-report': z
    .string()
    .optional()
    .describe('A glob of the JUnit XML files, relative to `path`.'),
  'test-env': variablesSchema.optional().describe('Overrides the top-level `test-env`.'),
  'test-network': z.boolean().optional().describe('Overrides the top-level `test-network`.'),
});

type ProjectEntry = z.output<typeof project>;

export const projectsSchema = z
  .array(project)
  .max(MAX_PROJECTS)
  .superRefine((projects, context) => {
    const folders = projects.map(({ path }) => normalizeFolder(path));
    for (const [at, folder] of folders.entries()) {
      if (/^(\/|\.\.(\/|$))|[\\*]/.test(folder)) {
        const remedy = 'Name one folder, with forward slashes, such as `services/api`.';
        reject(context, `\`${folder}\` is not a folder of the repository`, remedy, at, 'path');
      } else if (folders.indexOf(folder) < at) {
        reject(context, `two projects have the path \`${folder || '.'}\``, 'Keep one.', at, 'path');
      }
    }
  });

interface ProjectPolicy extends Omit<ProjectEntry, 'path'> {
  readonly projects: readonly ProjectEntry[];
}

/** The top-level commands apply to the root project, unless its own entry overrides them. */
export function declaredProjects(config: ProjectPolicy): DeclaredProject[] {
  const entries = config.projects.map((entry) => ({ ...entry, path: normalizeFolder(entry.path) }));
  const hasCommands = config['setup-command'] ?? config['test-command'] ?? config['test-report'];
  if (hasCommands && !entries.some(({ path }) => path === '')) entries.push({ path: '' });

  return entries.map((entry) => {
    const inherited: Partial<ProjectPolicy> = entry.path === '' ? config : {};
    return {
      path: entry.path,
      setupCommand: entry['setup-command'] ?? inherited['setup-command'],
      testCommand: entry['test-command'] ?? inherited['test-command'],
      testReport: entry['test-report'] ?? inherited['test-report'],
      testEnv: entry['test-env'],
      testNetwork: entry['test-network'],
    };
  });
}

function normalizeFolder(path: string): string {
  return posix
    .normalize(path)
    .replace(/(?<=.)\/$/, '')
    .replace(/^\.$/, '');
}
