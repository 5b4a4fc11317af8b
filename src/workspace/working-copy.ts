import { lstat, rm, writeFile } from 'node:fs/promises';
import { basename, delimiter, join } from 'node:path';
import type { LimitFunction } from 'p-limit';
import { assetPath } from '../core/assets.js';
import { CodeCraftError } from '../core/errors.js';
import type { CommandResult, Limits, Sandbox } from '../core/ports/sandbox.js';
import type { TestRequest, TestRun } from '../core/ports/tests.js';
import type { InstallRequest } from '../toolchains/install.js';
import { encodeWrite, resetScript } from '../toolchains/python/pytest/launch.js';
import {
  endingOf,
  NO_TESTS,
  type RawTestRun,
  selectResults,
} from '../toolchains/results/results.js';
import type { WorkspaceLayout } from './layout.js';
import { listFiles } from './list-files.js';
import { withoutRoot } from './output.js';
import type { TestAccess } from './test-access.js';

export type Argv = readonly [string, ...string[]];
export type Variables = Readonly<Record<string, string>>;

/** A sealed install, and what commands need in order to use it. */
export interface Installed {
  readonly sandbox: Sandbox;
  readonly layout: WorkspaceLayout;
  readonly variables: Variables;
  readonly networkVariables: Variables;
  readonly readable: readonly string[];
  /** Runs take turns, because all use the one folder in which the install was made. */
  readonly inTurn: LimitFunction;
}

export interface WorkspaceCommand {
  readonly argv: Argv;
  /** Relative to the repository's root. */
  readonly folder: string;
  readonly variables?: Variables;
  /** Folders to search for programs before the others. */
  readonly path?: readonly string[];
  /** By default, all the time that the run has left. */
  readonly timeoutMs?: number;
  readonly limits?: Partial<Limits>;
  /** Ends the step with `STALLED_EXIT_CODE` when this file has stopped growing for so long. */
  readonly stallCheck?: { readonly file: string; readonly silenceMs: number };
}

/** The repository as one test run has it. */
export interface WorkingCopy {
  readonly root: string;
  /** An absolute path outside the repository, which no command has used. */
  scratch(name: string): string;
  run(step: WorkspaceCommand): Promise<CommandResult>;
  remainingMs(): number;
  /** Its files as they are now, with what was built, and without installed packages. */
  list(): Promise<string[]>;
  has(path: string): Promise<boolean>;
  /** Empty if the file is missing, too large, or reached through a link. Untrusted. */
  read(path: string, maxBytes?: number): Promise<string>;
}

type User = Pick<InstallRequest, 'project' | 'access'>;
type Work = (copy: WorkingCopy) => Promise<RawTestRun>;

export interface InstalledWorkspace {
  readonly layout: WorkspaceLayout;
  /** Does the work on a fresh copy with the overlay, and keeps the results that were asked for. */
  run(user: User, request: TestRequest, work: Work): Promise<TestRun>;
}

export const STALLED_EXIT_CODE = 124;

const PYTHON: Argv = ['python3', '-E', '-S', '-B'];
const MOST_OUTPUT = 8000;
const MOST_SOURCE_BYTES = 2 * 1024 * 1024;

export async function openTree(installed: Installed): Promise<InstalledWorkspace> {
  const { layout } = installed;
  const own = ['codecraft_restore.py', 'codecraft_watch.py'];
  for (const script of [resetScript(), ...own.map((name) => assetPath(import.meta.url, name))]) {
    await layout.copyTool(script, join(layout.tools, basename(script)));
  }

  let runs = 0;
  // A workspace's members share the copy, and it holds the files of the one that ran last.
  let lastUser: string | undefined;

  async function run(
    { project, access }: User,
    request: TestRequest,
    work: Work,
  ): Promise<TestRun> {
    runs += 1;
    const { copy, spentMs } = openCopy(installed, access, request.timeoutMs, runs);
    const keepsFiles = request.keepFiles && lastUser === project.id;
    lastUser = project.id;
    const failed = keepsFiles ? undefined : await restore(layout, copy, request);
    // The base may lack the project.
    const harvest: RawTestRun =
      failed ?? ((await copy.has(project.folder)) ? await work(copy) : NO_TESTS);
    return {
      ending: harvest.ending,
      ...(harvest.failure && { failure: harvest.failure }),
      results: selectResults(harvest.results, request.select),
      coverage: harvest.coverage ?? new Map(),
      output: withoutRoot(harvest.output, layout.root).slice(-MOST_OUTPUT),
      milliseconds: spentMs(),
    };
  }

  return { layout, run: (...parameters) => installed.inTurn(run, ...parameters) };
}

/** Gives a harvest only if it failed. */
async function restore(layout: WorkspaceLayout, copy: WorkingCopy, { overlay = [] }: TestRequest) {
  const file = join(layout.tools, 'restore.json');
  const request = {
    root: layout.root,
    installed: layout.readOnlyPath(layout.runFolder),
    links: layout.links(),
    overlay: overlay.map(encodeWrite),
  };
  await writeFile(file, JSON.stringify(request));
  const script = join(layout.tools, 'codecraft_restore.py');
  const result = await copy.run({ argv: [...PYTHON, script, file], folder: '../..' });
  await rm(file);
  return result.exitCode === 0 ? undefined : endingOf(result, []);
}

function openCopy(installed: Installed, access: TestAccess, timeoutMs: number, number: number) {
  const { sandbox, layout, variables } = installed;
  let spentMs = 0;
  let scratches = 0;
  const remainingMs = () => Math.max(1, timeoutMs - spentMs);

  function watched({ argv, stallCheck: watch }: WorkspaceCommand): Argv {
    if (!watch) return argv;
    const script = join(layout.tools, 'codecraft_watch.py');
    return [...PYTHON, script, watch.file, String(watch.silenceMs / 1000), ...argv];
  }

  const copy: WorkingCopy = {
    root: layout.root,
    scratch(name) {
      scratches += 1;
      return join(layout.runFolder, `${number}-${scratches}-${name}`);
    },
    async run(step) {
      const result = await sandbox.run({
        argv: watched(step),
        cwd: join(layout.root, step.folder),
        env: {
          ...(access.network === 'open' && installed.networkVariables),
          ...access.variables,
          ...variables,
          ...step.variables,
          PATH: [...(step.path ?? []), variables.PATH].join(delimiter),
        },
        readable: installed.readable,
        network: access.network,
        limits: step.limits,
        timeoutMs: Math.min(step.timeoutMs ?? timeoutMs, remainingMs()),
      });
      spentMs += result.milliseconds;
      return result;
    },
    remainingMs,
    list: () => listFiles(layout.root),
    has: (path) => lstat(join(layout.root, path)).then(Boolean, () => false),
    async read(path, maxBytes = MOST_SOURCE_BYTES) {
      const file = path.startsWith('/') ? path : join(layout.root, path);
      return new TextDecoder().decode(await sandbox.readFile(file, maxBytes));
    },
  };
  return { copy, spentMs: () => spentMs };
}

/** Work in a fresh copy that is no test run, and has a result of its own. */
export async function inCopy<Result>(
  tree: InstalledWorkspace,
  user: User,
  request: TestRequest,
  work: (copy: WorkingCopy) => Promise<Result>,
): Promise<Result> {
  let done: { result: Result } | undefined;
  const { output } = await tree.run(user, request, async (copy) => {
    done = { result: await work(copy) };
    return NO_TESTS;
  });
  if (done) return done.result;
  const message = `The files could not be copied in the sandbox. ${output}`;
  throw new CodeCraftError({ code: 'copy-failed', message, remedy: '' });
}
