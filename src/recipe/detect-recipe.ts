import { intersects } from 'semver';
import { SYSTEM_PACKAGE_NAME } from '../config/recipe-settings.js';
import { groupBy } from '../core/group-by.js';
import type {
  Recipe,
  RecipeVariable,
  SetupCommand,
  SystemPackage,
  ToolVersion,
} from '../core/records/recipe.js';
import { isAnyTest, lineOf } from './command-kinds.js';
import { foldersUpTo } from './files.js';
import { readLocalSetup } from './local-setup.js';
import { toRecipeCommand, toRecipeVariables } from './recipe-lines.js';
import {
  aptPackagesOf,
  clientKindOf,
  contentsCreatedBy,
  SERVER_PACKAGE,
  servicesStartedBy,
} from './services/from-commands.js';
import { completeServices } from './services/merge.js';
import { setupKindOf } from './setup-steps.js';
import { isKnown, type TracedCommand } from './shell/trace.js';
import {
  distanceOf,
  findCiRuns,
  findLocalRun,
  type RecipeSubject,
  type TracedTestRun,
} from './test-runs.js';
import { readDockerfileVersions, readVersionFiles } from './versions.js';

const MAX_LINES = 40;

/** What one commit's files say about a project, apart from its manifests and our settings. */
export async function detectRecipe(subject: RecipeSubject): Promise<Recipe> {
  const { project, ecosystem } = subject;
  const ciRuns = await findCiRuns(subject);
  const localRuns = ciRuns.some(({ tests }) => tests.length > 0) ? [] : await findLocalRun(subject);
  const runs = [...ciRuns, ...localRuns];
  const earlier = runs.flatMap(commandsBeforeTests);
  const all = runs.flatMap(({ trace }) => trace.commands);

  const given = uniqueBy(
    runs.flatMap(({ main }) => [...main.variables.values()]),
    ({ name }) => name,
  );
  const variables = toRecipeVariables(given, project.folder);
  const started = [
    ...runs.flatMap(({ trace }) => trace.services),
    ...all.flatMap(servicesStartedBy),
  ];
  const local = await readLocalSetup(subject, { variables, started, ciRuns });
  const contents = earlier.flatMap((it) => contentsCreatedBy(it)?.contents ?? []);
  const services = completeServices([...started, ...local.services], contents, [
    ...variables,
    ...local.dotenv,
  ]);

  const installs = earlier.filter(
    (it) => ecosystem?.install.test(lineOf(it)) && distanceOf(it, subject) !== undefined,
  );
  const steps = setupCommandsOf(earlier, variables, subject).filter(
    (it) => it.kind !== 'database' || !clientKindOf(it) || services.length > 0,
  );
  return {
    versions: await readVersions(subject, runs),
    systemPackages: uniqueBy(earlier.flatMap(systemPackagesOf), ({ name }) => name),
    services,
    variables,
    installCommands: uniqueCommands(installs.map((it) => toRecipeCommand(it))),
    setupCommands: uniqueCommands([...local.setupCommands, ...steps]),
    testCommands: uniqueCommands(
      runs.flatMap(({ tests }) => tests.map((it) => toRecipeCommand(it))),
    ),
  };
}

function commandsBeforeTests({ trace, main }: TracedTestRun): TracedCommand[] {
  return trace.commands.slice(0, trace.commands.indexOf(main));
}

function setupCommandsOf(
  commands: readonly TracedCommand[],
  variables: readonly RecipeVariable[],
  subject: RecipeSubject,
): SetupCommand[] {
  const { files, ecosystem, project, projects } = subject;
  const isForOther = ({ folder }: TracedCommand) => {
    const owner = foldersUpTo(folder).find((above) => projects.some((it) => it.folder === above));
    return (
      owner !== undefined &&
      !foldersUpTo(project.folder).includes(owner) &&
      !projects.some((it) => it.folder === owner && project.dependsOn.includes(it.id))
    );
  };
  const kinds = new Map(
    commands.map((it) => [it, isForOther(it) ? undefined : setupKindOf(it, files, ecosystem)]),
  );
  return commands.flatMap((command) => {
    const kind = kinds.get(command);
    const { caller } = command;
    if (!kind || (caller && (kinds.get(caller) || isAnyTest(caller)))) return [];
    // The example stays, since a later run may put the base's version of it back.
    const words = command.words[0] === 'mv' ? command.words.with(0, 'cp') : command.words;
    return [{ ...toRecipeCommand({ ...command, words }, variables), kind }];
  });
}

function systemPackagesOf({ words, source }: TracedCommand): SystemPackage[] {
  const names = aptPackagesOf(words).filter(
    (name) => isKnown(name) && SYSTEM_PACKAGE_NAME.test(name) && !SERVER_PACKAGE.test(name),
  );
  return names.map((name) => ({ name, source }));
}

/** A version file comes first if CI tests its version too, since lock files were made with it. */
async function readVersions(
  { files, project, ecosystem }: RecipeSubject,
  runs: readonly TracedTestRun[],
): Promise<ToolVersion[]> {
  const tested = runs[0]?.trace.versions.toReversed() ?? [];
  const pinned = await readVersionFiles(files, project.folder);
  const isTested = ({ tool, range }: ToolVersion) =>
    tested.every((it) => it.tool !== tool || intersects(it.range, range));
  const all = [
    ...pinned.filter(isTested),
    ...tested,
    ...pinned,
    ...(await readDockerfileVersions(files, project.folder)),
  ];
  const relevant = all.filter(({ tool }) => ecosystem?.tools.includes(tool) ?? true);
  return uniqueBy(relevant, ({ tool, range }) => `${tool} ${range}`);
}

function uniqueCommands<Command extends { folder: string; shell: string }>(
  commands: readonly Command[],
): Command[] {
  return uniqueBy(commands, ({ folder, shell }) => `${folder} ${shell}`).slice(0, MAX_LINES);
}

/** Keeps the first item for each key. */
export function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
