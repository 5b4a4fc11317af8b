import { declaredProjects } from '../../config/projects.js';
import { recipeSettingsOf } from '../../config/recipe-settings.js';
import type { Config } from '../../config/schema.js';
import type { Snapshot } from '../../core/records/change.js';
import { type Project, type ProjectKind, projectDisplayName } from '../../core/records/project.js';
import type { Recipe, RecipeCommand } from '../../core/records/recipe.js';
import { redactAll } from '../../core/secrets/redact.js';
import { openWorkTree } from '../../git/open/commit.js';
import { findWorkTree } from '../../git/work-tree.js';
import { resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { hideRepositorySecrets } from '../../pipeline/setup/repository-secrets.js';
import type { RunContext } from '../../pipeline/setup/run-context.js';
import { quoteWord } from '../../recipe/shell/arguments.js';
import { planChecks } from '../../toolchains/checks/plan-checks.js';
import { findProjects } from '../../toolchains/discovery/find-projects.js';
import { readProjectRecipe } from '../../toolchains/project-recipe.js';
import { languageToolchainOf } from '../../toolchains/table.js';

export interface ProjectRecipe extends Recipe {
  readonly project: string;
  readonly kind: ProjectKind;
  /** The project's own type and migration checks. */
  readonly checkCommands: readonly RecipeCommand[];
}

/** The recipe of each project in the work tree, redacted. Empty outside a repository. */
export async function listRecipes(
  repoPath: string | undefined,
  config: Config,
  context: RunContext,
): Promise<ProjectRecipe[]> {
  const { root, isRepository } = await findWorkTree(await resolveDirectory(repoPath), context.env);
  if (!isRepository) return [];
  const opened = await openWorkTree(root, context.env);
  try {
    const { head } = opened.change;
    const projects = await findProjects(head, declaredProjects(config));
    const recipes: ProjectRecipe[] = [];
    for (const project of projects) {
      const recipe = await readProjectRecipe({
        head,
        project,
        projects,
        recipeSettings: recipeSettingsOf(config),
      });
      const { folder, kind, settings } = project;
      const configured = (shell: string | undefined, source: string) =>
        shell === undefined
          ? undefined
          : [{ words: shell.trim().split(/\s+/), shell, folder, source }];
      recipes.push({
        project: projectDisplayName(project, projects),
        kind,
        ...recipe,
        installCommands:
          configured(settings.setupCommand, '`setup-command`') ?? recipe.installCommands,
        testCommands: configured(settings.testCommand, '`test-command`') ?? recipe.testCommands,
        checkCommands: await listCheckCommands(head, project, projects, config),
      });
    }
    if (recipes.length > 0) await hideRepositorySecrets(opened, context);
    return redactAll(recipes, context.redactor);
  } finally {
    await opened.dispose();
  }
}

async function listCheckCommands(
  head: Snapshot,
  project: Project,
  projects: readonly Project[],
  config: Config,
): Promise<RecipeCommand[]> {
  const checks = languageToolchainOf(project.kind)?.checks ?? [];
  const touchedPaths = await head.paths();
  const checkScope = { touchedPaths, skipped: config['skip-checks'], isRelated: () => true };
  return (await planChecks({ head, project, projects, checkScope }, checks))
    .flatMap(({ setup }) => setup.commands)
    .map(({ words, folder, source }) => ({
      words,
      shell: words.map(quoteWord).join(' '),
      folder,
      source,
    }));
}
