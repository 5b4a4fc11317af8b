import { lstat, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import { CodeCraftError } from '../core/errors.js';
import { isSafeRelativePath } from '../core/paths/relative-paths.js';
import type { CommandResult } from '../core/ports/sandbox.js';
import type { TestRequest } from '../core/ports/tests.js';
import type { FileWrite, Snapshot } from '../core/records/change.js';
import { decodeBytes } from '../core/text/encoding.js';
import { outputTail } from './command-output.js';
import { installError } from './install-error.js';
import type { InstallRequest } from './install-request.js';
import type { WorkspaceLayout } from './layout.js';
import { listFiles } from './list-files.js';
import { SERVICES_FOLDER } from './services/install-services.js';
import { repeatSetupCommands, runSetupCommands } from './setup-commands.js';
import type { TestAccess } from './test-access.js';
import type { Argv, Workspace, WorkspaceCommand } from './workspace.js';

export interface CopyCommand extends WorkspaceCommand {
  /** By default, all the time that the run has left. */
  readonly timeoutMs?: number;
  /** Passed as the last argument in a JSON file, since it may not fit on a command line. */
  readonly input?: object;
  /** Ends the command with `STALLED_EXIT_CODE` once `file` has not grown for `silenceMs`. */
  readonly stallCheck?: { readonly file: string; readonly silenceMs: number };
}

/** The repository's files as one run sees them. */
export interface WorkingCopy {
  readonly root: string;
  /** An absolute path outside the repository that no command has used. */
  scratch(name: string): string;
  /** The recipe's services run beside the command, unless `needsServices` is false. */
  run(command: CopyCommand): Promise<CommandResult>;
  /** Applies a further overlay. All other files, and the services' data, stay as they are. */
  write(overlay: readonly FileWrite[]): Promise<void>;
  /** The time that its commands have taken, including the reset. */
  elapsedMs(): number;
  remainingMs(): number;
  /** The current files, with build output and without installed packages. */
  list(): Promise<string[]>;
  hasFolder(path: string): Promise<boolean>;
  /** Untrusted text. It is empty if the file is missing, too large, or behind a symlink. */
  read(path: string, maxBytes?: number): Promise<string>;
}

type CopyRequest = Pick<TestRequest, 'overlay' | 'keepFiles' | 'timeoutMs'>;

/** A workspace whose install has ended. */
export interface InstalledWorkspace {
  /** The project that its runs are for. A monorepo's members share one install by replacing it. */
  readonly request: InstallRequest;
  readonly layout: WorkspaceLayout;
  /**
   * Resets the working copy, applies the overlay, and does the work. If the reset or a repeated
   * set-up step fails, the result is that of `onResetFailure`. Without it, an error is thrown.
   */
  withCopy<Result>(
    this: InstalledWorkspace,
    run: CopyRequest,
    work: (copy: WorkingCopy) => Promise<Result>,
    onResetFailure?: (reset: CommandResult) => Result,
  ): Promise<Result>;
}

export const STALLED_EXIT_CODE = 124;

const MAX_SOURCE_BYTES = 2 * 1024 * 1024;
const REPEAT_REMEDY = 'It is repeated, without the network, in a run that replaces its inputs.';

/**
 * Ends the install with the set-up commands. Every later run starts from the files as they are then.
 * `python` is the interpreter of our own helper scripts, which tests must not be able to remove.
 */
export async function snapshotWorkspace(
  workspace: Workspace,
  python = 'python3',
): Promise<InstalledWorkspace> {
  const { layout } = workspace;
  const setupFolders = await runSetupCommands(workspace);
  await layout.makeReadOnly(layout.runFolder);
  const helper = (script: string): Argv => [python, '-I', '-S', script];
  const resetArgv = helper(await layout.copyAsset(import.meta.url, 'codecraft_reset.py'));
  const stallArgv = helper(await layout.copyAsset(import.meta.url, 'codecraft_stall_check.py'));
  const kept = [basename(layout.root), 'home', ...setupFolders];
  if (workspace.environment.services) kept.push(SERVICES_FOLDER);

  // Runs take turns, because an install only works at the path where it was made.
  const oneAtATime = pLimit(1);
  let runs = 0;
  // A monorepo's members share the copy, which holds the files of the one that ran last.
  let lastProjectId: string | undefined;

  const throwResetFailed = (reset: CommandResult) => throwCopyFailed(reset, layout.root);

  return {
    request: workspace.request,
    layout,
    withCopy(run, work, onResetFailure) {
      const { project, access } = this.request;
      return oneAtATime(async () => {
        runs += 1;
        const copy = openWorkingCopy(workspace, {
          ...run,
          access,
          number: runs,
          stallArgv,
          resetArgv,
        });
        const keepsFiles = run.keepFiles && lastProjectId === project.id;
        lastProjectId = project.id;
        if (keepsFiles) return work(copy);

        const snapshot = layout.readOnlyPath(layout.runFolder);
        const { overlay: writes = [] } = run;
        const overlay = await encodeOverlay(workspace.request.head, writes);
        const input = { root: layout.root, links: layout.links, snapshot, kept, overlay };
        // The reset starts above the run folder, which may be missing.
        const reset = await copy.run({
          argv: resetArgv,
          folder: '../..',
          input,
          needsServices: false,
        });
        if (reset.exitCode !== 0) return (onResetFailure ?? throwResetFailed)(reset);
        const failed = await repeatSetupCommands(workspace, writes, copy.run);
        if (!failed) return work(copy);
        const { step, result } = failed;
        if (!onResetFailure) throw installError(step, result, layout, REPEAT_REMEDY);
        return onResetFailure({ ...result, output: `${result.output}\n${step} failed.` });
      });
    },
  };
}

function throwCopyFailed({ output }: CommandResult, root: string): never {
  const message = `The files could not be copied in the sandbox. ${outputTail(output, root)}`;
  throw new CodeCraftError({ code: 'copy-failed', message, remedy: '' });
}

function encodeOverlay(head: Snapshot, writes: readonly FileWrite[]) {
  const encoded = writes.map(async ({ path, state }) =>
    encodeWrite({ path, state: state && (await head.resolveLfs(state)) }),
  );
  return Promise.all(encoded);
}

/** A file write in the form that `apply_overlay` in `codecraft_reset.py` reads. */
export function encodeWrite({ path, state }: FileWrite) {
  if (!isSafeRelativePath(path))
    throw new Error(`An overlay cannot write outside the project: ${path}`);
  if (!state) return { path };
  return { path, mode: state.mode, content: Buffer.from(state.bytes).toString('base64') };
}

function openWorkingCopy(
  workspace: Workspace,
  run: { access: TestAccess; timeoutMs: number; number: number; stallArgv: Argv; resetArgv: Argv },
): WorkingCopy {
  const { root, runFolder, tools } = workspace.layout;
  const inputFile = join(tools, 'input.json');
  let elapsedMs = 0;
  let scratchFiles = 0;
  const remainingMs = () => Math.max(1, run.timeoutMs - elapsedMs);

  function fullArgv({ argv, input, stallCheck }: CopyCommand): Argv {
    const command: Argv = input ? [...argv, inputFile] : argv;
    if (!stallCheck) return command;
    const seconds = String(stallCheck.silenceMs / 1000);
    return [...run.stallArgv, stallCheck.file, seconds, ...command];
  }

  return {
    root,
    scratch(name) {
      scratchFiles += 1;
      return join(runFolder, `${run.number}-${scratchFiles}-${name}`);
    },
    async run(command) {
      if (command.input) await writeFile(inputFile, JSON.stringify(command.input));
      const timeoutMs = Math.min(command.timeoutMs ?? run.timeoutMs, remainingMs());
      const argv = fullArgv(command);
      const launched = { needsServices: true, ...command, argv };
      const result = await workspace.launch(run.access, launched, timeoutMs);
      if (command.input) await rm(inputFile);
      elapsedMs += result.milliseconds;
      return result;
    },
    async write(writes) {
      const input = { root, overlay: await encodeOverlay(workspace.request.head, writes) };
      const command = { argv: run.resetArgv, folder: '..', input, needsServices: false };
      const result = await this.run(command);
      if (result.exitCode !== 0) throwCopyFailed(result, root);
    },
    elapsedMs: () => elapsedMs,
    remainingMs,
    list: () => listFiles(root),
    hasFolder: async (path) => (await lstat(join(root, path)).catch(() => {}))?.isFile() === false,
    async read(path, maxBytes = MAX_SOURCE_BYTES) {
      const file = path.startsWith('/') ? path : join(root, path);
      return decodeBytes(await workspace.request.sandbox.readFile(file, maxBytes));
    },
  };
}
