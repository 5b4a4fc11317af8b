import type { CommandResult } from '../../core/ports/sandbox.js';
import type { TestRequest } from '../../core/ports/tests.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import type { FailureLocations } from '../results/describe-failure.js';
import type { CargoTarget } from './targets.js';

/** What the steps of one test run share. */
export interface CargoRun {
  readonly copy: WorkingCopy;
  readonly request: TestRequest;
  /** The workspace's folder. */
  readonly folder: string;
  readonly options: readonly string[];
  readonly files: ReadonlySet<string>;
  readonly targets: readonly CargoTarget[];
  /** Resolves the paths that are printed relative to this folder. */
  locationsFrom(folder: string): FailureLocations;
  read(path: string): Promise<string>;
}

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Runs `cargo test`, and returns all its output. With `silenceMs`, it ends a test that hangs. */
export async function runCargo(
  { copy, folder, options }: CargoRun,
  args: readonly string[],
  silenceMs?: number,
): Promise<CommandResult> {
  const file = copy.scratch('cargo.log');
  const command = await copy.run({
    argv: ['sh', '-c', 'exec "$@" >>"$0" 2>&1', file, 'cargo', 'test', ...options, ...args],
    folder,
    stallCheck: silenceMs ? { file, silenceMs } : undefined,
    needsServices: !args.includes('--no-run'),
  });
  return { ...command, output: (await copy.read(file, MAX_OUTPUT_BYTES)) + command.output };
}
