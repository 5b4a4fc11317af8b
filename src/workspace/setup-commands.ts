import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import { foldersUpFrom } from '../core/paths/relative-paths.js';
import type { CommandResult } from '../core/ports/sandbox.js';
import type { FileWrite } from '../core/records/change.js';
import type { Recipe, SetupCommand } from '../core/records/recipe.js';
import { inlineCode, truncate } from '../core/text/format.js';
import { mustRepeatFor } from '../recipe/setup-inputs.js';
import { installError } from './install-error.js';
import { shellCommand } from './shell-command.js';
import type { Workspace, WorkspaceCommand } from './workspace.js';

/** A detected set-up command that failed. The tests still run, since they may not need it. */
export interface SetupFailure {
  readonly command: SetupCommand;
  /** Untrusted, because it quotes the command's output. */
  readonly message: string;
  /** It hung or its program is missing, which no other version of the code would change. */
  readonly isHopeless: boolean;
}

/** A detected command may hang, for example on a question, and must leave time for the tests. */
const MAX_DETECTED_MS = 120_000;
const COMMAND_NOT_FOUND = 127;
const PREPARE_REMEDY =
  "It runs in the project's folder, with the services started and without sudo.";

const failures = new WeakMap<Recipe, SetupFailure[]>();

/** The recipe's commands that failed when its project was installed. */
export function setupFailuresOf(recipe: Recipe): readonly SetupFailure[] {
  return failures.get(recipe) ?? [];
}

/**
 * Runs the recipe's set-up commands. Only a failure of the `prepare-command` is an error. Returns
 * the names of the folders that they made beside the repository, which tests need too.
 */
export async function runSetupCommands(workspace: Workspace): Promise<string[]> {
  const { runFolder } = workspace.layout;
  const before = await listFolders(runFolder);
  for (const command of workspace.request.recipe.setupCommands) {
    await (command.kind === 'configured' ? runConfigured : runDetected)(workspace, command);
  }
  return (await listFolders(runFolder)).filter((name) => !before.includes(name));
}

/** The project's code may have removed the folder, or put a link in its place. */
async function listFolders(runFolder: string): Promise<string[]> {
  const isFolder = (await lstat(runFolder).catch(() => {}))?.isDirectory();
  const entries = isFolder && (await readdir(runFolder, { withFileTypes: true }).catch(() => {}));
  if (entries) return entries.filter((it) => it.isDirectory()).map(({ name }) => name);
  throw new CodeCraftError({
    code: 'install-failed',
    message: 'The install removed or replaced the folder that holds the repository.',
    remedy: "Check the project's install scripts and set-up commands.",
  });
}

async function runConfigured(workspace: Workspace, command: SetupCommand): Promise<void> {
  const { access } = workspace.request;
  const { withoutSecrets = access } = access;
  const variables = { ...workspace.environment.installVariables, ...withoutSecrets.variables };
  const result = await workspace.runInstallStep(
    { network: 'open', variables },
    launchOf(command, workspace),
  );
  if (result.exitCode === 0) return;
  throw installError('The `prepare-command`', result, workspace.layout, PREPARE_REMEDY);
}

/** A detected command has the tests' network. */
async function runDetected(workspace: Workspace, command: SetupCommand): Promise<void> {
  const { recipe, access, log } = workspace.request;
  const timeoutMs = Math.min(MAX_DETECTED_MS, Math.ceil(workspace.remainingMs() / 3));
  const own = access.withoutSecrets ?? access;
  const result = await workspace.runInstallStep(own, launchOf(command, workspace), timeoutMs);
  if (result.exitCode === 0) return;
  const { message } = installError(describeStep(command), result, workspace.layout);
  log.warn(message);
  const isHopeless = result.ending === 'timed-out' || result.exitCode === COMMAND_NOT_FOUND;
  failures.set(recipe, [...setupFailuresOf(recipe), { command, message, isHopeless }]);
}

/**
 * Repeats the commands that generate files from those in the overlay, so that a run of the base or
 * of a fix does not see the head's output. Returns a step that worked before and now fails.
 */
export async function repeatSetupCommands(
  workspace: Workspace,
  overlay: readonly FileWrite[],
  run: (command: WorkspaceCommand) => Promise<CommandResult>,
): Promise<{ step: string; result: CommandResult } | undefined> {
  const { recipe } = workspace.request;
  for (const command of recipe.setupCommands) {
    const failure = setupFailuresOf(recipe).find((it) => it.command === command);
    if (failure?.isHopeless || !overlay.some(({ path }) => mustRepeatFor(command, path))) continue;
    const result = await run(launchOf(command, workspace));
    if (result.exitCode !== 0 && !failure) return { step: describeStep(command), result };
  }
  return undefined;
}

function describeStep({ shell, source }: SetupCommand): string {
  return `The set-up step ${inlineCode(truncate(shell, 80))} of ${source}`;
}

function launchOf({ shell, folder, kind }: SetupCommand, { layout }: Workspace): WorkspaceCommand {
  return {
    argv: shellCommand(shell),
    folder,
    // Launchers such as `npx` were taken off the command, and would have looked here.
    path: foldersUpFrom(folder).map((above) => join(layout.root, above, 'node_modules', '.bin')),
    needsServices: kind !== 'files',
  };
}
