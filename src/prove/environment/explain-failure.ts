import { describeSetupSettings } from '../../config/setup-settings.js';
import { pathsIn } from '../../core/paths/relative-paths.js';
import type { StackFrame, TestFailure, TestResult } from '../../core/ports/tests.js';
import { EMPTY_RECIPE } from '../../core/records/recipe.js';
import type { TestedProject } from '../tested-project.js';
import { type FailureContext, readFailureContext } from './failure-context.js';
import { explainMachineLimit } from './machine-limits.js';
import { explainMissingFiles } from './missing-git-files.js';
import { explainMissingPackage } from './missing-packages.js';
import { explainMissingProgram } from './missing-programs.js';
import { explainMissingVariable } from './missing-variables.js';
import { explainOlderRuntime } from './runtime-versions.js';
import { suggestSettings } from './suggest-settings.js';

/** Each returns the cause and the remedy in whole sentences, if it can explain the failure. */
const CHECKS = [
  explainMachineLimit,
  explainMissingProgram,
  explainMissingFiles,
  explainMissingVariable,
  explainMissingPackage,
  explainSetupErrors,
  explainOlderRuntime,
  explainOldBuildError,
];

/** Explains a failure by something that this machine lacks and the project's own CI may have. */
export async function explainByEnvironment(
  project: TestedProject,
  failure: TestFailure,
  passesOnBase: boolean,
): Promise<string | undefined> {
  const context = await readFailureContext(project, failure, passesOnBase);
  for (const check of CHECKS) {
    const cause = await check(context);
    if (cause) return (await adviseSettings(context)) ?? cause;
  }
  return undefined;
}

/** For a failure that the change has not caused: its cause, and the settings that would fix it. */
export async function adviseOnFailure(
  project: TestedProject,
  failure: TestFailure,
): Promise<string | undefined> {
  const context = await readFailureContext(project, failure, false);
  return (await adviseSettings(context)) ?? explainByEnvironment(project, failure, false);
}

async function adviseSettings({ project, head, errors }: FailureContext) {
  const { folder, recipe = EMPTY_RECIPE } = project;
  const found = suggestSettings({ errors, recipe, paths: pathsIn(folder, await head.paths()) });
  return (
    found && `${found.cause} To give it that, ${describeSetupSettings(found.settings, folder)}.`
  );
}

/** If every test fails in set-up, outside the changed code, the suite has not tested the change. */
function explainSetupErrors(context: FailureContext): string | undefined {
  const { project, failure, passesOnBase } = context;
  const isSetupError = (result: TestResult) =>
    result.outcome === 'skipped' || result.failure?.kind === 'setup';
  const isChanged = ({ path }: StackFrame) => project.code.some((file) => file.path === path);
  if (passesOnBase || failure.kind !== 'setup' || failure.frames.some(isChanged)) return undefined;
  return project.suite.results.every(isSetupError)
    ? 'No test got past its fixtures. `codecraft doctor` shows how the project was set up.'
    : undefined;
}

/** A new build or test file can hit an error that was already in the code. */
function explainOldBuildError(context: FailureContext): string | undefined {
  const { project, failure, passesOnBase } = context;
  const { base, touchedPaths } = project.change;
  if (!base || passesOnBase || failure.kind !== 'build') return undefined;
  return failure.frames.some(({ path }) => touchedPaths.includes(path))
    ? undefined
    : 'The error is in no changed file, and the base has no such build to compare with.';
}
