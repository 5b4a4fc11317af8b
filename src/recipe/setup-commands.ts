import { foldersUpFrom } from '../core/paths/relative-paths.js';
import type { RecipeVariable, SetupCommand } from '../core/records/recipe.js';
import { isNeededBuild } from './builds.js';
import { isAnyTest } from './command-kinds.js';
import { toRecipeCommand } from './recipe-lines.js';
import { setupKindOf } from './setup-kinds.js';
import type { TracedCommand } from './shell/trace.js';
import type { RecipeSubject } from './test-runs.js';

/** Of the commands that precede the tests, those that we run too. `variables` are the tests'. */
export async function findSetupCommands(
  commands: readonly TracedCommand[],
  variables: readonly RecipeVariable[],
  subject: RecipeSubject,
): Promise<SetupCommand[]> {
  const { files, ecosystem } = subject;
  const chosen = new Map<TracedCommand, SetupCommand['kind']>();
  for (const command of commands) {
    const { caller } = command;
    if (caller && (chosen.has(caller) || isAnyTest(caller))) continue;
    const kind = (await isNeededBuild(command, subject))
      ? 'generate'
      : setupKindOf(command, files, ecosystem);
    if (kind && !isForOtherProject(command, subject)) chosen.set(command, kind);
  }
  return [...chosen].map(([command, kind]) => {
    // The example stays, since a run of the base would put it back.
    const words = command.words[0] === 'mv' ? command.words.with(0, 'cp') : command.words;
    return { ...toRecipeCommand({ ...command, words }, variables), kind };
  });
}

function isForOtherProject(
  { folder }: TracedCommand,
  { project, projects }: RecipeSubject,
): boolean {
  const owner = foldersUpFrom(folder).find((above) => projects.some((it) => it.folder === above));
  if (owner === undefined || foldersUpFrom(project.folder).includes(owner)) return false;
  return !projects.some((it) => it.folder === owner && project.dependsOn.includes(it.id));
}
