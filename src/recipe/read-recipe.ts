import { isTestFile } from '../core/paths/file-roles.js';
import { isWithin } from '../core/paths/relative-paths.js';
import type { Snapshot } from '../core/records/change.js';
import type { Project } from '../core/records/project.js';
import type { Recipe, RecipeSettings, SetupCommand } from '../core/records/recipe.js';
import { ECOSYSTEMS } from './command-kinds.js';
import { detectRecipe } from './detect-recipe.js';
import { openFiles } from './files.js';
import { uniqueBy, uniqueVariables } from './recipe-lines.js';
import { completeServices } from './services/merge.js';
import { type DetectedSide, withTrustedSelection } from './trust.js';

export interface RecipeRequest {
  readonly head: Snapshot;
  /** The commit that the change starts from, which decides which tests are run. */
  readonly base?: Snapshot;
  readonly project: Project;
  readonly projects: readonly Project[];
  /** The top-level settings, which the project's own override. */
  readonly recipeSettings?: RecipeSettings;
}

/** Reads how a project is set up and tested, from its files and our settings. It runs nothing. */
export async function readRecipe(request: RecipeRequest): Promise<Recipe> {
  const { head, base, project, projects } = request;
  async function detect(snapshot: Snapshot): Promise<DetectedSide> {
    const files = await openFiles(snapshot);
    return {
      files,
      recipe: await detectRecipe({
        files,
        project,
        projects,
        ecosystem: ECOSYSTEMS.get(project.kind),
      }),
    };
  }
  const [own, trusted] = await Promise.all([
    detect(head),
    base && base !== head ? detect(base) : undefined,
  ]);
  // A project that had no tests has no suite that the change could shrink.
  const hadTests =
    trusted?.recipe.testCommands.length ||
    trusted?.files.paths.some((path) => isWithin(project.folder, path) && isTestFile(path));
  return withSettings(
    trusted && hadTests ? await withTrustedSelection(own, trusted) : own.recipe,
    request,
  );
}

/** What is set for a workspace's root applies to its members. */
export function recipeSettingsFor(request: RecipeRequest): RecipeSettings {
  const { recipeSettings, project } = request;
  return { ...recipeSettings, ...rootOf(request)?.settings.recipe, ...project.settings.recipe };
}

function rootOf({ project, projects }: RecipeRequest): Project | undefined {
  return projects.find(({ kind, folder }) => kind === project.kind && folder === project.workspace);
}

function withSettings(detected: Recipe, request: RecipeRequest): Recipe {
  const { project } = request;
  const root = rootOf(request);
  const settings = recipeSettingsFor(request);
  const { versions = [], systemPackages = [], services, variables: given = [] } = settings;
  const variables = uniqueVariables([...given, ...detected.variables]);
  const preparing = [project, root].find((it) => it?.settings.prepareCommand);
  // The setting cannot name a second user, so the detected ones stay.
  const configured = services?.map((service) => ({
    ...service,
    otherUsers: detected.services.find(({ kind }) => kind === service.kind)?.otherUsers,
  }));
  const isReplaced = project.settings.setupCommand ?? root?.settings.setupCommand;
  return {
    ...detected,
    versions: [
      ...versions,
      ...detected.versions.filter(({ tool }) => !versions.some((it) => it.tool === tool)),
    ],
    systemPackages: uniqueBy([...systemPackages, ...detected.systemPackages], ({ name }) => name),
    services: completeServices(configured ?? detected.services, {
      variables: services ? variables : given,
    }),
    variables,
    setupCommands: [
      ...(isReplaced ? [] : detected.setupCommands),
      ...(preparing ? [prepareCommandOf(preparing)] : []),
    ],
  };
}

function prepareCommandOf({ folder, settings }: Project): SetupCommand {
  const shell = settings.prepareCommand ?? '';
  return {
    kind: 'configured',
    words: shell.trim().split(/\s+/),
    shell,
    folder,
    source: '`prepare-command`',
  };
}
