import { join } from 'node:path';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import type { TestRequest } from '../../../core/ports/tests.js';
import { isInside } from '../../../workspace/folders.js';
import type { TestAccess } from '../../../workspace/test-access.js';
import type { Venv } from '../venv.js';
import { launch, printedBy, readText } from './launch.js';
import { framesOfDump, type PytestSession, parseSession } from './parse-events.js';

export const SCRIPTS = [
  'codecraft_coverage.py',
  'codecraft_events.py',
  'codecraft_failures.py',
  'codecraft_pytest.py',
  'codecraft_reset.py',
  'codecraft_results.py',
  'codecraft_retries.py',
  'codecraft_selection.py',
  'codecraft_settings.py',
  'codecraft_stops.py',
  'codecraft_watchdog.py',
];

const MOST_EVENT_BYTES = 256 * 1024 * 1024;
const MOST_DUMP_BYTES = 1024 * 1024;

export interface SessionRequest extends TestRequest {
  /** Tells this process's files from those of earlier ones, and seeds its hashes. */
  readonly number: number;
  readonly access: TestAccess;
  /** The folders of other projects, whose tests are not collected. */
  readonly foreign: readonly string[];
  readonly skip?: readonly string[];
  /** The test files that we wrote, which get no retries. */
  readonly generated?: readonly string[];
  readonly collectOnly?: boolean;
}

export interface EndedPytestSession extends PytestSession {
  readonly command: CommandResult;
  /** Whether the watchdog had to end the process, because a test would not stop. */
  readonly stuck: boolean;
  /** Where the process was, if it was stuck or crashed. */
  readonly lastFrames: ReturnType<typeof framesOfDump>;
}

/** Runs one pytest process on a fresh copy of the installed tree. */
export async function runSession(venv: Venv, request: SessionRequest): Promise<EndedPytestSession> {
  const { layout } = venv;
  const events = join(layout.runFolder, `events-${request.number}.jsonl`);
  const stuck = join(layout.runFolder, `stuck-${request.number}.txt`);
  const command = await launch(venv, {
    ...request,
    program: 'codecraft_pytest.py',
    // The same in every analysis, yet a test that leans on the order of a set fails a repeat.
    hashSeed: request.number,
    request: {
      select: request.select?.filter((id) => isInside(id.split('::')[0] ?? '')),
      first: request.first,
      foreign: request.foreign,
      skip: request.skip ?? [],
      generated: request.generated ?? [],
      coverage: request.coverage?.filter(isInside) ?? [],
      coverageByTest: request.coverageByTest ?? false,
      perTestSeconds: request.perTestTimeoutMs ? request.perTestTimeoutMs / 1000 : undefined,
      collectOnly: request.collectOnly ?? false,
      events,
      stuck,
    },
  });

  const dump = await readText(venv, stuck, MOST_DUMP_BYTES);
  return {
    ...parseSession(await readText(venv, events, MOST_EVENT_BYTES), layout.root),
    command: { ...command, output: printedBy(command, venv) },
    stuck: dump !== '',
    lastFrames: framesOfDump(dump || command.output, layout.root),
  };
}
