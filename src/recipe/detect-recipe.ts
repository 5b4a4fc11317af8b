import { intersects } from 'semver';
import { SYSTEM_PACKAGE_NAME } from '../config/recipe-settings.js';
import type { Recipe, RecipeCommand, SystemPackage, ToolVersion } from '../core/records/recipe.js';
import { lineOf } from './command-kinds.js';
import { readLocalSetup } from './local/local-setup.js';
import { readProjectHints } from './local/project-hints.js';
import { serversInSettings } from './local/settings-servers.js';
import { toRecipeCommand, toRecipeVariables, uniqueBy, uniqueVariables } from './recipe-lines.js';
import { usableVariables } from './safe-variables.js';
import { findStartedServices } from './services/find-services.js';
import {
  aptPackagesOf,
  clientKindOf,
  contentsCreatedBy,
  SERVER_PACKAGE,
} from './services/from-commands.js';
import { completeServices } from './services/merge.js';
import { findSetupCommands } from './setup-commands.js';
import { isKnown, type TracedCommand } from './shell/trace.js';
import {
  distanceOf,
  findCiRuns,
  findLocalRun,
  type RecipeSubject,
  type TracedTestRun,
} from './test-runs.js';
import { withoutPartialSelection } from './test-selection.js';
import { readDockerfileVersions, readVersionFiles } from './versions.js';

const MAX_LINES = 40;

/** What one commit's files say about a project, apart from its manifests and our settings. */
export async function detectRecipe(subject: RecipeSubject): Promise<Recipe> {
  const { ecosystem } = subject;
  const [ciRuns, hints] = await Promise.all([findCiRuns(subject), readProjectHints(subject)]);
  const localRuns = ciRuns.some(({ tests }) => tests.length > 0) ? [] : await findLocalRun(subject);
  const runs = [...ciRuns, ...localRuns];
  const earlier = runs.flatMap(commandsBeforeTests);
  const given = toRecipeVariables(
    uniqueVariables(runs.flatMap(({ main }) => [...main.variables.values()])),
  );

  // A job that runs the tests shows all that they need.
  const { variables, dotenv, ...local } =
    ciRuns.length > 0
      ? { services: [], variables: given, dotenv: hints.committed, commands: [] }
      : await readLocalSetup(subject, hints, given);
  const started = findStartedServices(
    runs.map(({ trace }) => trace),
    given,
  );
  const guessed = local.services.filter(({ kind }) => !started.some((it) => it.kind === kind));
  const effective = uniqueVariables([...variables, ...dotenv]);
  const services = completeServices([...started, ...guessed], {
    variables: effective,
    contents: earlier.flatMap((it) => contentsCreatedBy(it)?.contents ?? []),
    defaults: serversInSettings(hints, effective),
  });

  const hasServer = (command: RecipeCommand) => {
    const client = clientKindOf(command);
    return !client || services.some(({ kind }) => kind === client);
  };
  const steps = (await findSetupCommands(earlier, variables, subject)).filter(hasServer);
  const migrates = steps.some(({ kind }) => kind === 'database');
  // Each test command may have installs of its own, as in `uv run --extra web pytest`.
  const beside = runs.flatMap(({ trace, tests }) =>
    trace.commands.filter(({ source }) => tests.some((it) => it.source === source)),
  );
  const installs = [...earlier, ...beside].filter(
    (it) => ecosystem?.install.test(lineOf(it)) && distanceOf(it, subject) !== undefined,
  );
  const tests = uniqueCommands(
    runs.flatMap((run) =>
      run.tests.map((it) => toRecipeCommand(withoutPartialSelection(it, subject.files))),
    ),
  );
  return {
    versions: await readVersions(subject, runs),
    systemPackages: uniqueBy(earlier.flatMap(systemPackagesOf), ({ name }) => name),
    services,
    variables: usableVariables(variables),
    installCommands: uniqueCommands(installs.map((it) => toRecipeCommand(it))).slice(0, MAX_LINES),
    setupCommands: [
      ...local.commands.filter(({ kind }) => kind !== 'database' || !migrates),
      ...uniqueCommands(steps).slice(0, MAX_LINES),
    ],
    // Some of the commands would be only a part of the suite, and the default is all of it.
    testCommands: tests.length > MAX_LINES ? [] : tests,
  };
}

function commandsBeforeTests({ trace, main }: TracedTestRun): TracedCommand[] {
  return trace.commands.slice(0, trace.commands.indexOf(main));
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
  const tested = runs[0] ? versionsInUse(runs[0]) : [];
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

/** The latest comes first. A job may set up another after its tests, such as to report coverage. */
function versionsInUse({ trace, main }: TracedTestRun): ToolVersion[] {
  const position = trace.commands.findLastIndex((it) => it === main || it.caller === main);
  return trace.versions
    .flatMap(({ commandsBefore = 0, ...version }) => (commandsBefore > position ? [] : version))
    .reverse();
}

function uniqueCommands<Command extends RecipeCommand>(commands: readonly Command[]): Command[] {
  // Two lines of a script may append the same text to a file.
  const keyOf = ({ folder, shell, source }: Command) =>
    `${folder} ${shell} ${shell.includes(' >> ') ? source : ''}`;
  return uniqueBy(commands, keyOf);
}
