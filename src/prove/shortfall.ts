import type { StackFrame, TestFailure, TestResult } from '../core/ports/tests.js';
import { type FailureContext, readFailureContext } from './environment/check.js';
import { missingFiles } from './environment/files.js';
import { missingFromMachine } from './environment/machine.js';
import { missingPackage } from './environment/packages.js';
import { missingProgram } from './environment/programs.js';
import { missingVariable } from './environment/variables.js';
import { olderRuntime } from './environment/versions.js';
import type { Lab } from './lab.js';

/** Each returns the cause and the remedy in whole sentences, if it can explain the failure. */
const CHECKS = [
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
  const context = await readFailureContext(lab, failure, passesOnBase);
  for (const check of CHECKS) {
    const cause = await check(context);
    if (cause) return cause;
  }
  return undefined;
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
