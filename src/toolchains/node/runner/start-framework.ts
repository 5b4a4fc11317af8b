// Starts one process of a test framework, with our reporter in the place of the script's.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { relativePath } from '../../../core/paths/relative-paths.js';
import type { CopyCommand } from '../../../workspace/working-copy.js';
import { createFileLocator } from '../../results/stack-frames.js';
import type { FileChoice, ScriptArguments } from '../frameworks/framework.js';
import { FRAMEWORKS, keptOptions } from '../frameworks/table.js';
import { parseEvents, sessionOf } from '../reporters/parse-events.js';
import type { TestStep } from '../test-script/script-steps.js';
import { type MeasuredRun, requestMeasurements } from './measurements.js';
import type { NodeSuite } from './test-targets.js';

export interface TestScriptRun extends MeasuredRun {
  readonly suite: NodeSuite;
  /** The head's files. */
  readonly tracked: ReadonlySet<string>;
  /** By test command, the files that it has run in any earlier run. */
  readonly seen: Map<string, Set<string>>;
  /** The step that runs this shell text as the package manager would, with these arguments. */
  shellStep(shell: string, words?: readonly string[]): CopyCommand;
}

/** A test command, with its words expanded and its settings read. */
export interface PreparedStep extends TestStep {
  readonly script: ScriptArguments;
  readonly settings: string;
}

const MAX_PRINTED_LENGTH = 64_000;
const MAX_EVENT_BYTES = 256 * 1024 * 1024;
/** Extra time for the next file to load, which the limit for one test does not cover. */
const FILE_LOAD_MS = 5000;

export async function startFramework(run: TestScriptRun, step: PreparedStep, choice: FileChoice) {
  const { copy, request } = run;
  const { output, endsHangs } = FRAMEWORKS[step.framework];
  await writeFileChoice(run, choice);
  const file = copy.scratch('events');
  // The stall check starts with the first byte, and a script may print none.
  const redirect = output
    ? `exec ${output.stream === 'stderr' ? 2 : 1}>>"$CODECRAFT_EVENTS"; echo >>"$CODECRAFT_EVENTS";`
    : '';
  const shell = `${redirect} ${await requestMeasurements(run, step.framework)} ${step.shell}`;
  const launch = run.shellStep(shell, argumentsOf(run, step, choice));
  const limitMs = endsHangs ? undefined : request.perTestTimeoutMs;
  const command = await copy.run({
    ...launch,
    variables: {
      ...launch.variables,
      CODECRAFT_EVENTS: file,
      CODECRAFT_PRELOAD: join(run.tools, 'codecraft_preload.cjs'),
    },
    stallCheck: limitMs ? { file, silenceMs: limitMs + FILE_LOAD_MS } : undefined,
  });

  // The runner may have compiled the files that it ran.
  const files = await copy.list();
  const locate = createFileLocator(copy.root, step.folder, files);
  const where = { root: copy.root, locate };
  const text = await copy.read(file, MAX_EVENT_BYTES);
  const events = output?.parse(text, { command, files: choice.named ?? [], locate });
  const session = sessionOf(events ?? parseEvents(text), where);
  const printed = [output ? text.slice(-MAX_PRINTED_LENGTH) : '', command.output];
  const all = [...printed, ...session.strayErrors].filter(Boolean).join('\n');
  return { command: { ...command, output: all }, session, files, where };
}

function argumentsOf(
  { suite, request, tools }: TestScriptRun,
  { framework, script, settings, folder }: PreparedStep,
  { named }: FileChoice,
): string[] {
  const row = FRAMEWORKS[framework];
  // A range that names no major version, such as `latest`, gets the newest.
  const own = /^[~^=v]?(\d+)/.exec(suite.requirements[row.package ?? ''] ?? '')?.[1] ?? Infinity;
  const words = row.arguments({
    options: keptOptions(framework, script, named !== undefined),
    script,
    files: named?.map((path) => `./${relativePath(folder, path)}`),
    limitSeconds: request.perTestTimeoutMs && Math.ceil(request.perTestTimeoutMs / 1000),
    settings,
    versions: { node: Number.parseInt(suite.nodeVersion, 10), own: Number(own) },
    reporter: (name) => join(tools, name),
  });
  return [...words, ...(script.rest ?? [])];
}

/** `readFileChoice` in `codecraft_events.cjs` reads it. Runs take turns, so one file is enough. */
function writeFileChoice({ copy, tools }: TestScriptRun, choice: FileChoice): Promise<void> {
  const absolute = (_: string, value: unknown) =>
    typeof value === 'string' ? join(copy.root, value) : value;
  return writeFile(join(tools, 'file-choice.json'), JSON.stringify(choice, absolute));
}
