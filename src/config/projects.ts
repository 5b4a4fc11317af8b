import { posix } from 'node:path';
import { z } from 'zod';
import type { DeclaredProject } from '../core/records/project.js';
import {
  recipeSettingsOf,
  servicesSchema,
  systemPackagesSchema,
  versionsSchema,
} from './recipe-settings.js';
import { reject } from './reject.js';
import { passedVariableNames, variablesSchema } from './test-env.js';

const MAX_PROJECTS = 200;

const project = z.strictObject({
  path: z.string().min(1).describe("The folder, relative to the repository's root (`.`)."),
  'setup-command': z.string().optional().describe('Overrides the detected install command.'),
  'prepare-command': z.string().optional().describe('Runs after the install.'),
  'test-command': z.string().optional().describe('Runs the tests, and reports JUnit XML or TAP.'),
  'test-report': z.string().optional().describe('A glob of the report files, relative to `path`.'),
  'test-env': variablesSchema.optional().describe('Overrides the top-level `test-env`.'),
  'test-network': z.boolean().optional().describe('Overrides the top-level `test-network`.'),
  services: servicesSchema.optional().describe('Overrides the top-level `services`.'),
  versions: versionsSchema.optional().describe('Overrides the top-level `versions`.'),
  'system-packages': systemPackagesSchema
    .optional()
    .describe('Overrides the top-level `system-packages`.'),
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
  const hasCommands =
    config['setup-command'] ??
    config['prepare-command'] ??
    config['test-command'] ??
    config['test-report'];
  if (hasCommands && !entries.some(({ path }) => path === '')) entries.push({ path: '' });

  return entries.map((entry) => {
    const inherited: Partial<ProjectPolicy> = entry.path === '' ? config : {};
    return {
      path: entry.path,
      setupCommand: entry['setup-command'] ?? inherited['setup-command'],
      prepareCommand: entry['prepare-command'] ?? inherited['prepare-command'],
      testCommand: entry['test-command'] ?? inherited['test-command'],
      testReport: entry['test-report'] ?? inherited['test-report'],
      testEnv: entry['test-env'] && passedVariableNames(entry['test-env']),
      testNetwork: entry['test-network'],
      recipe: recipeSettingsOf(entry),
    };
  });
}

function normalizeFolder(path: string): string {
  return posix
    .normalize(path)
    .replace(/(?<=.)\/$/, '')
    .replace(/^\.$/, '');
}
