import { join } from 'node:path';
import { assetPath } from '../../core/assets.js';
import { isPython } from '../../core/paths/file-roles.js';
import { relativePath } from '../../core/paths/relative-paths.js';
import type { TestResult, TestRunner } from '../../core/ports/tests.js';
import type { FileWrite } from '../../core/records/change.js';
import type { ScriptLimits, ScriptRun } from '../../core/records/script.js';
import { withoutRoot } from '../../workspace/command-output.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { installForScript } from './install-for-script.js';
import { classifyFailure, readCrash, type ScriptCrash } from './read-crash.js';

/** Paths are relative to the root of the script's files. */
export interface ScriptInvocation {
  readonly path: string;
  readonly args: readonly string[];
  /** The script's working directory. */
  readonly folder: string;
  readonly limits: ScriptLimits;
}

export interface ScriptExecution {
  readonly run: ScriptRun;
  readonly crash?: ScriptCrash;
}

/** Runs the script in a fresh copy of its files. */
export type ExecuteScript = (overlay: readonly FileWrite[]) => Promise<ScriptExecution>;

export const SCRIPT_EXTENSION = /\.(py|[cm]?js)$/i;

/** Extra time for resetting the copy, which must not count against the script's own limit. */
const PREPARATION_MS = 120_000;

export async function openScript(
  request: InstallRequest,
  invocation: ScriptInvocation,
): Promise<ExecuteScript> {
  const installed = await installForScript(request, invocation.path);
  const hooks = join(installed.layout.tools, 'hooks');
  const hook = assetPath(import.meta.url, 'codecraft_crash.py');
  await installed.layout.copyTool(hook, join(hooks, 'sitecustomize.py'));

  const timeoutMs = invocation.limits.seconds * 1000 + PREPARATION_MS;
  return (overlay) =>
    installed.withCopy({ overlay, timeoutMs }, (copy) => execute(copy, invocation, hooks));
}

async function execute(
  copy: WorkingCopy,
  invocation: ScriptInvocation,
  hooks: string,
): Promise<ScriptExecution> {
  const { path, args, limits } = invocation;
  const folder = (await copy.hasFolder(invocation.folder)) ? invocation.folder : '';
  const record = copy.scratch('crash.json');
  const outputBytes = limits.outputKiB * 1024;
  const result = await copy.run({
    argv: [isPython(path) ? 'python3' : 'node', '--', relativePath(folder, path), ...args],
    folder,
    variables: { PYTHONPATH: hooks, PYTHONUNBUFFERED: '1', CODECRAFT_CRASH: record },
    timeoutMs: limits.seconds * 1000,
    limits: { memoryBytes: limits.memoryMiB * 2 ** 20, outputBytes, keptOutputBytes: outputBytes },
  });

  const crash = readCrash(await copy.read(record), result.output, copy.root);
  const failure = classifyFailure(result, crash, limits);
  const ending = failure?.kind === 'memory' ? 'out-of-memory' : result.ending;
  const output = withoutRoot(result.output.replaceAll(`file://${copy.root}`, copy.root), copy.root);
  const message = withoutRoot(failure?.message ?? '', copy.root);
  return { run: { ...result, ending, output, failure: failure && { ...failure, message } }, crash };
}

/** Presents a script to the gate as a suite of one test, which passes if the script succeeds. */
export function scriptAsTestRunner(run: ExecuteScript, path: string): TestRunner {
  return {
    description: path,
    measuresCoverage: false,
    canCheck: (other) => SCRIPT_EXTENSION.test(other) && isPython(other) === isPython(path),
    newTestPath: () => path,
    styleOf: () => ({ language: '', framework: '', conventions: '' }),
    async run({ overlay = [] }) {
      const execution = await run(overlay);
      const { output, milliseconds } = execution.run;
      const results = [resultOf(execution, path)];
      return { ending: 'finished', results, coverage: new Map(), output, milliseconds };
    },
  };
}

function resultOf({ run: { failure, output }, crash }: ScriptExecution, path: string): TestResult {
  if (!failure) return { id: path, path, outcome: 'passed' };
  const kind = failure.kind === 'time' ? 'hang' : 'exception';
  const details = {
    message: failure.message,
    output: output.slice(-4000),
    frames: crash?.frames ?? [],
  };
  return { id: path, path, outcome: 'failed', failure: { kind, ...details } };
}
