import type { CommandResult } from '../../core/ports/sandbox.js';
import { STALLED_EXIT_CODE } from '../../workspace/working-copy.js';
import type { BatchOutcome } from '../test-batches.js';
import type { CargoBuild } from './build-targets.js';
import { type LibtestRun, parseTestList, parseTestOutput } from './parse-output.js';
import { type CargoRun, runCargo } from './run-cargo.js';
import { type EndedTarget, finishedResults, partialResults } from './target-results.js';
import { type CargoTarget, DOC_TESTS } from './targets.js';

/** The targets and tests of one `cargo test` process. */
export interface CargoBatch {
  readonly targets: readonly CargoTarget[];
  /** Set if they are all that have tests. `--lib` would also take libraries that have none. */
  readonly isWhole?: boolean;
  /** The harness's arguments that choose tests. */
  readonly filters: readonly string[];
  /** Tests run one at a time, so that a crash has only one suspect. */
  readonly isSerial?: boolean;
  /** The least time without output that counts as a hang. */
  readonly minSilenceMs?: number;
}

/** Cargo's start and the compiling of doc tests print nothing, and are no test's time. */
export const START_MS = 120_000;

export async function runBatch(run: CargoRun, build: CargoBuild, batch: CargoBatch) {
  const limitMs = run.request.perTestTimeoutMs;
  const silenceMs = limitMs && Math.max(limitMs, batch.minSilenceMs ?? 0);
  const serial = batch.isSerial ? ['--test-threads=1'] : [];
  const command = await runCargo(run, argumentsOf(batch, serial), silenceMs);
  if (command.ending === 'exited')
    return { command, ...(await readBatch(run, build, batch, command)) };
  const reported = [...sectionsOf(run, build, batch, command.output)].map(([target, section]) =>
    partialResults({ run, target, section, hasHung: false }),
  );
  return { command, results: (await Promise.all(reported)).flat(), next: [] };
}

function argumentsOf({ targets, filters, isWhole }: CargoBatch, more: readonly string[]): string[] {
  const options = isWhole ? ['--tests'] : new Set(targets.map(({ option }) => option));
  return ['--no-fail-fast', ...options, '--', ...filters, ...more];
}

async function readBatch(
  run: CargoRun,
  build: CargoBuild,
  batch: CargoBatch,
  command: CommandResult,
): Promise<BatchOutcome<CargoBatch>> {
  const sections = [...sectionsOf(run, build, batch, command.output)];
  const last = sections.at(-1)?.[1];
  const hasStalled = command.exitCode === STALLED_EXIT_CODE;
  const isSlowStart = hasStalled && !batch.minSilenceMs && (!last?.hasStarted || last.isComplete);
  if (isSlowStart && !last?.hasStarted) sections.pop();

  const outcomes: BatchOutcome<CargoBatch>[] = [];
  for (const [target, section] of sections) {
    const hasHung = hasStalled && !isSlowStart && section === last;
    const ended = { run, target, section, hasHung };
    outcomes.push(
      section.hasStarted && !section.isComplete
        ? await resumeTarget(ended, build, batch)
        : { results: await finishedResults(ended), next: [] },
    );
  }
  const targets = batch.targets.filter((target) => !sections.some(([ran]) => ran === target));
  const rest = {
    ...batch,
    targets,
    isWhole: false,
    ...(isSlowStart && { minSilenceMs: START_MS }),
  };
  const canGoOn = hasStalled && (isSlowStart || sections.length > 0);
  if (targets.length > 0) outcomes.push({ results: [], next: [rest], isBroken: !canGoOn });
  return {
    results: outcomes.flatMap(({ results }) => results),
    next: outcomes.flatMap(({ next }) => next),
    isBroken: outcomes.some(({ isBroken }) => isBroken),
  };
}

/** An option may select other targets too, whose output is left out. */
function sectionsOf(run: CargoRun, build: CargoBuild, batch: CargoBatch, output: string) {
  const docs = run.targets.filter(({ option }) => option === DOC_TESTS);
  const sections = new Map<CargoTarget, LibtestRun>();
  for (const section of parseTestOutput(output)) {
    const target = section.isDoc
      ? docs.find(({ crateName }) => crateName === section.name.replaceAll('-', '_'))
      : build.executables.get(section.name);
    if (target && batch.targets.includes(target)) sections.set(target, section);
  }
  return sections;
}

/** Blames a test if only one can have stopped the target, and plans a run of the tests left. */
async function resumeTarget(
  ended: EndedTarget,
  build: CargoBuild,
  stopped: CargoBatch,
): Promise<BatchOutcome<CargoBatch>> {
  const { run, target, section, hasHung } = ended;
  const batch = { ...stopped, targets: [target], isWhole: false };
  const { output } = await runCargo(run, argumentsOf(batch, ['--list']));
  const names = parseTestList(sectionsOf(run, build, batch, output).get(target)?.output ?? '');
  const unreported = names.filter((name) => !section.tests.has(name));
  // Tests start in the order of the list, so after a silence the first that has not ended hangs.
  const suspect = unreported.find((name) => !section.failedEarlier.includes(name));
  const culprit = hasHung || batch.isSerial ? suspect : undefined;
  const left = unreported.filter((name) => name !== culprit);
  const results = await partialResults(ended, names, culprit);
  // Rustdoc cannot select a test by its whole name.
  const isBroken = suspect === undefined || (section.isDoc && left.length > 0);
  const next = { ...batch, filters: ['--exact', ...left], isSerial: batch.isSerial || !hasHung };
  return { results, next: left.length > 0 ? [next] : [], isBroken };
}
