import type { StackFrame, TestFailure, TestResult } from '../core/ports/tests.js';
import { splitLines } from '../core/text/lines.js';
import { cachedSnapshot } from './environment/cached-snapshot.js';
import type { EnvironmentCheck, FailureContext } from './environment/check.js';
import { missingFiles } from './environment/files.js';
import { missingFromMachine } from './environment/machine.js';
import { missingPackage } from './environment/packages.js';
import { missingProgram } from './environment/programs.js';
import { addedSource, failingSource } from './environment/source.js';
import { missingVariable } from './environment/variables.js';
import { olderRuntime } from './environment/versions.js';
import type { Lab } from './lab.js';

const CHECKS: readonly EnvironmentCheck[] = [
  missingFromMachine,
  missingProgram,
  missingFiles,
  missingVariable,
  missingPackage,
  nothingCanBeSetUp,
  olderRuntime,
  baseWasNotBuilt,
];

/** Explains a failure by something that this machine lacks and the project's own CI may have. */
export async function shortfallOf(
  lab: Lab,
  failure: TestFailure,
  passesOnBase: boolean,
): Promise<string | undefined> {
  const cachedLab = { ...lab, change: { ...lab.change, head: cachedSnapshot(lab.change.head) } };
  const errors = errorLines(lab, failure);
  const source = await failingSource(cachedLab, failure);
  const newCode = `${addedSource(lab)}\n${passesOnBase ? '' : source}`;
  for (const check of CHECKS) {
    const cause = await check({ lab: cachedLab, failure, errors, source, newCode, passesOnBase });
    if (cause) return cause;
  }
  return undefined;
}

/** Includes the errors that a library wraps in its own. Pytest marks their lines with an `E`. */
function errorLines({ runner }: Lab, { message, output }: TestFailure): string {
  const isPytest = runner.description.startsWith('pytest');
  const raised = splitLines(output).filter((line) => !isPytest || line.startsWith('E '));
  return [message, ...raised].join('\n');
}

/** If every test fails in set-up, outside the changed code, the suite has not tested the change. */
function nothingCanBeSetUp({ lab, failure, passesOnBase }: FailureContext): string | undefined {
  const isSetupError = (result: TestResult) =>
    result.outcome === 'skipped' || result.failure?.kind === 'setup';
  const isChanged = ({ path }: StackFrame) => lab.code.some((file) => file.path === path);
  if (passesOnBase || failure.kind !== 'setup' || failure.frames.some(isChanged)) return undefined;
  return lab.suite.results.every(isSetupError)
    ? 'No test got past its fixtures. If the project needs more set-up, set `setup-command`.'
    : undefined;
}

/** A new build or test file can hit an error that was already in the code. */
function baseWasNotBuilt({ lab, failure, passesOnBase }: FailureContext): string | undefined {
  const { base, touchedPaths } = lab.change;
  if (!base || passesOnBase || failure.kind !== 'build') return undefined;
  return failure.frames.some(({ path }) => touchedPaths.includes(path))
    ? undefined
    : 'The error is in no changed file, and the base has no such build to compare with.';
}
