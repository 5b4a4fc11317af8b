import { truncate } from '../../../core/text/format.js';
import { type PackageJson, requirementsOf } from '../manifest.js';
import type { FrameworkName } from './framework-options.js';
import { readArguments } from './frameworks.js';
import { HOUSEKEEPING } from './recognize-commands.js';
import {
  BUILD_COMMAND,
  type CommandStep,
  isTest,
  type ScriptStep,
  stepsOfScript,
  type TestStep,
} from './script-steps.js';

/** What `npm test` does in a package. */
export interface TestScript {
  /** Empty if the script starts none of the frameworks that we can run. */
  readonly steps: readonly (TestStep | CommandStep)[];
  /** The parts that may matter to the tests and are not among the steps, as they were written. */
  readonly unsupported: readonly string[];
}

const SCRIPT_NAMES = ['test', 'test:unit', 'test-unit', 'unit', 'test:ci'];
const MAX_QUOTE_LENGTH = 120;

/** Reads the package's test script, or else assumes the framework that it depends on. */
export function readTestScript(manifest: PackageJson, folder: string): TestScript {
  const { scripts } = manifest;
  const names = SCRIPT_NAMES.filter((name) => Object.hasOwn(scripts, name));
  const all = names.map((name) => classifySteps(stepsOfScript(scripts, name, folder)));
  const skipped = names[0] === 'test' ? (all[0]?.unsupported ?? []) : [];
  const found = all.find(({ steps }) => steps.length > 0);
  if (found) return { ...found, unsupported: [...new Set([...skipped, ...found.unsupported])] };

  const framework = (['vitest', 'jest'] as const).find((name) => requirementsOf(manifest)[name]);
  const steps = framework ? stepsOfScript({ test: framework }, 'test', folder) : [];
  return { steps: classifySteps(steps).steps, unsupported: skipped };
}

/** The first framework that the package's tests run in. */
export function findFramework(manifest: PackageJson): FrameworkName | undefined {
  return readTestScript(manifest, '').steps.find(isTest)?.framework;
}

export function describeGaps(unsupported: readonly string[]): string[] {
  return [...new Set(unsupported)].map((text) => {
    const part = truncate(text.replace(/\s+/g, ' ').replaceAll('`', "'"), MAX_QUOTE_LENGTH);
    return (
      `CodeCraft cannot reproduce \`${part}\` of the \`test\` script, and ran the tests without it. ` +
      'Set `test-command` to a command that runs them all and writes JUnit XML.'
    );
  });
}

/** A step after the last test is not set-up: it is a build check, clean-up or unsupported. */
function classifySteps(all: readonly ScriptStep[]): TestScript {
  const lastTest = all.findLastIndex(isTest);
  const sorted = all.flatMap((step, at): ScriptStep[] => {
    if (step.kind !== 'setup' || at < lastTest) return [step];
    if (HOUSEKEEPING.test(step.line)) return [];
    const isBuild = BUILD_COMMAND.test(`${step.text} ${step.line}`);
    return [isBuild ? { ...step, kind: 'check' } : { kind: 'unsupported', text: step.text }];
  });
  return {
    steps: lastTest < 0 ? [] : sorted.filter((step) => step.kind !== 'unsupported'),
    unsupported: sorted.flatMap((step) => {
      if (step.kind === 'test') return readArguments(step.framework, step.words).unsupported;
      return step.kind === 'unsupported' ? [step.text] : [];
    }),
  };
}
