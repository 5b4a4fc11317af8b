import type { RecipeCommand, RecipeLine, Service } from '../../core/records/recipe.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { wrappedColumns } from '../../report/text/columns.js';
import type { Page } from '../../report/text/layout.js';
import type { ProjectRecipe } from './list-recipes.js';

/** A heading, and for each line of the recipe its subject, its source and its text. */
export function formatRecipe(page: Page, recipe: ProjectRecipe): string[] {
  const { bold, dim } = page.colors;
  const oneLine = (text: string) => logSafeText(text).trim().replaceAll('\n', '\\n');
  const rows = <Line extends RecipeLine>(
    subject: string,
    lines: readonly Line[],
    describe: (line: Line) => string,
  ) => lines.map((line) => [`  ${subject}`, dim(oneLine(line.source)), oneLine(describe(line))]);
  const all = [
    ...rows(
      'version',
      recipe.versions,
      (it) => `${it.tool} ${it.range}${it.isRequired ? ' (required)' : ''}`,
    ),
    ...rows('package', recipe.systemPackages, ({ name }) => name),
    ...rows('service', recipe.services, describeService),
    ...rows('variable', recipe.variables, ({ name, value }) => `${name}=${value}`),
    ...rows('install', recipe.installCommands, describeCommand),
    ...rows('set-up', recipe.setupCommands, describeCommand),
    ...rows('test', recipe.testCommands, describeCommand),
    ...rows('check', recipe.checkCommands, describeCommand),
  ];
  const kind = recipe.project.endsWith(`(${recipe.kind})`) ? '' : ` (${recipe.kind})`;
  const heading = bold(`Recipe for ${oneLine(recipe.project)}${kind}`);
  return [heading, ...(all.length > 0 ? wrappedColumns(page, all) : ['  The defaults apply.'])];
}

function describeCommand({ shell, folder }: RecipeCommand): string {
  return folder ? `${shell} (in ${folder})` : shell;
}

function describeService(service: Service): string {
  const {
    kind,
    flavor,
    version,
    host,
    port,
    user,
    otherUsers = [],
    databases,
    extensions,
  } = service;
  const details = {
    host: [host],
    port: [port],
    users: [user, ...otherUsers.map(({ name }) => name)],
    databases,
    extensions,
    'replica set': [service.replicaSet],
  };
  const listed = Object.entries(details).flatMap(([label, values = []]) => {
    const known = values.filter((value) => value !== undefined);
    return known.length > 0 ? `${label}: ${known.join(', ')}` : [];
  });
  return [[flavor ?? kind, version ?? []].flat().join(' '), ...listed].join('; ');
}
