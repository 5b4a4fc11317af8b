import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { assetPath } from '../../../core/assets.js';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import type { FileWrite } from '../../../core/records/change.js';
import { isInside } from '../../../workspace/folders.js';
import { withoutRoot } from '../../../workspace/output.js';
import type { TestAccess } from '../../../workspace/test-access.js';
import type { Venv } from '../venv.js';

const MOST_OUTPUT = 8000;

export interface Launch {
  /** One of our scripts. Its argument is a JSON file that holds `root` and `request`'s fields. */
  readonly program: string;
  readonly request: object;
  readonly overlay?: readonly FileWrite[];
  readonly keepFiles?: boolean;
  readonly access: TestAccess;
  readonly hashSeed: number;
  readonly timeoutMs: number;
}

/** The script whose functions remove files and apply overlays, for every kind of project. */
export function resetScript(): string {
  return assetPath(import.meta.url, 'codecraft_reset.py');
}

/** Runs a script with the project's interpreter, in a fresh copy of the installed tree. */
export async function launch(venv: Venv, options: Launch): Promise<CommandResult> {
  const { sandbox, layout } = venv;
  // In a file, since thousands of ids do not fit on a command line.
  const requestFile = join(layout.tools, 'request.json');
  const content = {
    ...options.request,
    program: options.program,
    root: layout.root,
    folder: layout.folder,
    installed: layout.readOnlyPath(layout.runFolder),
    links: layout.links(),
    python: layout.python,
    overlay: (options.overlay ?? []).map(encodeWrite),
    keepFiles: options.keepFiles ?? false,
  };
  await writeFile(requestFile, JSON.stringify(content));

  const reset = join(layout.tools, 'codecraft_reset.py');
  const command = await sandbox.run({
    argv: [venv.interpreter.path, '-I', '-S', reset, requestFile],
    cwd: sandbox.workDir,
    env: {
      ...(options.access.network === 'open' && venv.networkVariables),
      ...options.access.variables,
      ...venv.variables,
      CODECRAFT_PROJECT_FOLDER: layout.folder,
      PYTHONHASHSEED: String(options.hashSeed),
    },
    readable: venv.interpreter.readable,
    network: options.access.network,
    timeoutMs: options.timeoutMs,
  });
  await rm(requestFile);
  return command;
}

/** The end of what a command printed, as a user should see it. */
export function printedBy({ output }: CommandResult, { layout }: Venv): string {
  return withoutRoot(output, layout.root).slice(-MOST_OUTPUT);
}

export async function readText({ sandbox }: Venv, path: string, maxBytes: number): Promise<string> {
  return new TextDecoder().decode(await sandbox.readFile(path, maxBytes));
}

export function encodeWrite({ path, state }: FileWrite) {
  if (!isInside(path)) throw new Error(`An overlay cannot write outside the project: ${path}`);
  if (!state) return { path };
  return { path, mode: state.mode, content: Buffer.from(state.bytes).toString('base64') };
}
