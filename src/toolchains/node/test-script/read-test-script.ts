import type { RecipeCommand } from '../../../core/records/recipe.js';
import { inlineCode, truncate } from '../../../core/text/format.js';
import {
  FRAMEWORK_NAMES,
  FRAMEWORKS,
  type FrameworkName,
  keptOptions,
  readArguments,
} from '../frameworks/table.js';
import { type PackageJson, requirementsOf } from '../manifest.js';
import { HOUSEKEEPING } from './recognize-commands.js';
import {
  type CommandStep,
  isTest,
  type ScriptStep,
  stepsOfScript,
  stepsOfShell,
  type TestStep,
  type UnsupportedStep,
} from './script-steps.js';

/** What `npm test` does in a package. */
export interface TestScript {
  /** Empty if the script starts none of the frameworks that we can run. */
  readonly steps: readonly (TestStep | CommandStep)[];
  /** The parts that may matter to the tests and are not among the steps. */
  readonly unsupported: readonly UnsupportedStep[];
  /** Shell text that installs the packages of other folders. */
  readonly installs: readonly string[];
}

const OTHER_SCRIPTS = [
  'test:unit',
  'test-unit',
  'unit',
  'tests-only',
  'test:ci',
  'test-ci',
  'test:run',
  'test:node',
  'tests',
];
const MAX_QUOTE_LENGTH = 120;
const REMEDY = 'Set `test-command` to a command that runs them all and gives JUnit XML or TAP.';

/**
 * Reads the package's `test` script. If that starts no runner that we know, it reads what CI runs,
 * then the scripts with other usual names, and last assumes a runner that the package depends on.
 */
export function readTestScript(
  manifest: PackageJson,
  folder: string,
  inCi: readonly RecipeCommand[] = [],
): TestScript {
  const { scripts } = manifest;
  const own = classifySteps(stepsOfScript(scripts, 'test', folder));
  if (own.steps.length > 0) return own;

  const read = (shell: string) => classifySteps(stepsOfShell(scripts, shell, folder));
  // Mocha's tests may be the ones that need the browser.
  const needsBrowser = own.unsupported.some((part) => part.needsBrowser);
  const installed = FRAMEWORK_NAMES.filter((name) => !needsBrowser || name !== 'mocha')
    .flatMap((name) => FRAMEWORKS[name].package ?? [])
    .filter((name) => requirementsOf(manifest)[name]);
  const commands = inCi.filter((command) => command.folder === folder);
  const left = own.unsupported.filter(({ text }) => !commands.some((it) => leadsTo(text, it)));
  const fromCi = joinScripts(commands.map(({ shell }) => read(shell)));
  if (fromCi.steps.length > 0) return { ...fromCi, unsupported: [...left, ...fromCi.unsupported] };

  const named = OTHER_SCRIPTS.filter((name) => scripts[name]).map((name) => `npm run ${name}`);
  const found = [...named, ...installed].map(read).find(({ steps }) => steps.length > 0);
  return found ? { ...found, unsupported: [...own.unsupported, ...found.unsupported] } : own;
}

/** CI may run the suite in parts, and some of it twice, such as with coverage and without. */
function joinScripts(all: readonly TestScript[]): TestScript {
  const testsOf = ({ steps }: TestScript) =>
    steps.filter(isTest).map(({ framework, words, folder }) => {
      const script = readArguments(framework, words);
      return [folder, framework, ...keptOptions(framework, script), ...script.filters].join(' ');
    });
  const parts = all.filter((script, at) => {
    const earlier = all.slice(0, at).flatMap(testsOf);
    return testsOf(script).some((test) => !earlier.includes(test));
  });
  return {
    steps: parts.flatMap(({ steps }) => steps),
    unsupported: parts.flatMap(({ unsupported }) => unsupported),
    installs: parts.flatMap(({ installs }) => installs),
  };
}

/** Whether a command such as `make test` runs the file in which the recipe found a test command. */
function leadsTo(command: string, { source }: RecipeCommand): boolean {
  const file = source.replace(/^.*\/|:\d+$/g, '');
  return /^make\b/.test(command) ? /makefile/i.test(file) : file !== '' && command.includes(file);
}

/** The first framework that the package's tests run in. */
export function findFramework(manifest: PackageJson): FrameworkName | undefined {
  return readTestScript(manifest, '').steps.find(isTest)?.framework;
}

/** The first framework that shell text starts. */
export function frameworkOfCommand(command: string): FrameworkName | undefined {
  return stepsOfShell({}, command, '').find(isTest)?.framework;
}

export function describeGaps(unsupported: readonly UnsupportedStep[]): string[] {
  const sentences = unsupported.map((part) =>
    part.needsBrowser
      ? `${quoted(part)} of the \`test\` script needs a browser, which the sandbox lacks, so its tests did not run.`
      : `CodeCraft cannot reproduce ${quoted(part)} of the \`test\` script, and ran the tests without it. ${REMEDY}`,
  );
  return [...new Set(sentences)];
}

/** Says why a script with no steps cannot be run. */
export function explainMissingRunner({ unsupported }: TestScript): string {
  const inBrowser = unsupported.find(({ needsBrowser }) => needsBrowser);
  if (inBrowser) {
    const remedy = 'If some of them can run without one, set `test-command` to those.';
    return `Its tests need a browser (${quoted(inBrowser)}), which the sandbox lacks. ${remedy}`;
  }
  const [part] = unsupported;
  const cause = part
    ? `CodeCraft cannot read the results of ${quoted(part)} in its \`test\` script.`
    : 'Neither its scripts nor its CI start a test runner that CodeCraft knows.';
  return `${cause} ${REMEDY}`;
}

function quoted({ text }: UnsupportedStep): string {
  return inlineCode(truncate(text.replace(/\s+/g, ' '), MAX_QUOTE_LENGTH));
}

/** A command after the last test is no set-up: it is clean-up, or a check of its own. */
function classifySteps(all: readonly ScriptStep[]): TestScript {
  const lastTest = all.findLastIndex(isTest);
  const sorted = all.flatMap((step, at): ScriptStep[] => {
    if (step.kind !== 'setup' || at < lastTest) return [step];
    if (HOUSEKEEPING.test(step.line)) return [];
    return [lastTest < 0 ? { kind: 'unsupported', text: step.text } : { ...step, kind: 'check' }];
  });
  const steps = sorted.filter((step) => step.kind !== 'unsupported' && step.kind !== 'install');
  return {
    steps: lastTest < 0 ? [] : steps,
    unsupported: sorted.flatMap((step): UnsupportedStep[] => {
      if (step.kind !== 'test') return step.kind === 'unsupported' ? [step] : [];
      const { unsupported } = readArguments(step.framework, step.words);
      return unsupported.map((text) => ({ kind: 'unsupported', text }));
    }),
    installs: sorted.flatMap((step) => (step.kind === 'install' ? step.shell : [])),
  };
}
