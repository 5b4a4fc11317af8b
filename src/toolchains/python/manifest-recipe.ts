import { posix } from 'node:path';
import { CodeCraftError } from '../../core/errors.js';
import { isWithin } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { Recipe, RecipeCommand, ToolVersion } from '../../core/records/recipe.js';
import { quoteWord } from '../../recipe/shell/arguments.js';
import { targetsOf } from './install/install-state.js';
import { tableAt, textOf } from './manifests/config-formats.js';
import { planInstall } from './manifests/install-plan.js';
import { isPythonManifest } from './manifests/manifest-names.js';
import { type PythonManifests, readManifests, readToml } from './manifests/manifests.js';
import { readPythonRange } from './manifests/python-range.js';
import { listCommandCandidates } from './test-commands/choose-commands.js';
import { openProjectFiles } from './test-commands/project-files.js';
import { commandWords, DEFAULT_MARK } from './test-commands/test-command.js';

/** The Python versions in a project's manifests, and the commands that apply if it names none. */
export async function readManifestRecipe(
  head: Snapshot,
  project: Project,
): Promise<Partial<Recipe>> {
  try {
    const manifests = await readManifests(head, project);
    return {
      versions: readVersions(manifests, project.folder),
      ...(await readDefaultCommands(head, project, manifests)),
    };
  } catch (error) {
    // The install reports a manifest that is not valid.
    if (error instanceof CodeCraftError) return {};
    throw error;
  }
}

function readVersions(manifests: PythonManifests, folder: string): ToolVersion[] {
  const versionOf = (range: string, file: string, isRequired: boolean): ToolVersion => {
    return { tool: 'python', range, isRequired, source: posix.join(folder, file) };
  };
  const required = readPythonRange(manifests);
  const requires = tableAt(readToml(manifests.texts, 'Pipfile'), 'requires');
  const pinned = /^3\.\d+/.exec(
    textOf(requires.python_full_version ?? requires.python_version) ?? '',
  );
  return [
    ...(required ? [versionOf(required.range, required.file, true)] : []),
    ...(pinned ? [versionOf(pinned[0], 'Pipfile', false)] : []),
  ];
}

async function readDefaultCommands(
  head: Snapshot,
  { folder }: Project,
  manifests: PythonManifests,
) {
  const [manifest] = [...manifests.texts.keys()].filter(
    (name) => !name.startsWith('../') && isPythonManifest(name, 'marks-project'),
  );
  const commandOf = (words: string[], where: string, file?: string): RecipeCommand => ({
    words,
    shell: words.map(quoteWord).join(' '),
    folder: where,
    source: `${file || posix.join(folder, manifest ?? '.')}${DEFAULT_MARK}`,
  });

  const plan = planInstall(manifests);
  const targets = targetsOf({ plan, editable: plan.isPackage !== 'no' }, plan.testSets);
  const paths = (await head.paths()).filter((path) => isWithin(folder, path));
  const files = await openProjectFiles(head, folder, paths);
  const candidates = await listCommandCandidates(files, manifests, {
    testCommands: [],
    variables: [],
  });
  return {
    installCommands:
      targets.length > 0 ? [commandOf(['uv', 'pip', 'install', ...targets], folder)] : [],
    testCommands: candidates
      .slice(0, 1)
      .map(({ command }) => commandOf(commandWords(command), command.folder, command.source)),
  };
}
