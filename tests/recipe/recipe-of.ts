import { parseConfigFile } from '../../src/config/parse-file.js';
import { declaredProjects } from '../../src/config/projects.js';
import { recipeSettingsOf } from '../../src/config/recipe-settings.js';
import { resolveConfig } from '../../src/config/resolve.js';
import type { Snapshot } from '../../src/core/records/change.js';
import type { RecipeCommand, RecipeVariable } from '../../src/core/records/recipe.js';
import { type RecipeRequest, readRecipe } from '../../src/recipe/read-recipe.js';
import { findProjects } from '../../src/toolchains/discovery/find-projects.js';
import { snapshotOf } from '../support/change.js';
import type { Files } from '../support/directory.js';

interface Options {
  readonly base?: Snapshot;
  /** By default, the first project that is found. */
  readonly id?: string;
  /** The text of a settings file. */
  readonly config?: string;
}

export const CI = '.github/workflows/ci.yml';
export const PYTHON = { 'pyproject.toml': '[project]\nname = "shop"\n', 'tests/test_cart.py': '' };

export async function requestFor(
  head: Snapshot,
  { base, id, config = '' }: Options = {},
): Promise<RecipeRequest> {
  const settings = resolveConfig(parseConfigFile(Buffer.from(config), 'settings').settings, {});
  const projects = await findProjects(head, declaredProjects(settings));
  const project = projects.find((it) => it.id === (id ?? it.id));
  if (!project) throw new Error(`Found only ${JSON.stringify(projects)}.`);
  return { head, base, project, projects, recipeSettings: recipeSettingsOf(settings) };
}

export async function recipeIn(head: Snapshot, options?: Options) {
  return readRecipe(await requestFor(head, options));
}

export async function recipeOf(files: Files, options?: Options) {
  return recipeIn(await snapshotOf(files), options);
}

/** A workflow with one job, whose one step runs this script from line 7 on. */
export function workflowRunning(script: string): string {
  const lines = script.split('\n').map((line) => `          ${line}`);
  return `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: |\n${lines.join('\n')}\n`;
}

export function textsOf(commands: readonly RecipeCommand[]): string[] {
  return commands.map(({ folder, shell }) => (folder ? `${folder}: ${shell}` : shell));
}

export function valuesOf(variables: readonly RecipeVariable[]): Record<string, string> {
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

export function packageJson(scripts: object, more: object = {}): string {
  return JSON.stringify({ name: 'app', scripts, ...more }, null, 2);
}
