import { isSafeRelativePath } from '../../../core/paths/relative-paths.js';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import type { TestRequest } from '../../../core/ports/tests.js';
import { outputTail } from '../../../workspace/command-output.js';
import type { InstalledWorkspace, WorkingCopy } from '../../../workspace/working-copy.js';
import { runPythonHelper } from '../run-helper.js';
import { launchOf, type PythonTestCommand } from '../test-commands/test-command.js';
import { copyUnittestHost } from '../unittest/unittest-host.js';
import { copyObserver } from '../variants/variant-writer.js';
import { framesOfDump, type PytestEvents, parseSession } from './parse-events.js';

const SCRIPTS = [
  'codecraft_bytecode.py',
  'codecraft_coverage.py',
  'codecraft_events.py',
  'codecraft_failures.py',
  'codecraft_line_tracers.py',
  'codecraft_pytest.py',
  'codecraft_pytest_errors.py',
  'codecraft_results.py',
  'codecraft_retries.py',
  'codecraft_run.py',
  'codecraft_selection.py',
  'codecraft_settings.py',
  'codecraft_test_command.py',
  'codecraft_watchdog.py',
  'codecraft_xdist.py',
];

const MAX_EVENT_BYTES = 256 * 1024 * 1024;
const MAX_DUMP_BYTES = 1024 * 1024;

export interface PytestRequest extends TestRequest {
  readonly command: PythonTestCommand;
  /** Whether the project's parallel runner may be used, if the project asks for one. */
  readonly allowsWorkers?: boolean;
  /** Test files that the head lacks. They run even if the command would not discover them. */
  readonly added?: readonly string[];
  /** The test files that we wrote, which get no retries. */
  readonly generated?: readonly string[];
  readonly collectOnly?: boolean;
}

export interface PytestSession extends PytestEvents {
  readonly command: CommandResult;
  /** Whether the watchdog had to end the process, because a test would not stop. */
  readonly stuck: boolean;
  /** The process's last stack, if it was stuck or crashed. */
  readonly lastFrames: ReturnType<typeof framesOfDump>;
}

/** Runs one pytest process in a reset working copy. */
export type RunPytest = (request: PytestRequest) => Promise<PytestSession>;

/** `foreign` lists the folders of other projects, whose tests are not collected. */
export async function openPytest(
  installed: InstalledWorkspace,
  foreign: readonly string[],
): Promise<RunPytest> {
  const { layout } = installed;
  await Promise.all(SCRIPTS.map((name) => layout.copyAsset(import.meta.url, name)));
  await Promise.all([copyUnittestHost(layout), copyObserver(layout)]);
  let sessions = 0;

  function readSession(command: CommandResult, events = '', dump = ''): PytestSession {
    return {
      ...parseSession(events, layout.root),
      command: { ...command, output: outputTail(command.output, layout.root) },
      stuck: dump !== '',
      lastFrames: framesOfDump(dump || command.output, layout.root),
    };
  }

  async function runPytest(copy: WorkingCopy, request: PytestRequest) {
    sessions += 1;
    const [events, stuck] = [copy.scratch('events.jsonl'), copy.scratch('stuck.txt')];
    const command = await runPythonHelper(layout, copy, {
      script: 'codecraft_pytest.py',
      input: { ...launcherInput(request), foreign, events, stuck },
      // Seeds repeat between analyses but not between runs, which exposes reliance on set order.
      hashSeed: sessions,
    });
    return readSession(
      { ...command, milliseconds: copy.elapsedMs() },
      await copy.read(events, MAX_EVENT_BYTES),
      await copy.read(stuck, MAX_DUMP_BYTES),
    );
  }

  return (request) => installed.withCopy(request, (copy) => runPytest(copy, request), readSession);
}

function launcherInput(request: PytestRequest) {
  const { command, allowsWorkers = false } = request;
  // A filter such as `-m unit` is meant for the project's own tests, and would hide ours.
  const isOurs = request.select?.every((id) => request.added?.includes(id.split('::')[0] ?? ''));
  return {
    command: launchOf(command, { allowsWorkers, hasFilters: !isOurs }),
    extraTargets: command.runner === 'pytest' ? (command.extraTargets ?? []) : [],
    allowsWorkers,
    added: request.added ?? [],
    select: request.select?.filter((id) => isSafeRelativePath(id.split('::')[0] ?? '')),
    first: request.first,
    skip: request.skip ?? [],
    generated: request.generated ?? [],
    coverage: request.coverage?.filter(isSafeRelativePath) ?? [],
    coverageByTest: request.coverageByTest ?? false,
    perTestSeconds: request.perTestTimeoutMs ? request.perTestTimeoutMs / 1000 : undefined,
    observe: request.observe,
    collectOnly: request.collectOnly ?? false,
  };
}
