import { z } from 'zod';
import { parseJson } from '../core/text/json.js';
import type { InstalledWorkspace } from '../workspace/working-copy.js';
import type { Argv } from '../workspace/workspace.js';
import {
  commandLog,
  failed,
  passed,
  type StageResult,
  type StartSettings,
} from './stage-result.js';

/** One way to start an installed package. */
export interface EntryPoint {
  readonly name: string;
  readonly argv: Argv;
  /**
   * `import` and `command` must exit with 0, and `help` may also exit with a usage error. Any kind
   * also passes by answering an HTTP request.
   */
  readonly kind: 'import' | 'command' | 'help' | 'service';
}

const WAIT_SECONDS = 30;
const USAGE_EXIT_CODES = [1, 2, 64];
/** Signs of a crash, including the bare message of a program that caught its own import error. */
const CRASH =
  /^Traceback \(most recent|^Node\.js v\d|^\s+at .*:\d+:\d+\)?$|Cannot find (module|package)|No module named|cannot import name/m;

const resultSchema = z
  .object({ exitCode: z.int().optional(), status: z.int().optional() })
  .catch({});

export function helpEntryPoint(command: string): EntryPoint {
  return { name: `${command} --help`, argv: [command, '--help'], kind: 'help' };
}

/** `start-command` replaces the package's commands, and `health-path` makes the first a service. */
function chooseEntryPoints(settings: StartSettings, found: readonly EntryPoint[]): EntryPoint[] {
  const { 'start-command': command, 'health-path': healthPath } = settings;
  const imports = found.filter(({ kind }) => kind === 'import');
  const programs = found.filter(({ kind }) => kind !== 'import');
  if (command) {
    const kind = healthPath ? 'service' : 'command';
    return [...imports, { name: command, argv: ['bash', '-e', '-c', command], kind }];
  }
  const [first] = programs;
  if (!healthPath) return [...imports, ...programs];
  const argv: Argv | undefined = first?.kind === 'help' ? [first.argv[0]] : first?.argv;
  const services = argv ? [{ name: argv.join(' '), argv }] : imports.slice(0, 1);
  return services.map((each) => ({ ...each, kind: 'service' }));
}

/** Starts each entry point in turn, and stops at the first that fails. */
export async function startEntryPoints(
  installed: InstalledWorkspace,
  found: readonly EntryPoint[],
  settings: StartSettings,
): Promise<StageResult> {
  const entryPoints = chooseEntryPoints(settings, found);
  if (entryPoints.length === 0) return failed('The package has nothing to import or to start.');
  const supervisor = await installed.layout.copyAsset(
    import.meta.url,
    'codecraft_start_program.py',
  );
  const healthPath = settings['health-path'];

  const timeoutMs = Math.max(1, installed.request.deadline - performance.now());
  return installed.withCopy({ timeoutMs }, async (copy) => {
    const results: StageResult[] = [];
    for (const entry of entryPoints) {
      const file = copy.scratch('start.json');
      const args = [file, String(WAIT_SECONDS), healthPath ?? '/', ...entry.argv];
      const argv: Argv = ['python3', '-I', supervisor, ...args];
      const command = await copy.run({ argv, folder: '', variables: { PYTHONUNBUFFERED: '1' } });
      const log = commandLog(command, installed.layout);
      const observed = resultSchema.parse(parseJson(await copy.read(file)));
      const result = judgeStart(entry, observed, log, healthPath);
      if (result.status === 'failed') return result;
      results.push({ ...result, log: `$ ${entry.name}\n${log}` });
    }
    return passed(results.map((it) => it.summary).join(' '), results.map((it) => it.log).join(''));
  });
}

function judgeStart(
  { name, kind }: EntryPoint,
  { exitCode, status }: z.output<typeof resultSchema>,
  log: string,
  healthPath: string | undefined,
): StageResult {
  const subject = `\`${name}\``;
  if (status !== undefined) {
    // Without a health path a 4xx status is healthy, since a service may have no page at `/`.
    const isHealthy = status < (healthPath ? 400 : 500);
    const summary = `${subject} answered GET ${healthPath ?? '/'} with ${status}.`;
    return isHealthy ? passed(summary, log) : failed(summary, log);
  }
  if (exitCode === undefined) {
    const remedy = 'Set `start-command` to one that ends, or that listens on $PORT.';
    return failed(`${subject} neither ended nor answered in ${WAIT_SECONDS} s. ${remedy}`, log);
  }
  if (kind === 'service')
    return failed(`${subject} exited with ${exitCode}, and never answered.`, log);
  const isUsage = kind === 'help' && USAGE_EXIT_CODES.includes(exitCode) && !CRASH.test(log);
  if (exitCode === 0) return passed(`${subject} works.`, log);
  if (isUsage) return passed(`${subject} starts, and exits with ${exitCode}.`, log);
  return failed(`${subject} exited with ${exitCode}.`, log);
}
