import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileWrite } from '../../core/change.js';
import type { CommandResult } from '../../core/sandbox.js';
import type { TestRequest } from '../../core/tests.js';
import { withoutRoot } from '../output.js';
import type { Venv } from '../python/venv.js';
import { framesOfDump, isInside, parseSession, type Session } from './events.js';

export const SCRIPTS = [
  'codecraft_coverage.py',
  'codecraft_events.py',
  'codecraft_failures.py',
  'codecraft_pytest.py',
  'codecraft_reset.py',
  'codecraft_results.py',
  'codecraft_selection.py',
  'codecraft_settings.py',
  'codecraft_watchdog.py',
];

const MOST_EVENT_BYTES = 256 * 1024 * 1024;
const MOST_DUMP_BYTES = 1024 * 1024;
const MOST_OUTPUT = 8000;

export interface SessionRequest extends TestRequest {
  /** Tells this process's files from those of earlier ones, and seeds its hashes. */
  readonly number: number;
  readonly network: 'loopback' | 'open';
  readonly skip?: readonly string[];
  readonly collectOnly?: boolean;
}

export interface EndedSession extends Session {
  readonly command: CommandResult;
  /** Whether the watchdog had to end the process, because a test would not stop. */
  readonly stuck: boolean;
  /** Where the process was, if it was stuck or crashed. */
  readonly lastFrames: ReturnType<typeof framesOfDump>;
}

/** Runs one pytest process on a fresh copy of the installed tree. */
export async function runSession(venv: Venv, request: SessionRequest): Promise<EndedSession> {
  const { sandbox, layout } = venv;
  const events = join(layout.area, `events-${request.number}.jsonl`);
  const stuck = join(layout.area, `stuck-${request.number}.txt`);
  // In a file, since thousands of ids do not fit on a command line.
  const requestFile = join(layout.tools, `request-${request.number}.json`);
  const content = {
    root: layout.root,
    installed: layout.sealedPath(layout.area),
    links: layout.links(),
    python: layout.python,
    overlay: (request.overlay ?? []).map(encodeWrite),
    select: request.select?.filter((id) => isInside(id.split('::')[0] ?? '')),
    first: request.first,
    keepFiles: request.keepFiles ?? false,
    skip: request.skip ?? [],
    coverage: request.coverage?.filter(isInside) ?? [],
    perTestSeconds: request.perTestTimeoutMs ? request.perTestTimeoutMs / 1000 : undefined,
    collectOnly: request.collectOnly ?? false,
    events,
    stuck,
  };
  await writeFile(requestFile, JSON.stringify(content));

  const command = await sandbox.run({
    argv: [
      venv.interpreter.path,
      '-I',
      '-S',
      join(layout.tools, 'codecraft_reset.py'),
      requestFile,
    ],
    cwd: sandbox.workDir,
    env: {
      ...venv.variables,
      ...(request.network === 'open' && venv.networkVariables),
      // The same in every analysis, yet a test that leans on the order of a set fails a repeat.
      PYTHONHASHSEED: String(request.number),
    },
    readable: venv.interpreter.readable,
    network: request.network,
    timeoutMs: request.timeoutMs,
  });
  await rm(requestFile);

  async function read(path: string, maxBytes: number): Promise<string> {
    return new TextDecoder().decode(await sandbox.readFile(path, maxBytes));
  }

  const dump = await read(stuck, MOST_DUMP_BYTES);
  return {
    ...parseSession(await read(events, MOST_EVENT_BYTES), layout.root),
    command: { ...command, output: withoutRoot(command.output, layout.root).slice(-MOST_OUTPUT) },
    stuck: dump !== '',
    lastFrames: framesOfDump(dump || command.output, layout.root),
  };
}

function encodeWrite({ path, state }: FileWrite) {
  if (!isInside(path)) throw new Error(`An overlay cannot write outside the project: ${path}`);
  if (!state) return { path };
  return { path, mode: state.mode, content: Buffer.from(state.bytes).toString('base64') };
}
