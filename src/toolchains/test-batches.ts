import type { CommandResult } from '../core/ports/sandbox.js';
import type { TestResult } from '../core/ports/tests.js';
import { interruptedRun, type RawTestRun } from './results/test-run.js';

/** What one process of a tool found. */
export interface BatchOutcome<Batch> {
  readonly results: readonly TestResult[];
  /** The tests that a crash or a hang kept from running. */
  readonly next: readonly Batch[];
  /** Set if tests did not run, and starting again would not help. */
  readonly isBroken?: boolean;
}

const MAX_PROCESSES = 40;

/** Runs each batch of tests in a process of its own, and then the batches that those leave. */
export async function runBatches<Batch>(
  first: readonly Batch[],
  runBatch: (batch: Batch) => Promise<BatchOutcome<Batch> & { command: CommandResult }>,
): Promise<RawTestRun> {
  const batches = [...first];
  let results: readonly TestResult[] = [];
  let output = '';
  // The loop also visits the batches that it appends.
  for (const [number, batch] of batches.entries()) {
    const { command, ...outcome } = await runBatch(batch);
    results = results.concat(outcome.results);
    output += command.output;
    batches.push(...outcome.next);
    const isAtLimit = number + 1 === MAX_PROCESSES && batches.length > MAX_PROCESSES;
    if (command.ending !== 'exited' || outcome.isBroken || isAtLimit) {
      return { ...interruptedRun(command, results), output };
    }
  }
  return { ending: 'finished', results, output };
}

/** Code with no tests passes if it compiles, but gets a result only when it is selected. */
export function compiledFiles(paths: readonly string[], select: readonly string[] = []) {
  return paths
    .filter((path) => select.includes(path))
    .map((path): TestResult => ({ id: path, path, outcome: 'passed' }));
}
