import { posix } from 'node:path';
import { z } from 'zod';
import type { CommandResult } from '../../core/ports/sandbox.js';
import type { TestFailure } from '../../core/ports/tests.js';
import { parseJsonLine } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';
import { commandFromRoot, describeToolFailure } from '../results/build-failure.js';
import { type CargoRun, runCargo } from './run-cargo.js';
import { type CargoTarget, DOC_TESTS } from './targets.js';

export interface CargoBuild {
  /** By file name, the target of each executable that holds tests. */
  readonly executables: ReadonlyMap<string, CargoTarget>;
  /** The targets that can run now. It leaves out those whose features are off. */
  readonly built: readonly CargoTarget[];
  readonly failures: ReadonlyMap<CargoTarget, TestFailure>;
  /** Set if the build failed for another reason than an error in the repository's code. */
  readonly stopped?: CommandResult;
}

const messageSchema = z.object({
  target: z.object({ src_path: z.string() }),
  profile: z.object({ test: z.boolean() }).optional(),
  executable: z.string().nullish(),
  message: z.object({ level: z.string(), rendered: z.string() }).optional(),
});

const LACKS_FEATURES = /^error: target `(.+)` in package `.+` requires the features/m;
const MAX_FAILED_BUILDS = 12;

/** Builds the targets, or by default the suite. One that fails does not keep the others back. */
export async function buildTargets(
  run: CargoRun,
  chosen: readonly CargoTarget[] | undefined,
  failures: CargoBuild['failures'] = new Map(),
): Promise<CargoBuild> {
  const nothing = { executables: new Map(), built: [], failures };
  if (chosen?.length === 0) return nothing;
  const options = new Set(chosen?.map(buildOptionOf));
  const command = await runCargo(run, ['--no-run', '--message-format=json', ...options]);
  const messages = splitLines(command.output)
    .flatMap((line) => parseJsonLine(line, messageSchema))
    .map((it) => ({ ...it, root: posix.relative(run.copy.root, it.target.src_path) }));
  const targets = chosen ?? run.targets;

  if (command.exitCode === 0) {
    const executables = messages.flatMap(({ root, profile, executable }) => {
      const name = posix.basename(executable ?? '');
      const target = targets.find((it) => it.root === root && name.startsWith(`${it.crateName}-`));
      return target && profile?.test ? [[name, target] as const] : [];
    });
    const built = targets.filter(({ root }) => messages.some((it) => it.root === root));
    return { executables: new Map(executables), built, failures };
  }

  const lacking = LACKS_FEATURES.exec(command.output)?.[1];
  const possible = targets.filter(({ option }) => !option.endsWith(`=${lacking}`));
  if (possible.length < targets.length) return buildTargets(run, possible, failures);

  const error = messages.find(({ message }) => message?.level === 'error');
  if (!error?.message || error.root.startsWith('../')) {
    const output = [error?.message?.rendered, command.output.replace(/^\{.*\n/gm, '')].join('');
    return { ...nothing, stopped: { ...command, output } };
  }
  const failure = describeCompileError(run, error.message.rendered);
  const own = targets.filter(({ root }) => root === error.root).map(buildOptionOf);
  // An error in none of the targets is in a library that they use.
  const failsAll = own.length === 0 || new Set(failures.values()).size >= MAX_FAILED_BUILDS;
  const failed = targets.filter((target) => failsAll || own.includes(buildOptionOf(target)));
  return buildTargets(
    run,
    targets.filter((target) => !failed.includes(target)),
    new Map([...failures, ...failed.map((target) => [target, failure] as const)]),
  );
}

/** Doc tests cannot be built ahead, but their library can. */
function buildOptionOf({ option }: CargoTarget): string {
  return option === DOC_TESTS ? '--lib' : option;
}

function describeCompileError(run: CargoRun, rendered: string): TestFailure {
  const command = commandFromRoot(run.folder, 'cargo test --workspace --no-run');
  return { ...describeToolFailure('build', rendered, run.locationsFrom(run.folder)), command };
}
