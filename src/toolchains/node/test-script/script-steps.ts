// Follows a package script through the scripts that it calls, to a flat list of steps.
import { quote } from 'shell-quote';
import { resolveIn } from '../../../core/paths/relative-paths.js';
import { FRAMEWORKS, type FrameworkName } from '../frameworks/table.js';
import {
  BROWSER_RUNNER,
  commandLineOf,
  findTestInvocation,
  HOUSEKEEPING,
  LINTER,
  mentionsTests,
  OTHER_RUNNER,
  splitPrefix,
  type TestInvocation,
  TYPE_CHECKER,
} from './recognize-commands.js';
import { callsOf, type ProgramCall, runsInOtherPackages } from './script-calls.js';
import {
  isLiteral,
  type ShellCommand,
  type ShellWord,
  splitCommands,
  textOf,
} from './split-commands.js';

export interface TestStep {
  readonly kind: 'test';
  readonly framework: FrameworkName;
  /** Shell text that starts the framework with the shell's own arguments. */
  readonly shell: string;
  readonly words: readonly string[];
  /** If `words` hold variables or globs: shell text that writes their values to the file `$1`. */
  readonly expansion?: string;
  /** Where the framework runs, after any `cd`. */
  readonly folder: string;
}

/** The tests need a `setup` step. A `check`, such as `tsc --noEmit`, can fail and leave them be. */
export interface CommandStep {
  readonly kind: 'setup' | 'check';
  /** What a user would type: the command, or the `npm run` that leads to it. */
  readonly text: string;
  readonly shell: string;
  /** The program and its arguments, without what comes before them. */
  readonly line: string;
}

export interface UnsupportedStep {
  readonly kind: 'unsupported';
  readonly text: string;
  readonly needsBrowser?: boolean;
}

/** Installs another folder's packages, which needs the network and so cannot wait for a test run. */
interface InstallStep {
  readonly kind: 'install';
  readonly shell: string;
}

export type ScriptStep = TestStep | CommandStep | UnsupportedStep | InstallStep;

type Scripts = Readonly<Record<string, string>>;

interface ScriptScope {
  readonly scripts: Scripts;
  /** The package's folder. `folder` is the shell's current one. */
  readonly packageFolder: string;
  readonly folder: string;
  readonly callers: readonly string[];
  /** Puts shell text after the `cd`, `export` and wrappers that apply to it. */
  wrap(shell: string): string;
}

export const BUILD_COMMAND =
  /\b(build|compile|bundle|generate|codegen|tsc|tsup|tsdown|rollup|babel|esbuild|webpack|swc)\b/;
const CHECK_SCRIPT =
  /lint|format|fmt|prettier|spell|audit|licen[cs]e|type-?check|(^|[:-])(style|types?)$|^check$/;
const EMITS_FILES = /^(vue-)?ts(c|go)\b(?!.* --noEmit(?! false)\b)/i;
const CHANGES_SHELL = /^(cd|export|unset|set|umask|ulimit|\.|source)( |$)|^$/;
const NEEDS_MACHINE = /^(docker|podman|sudo|systemctl|service|brew|supabase)\b/;
const INSTALL =
  /^(npm (ci|i|install)|(pnpm|yarn|bun) (i|install)|yarn)( (--(prefix|cwd|dir)|-C)[ =]\S+| --?[\w-]+)*$/;
const MAX_DEPTH = 8;
const MAX_STEPS = 100;

export function stepsOfScript(scripts: Scripts, name: string, folder: string): ScriptStep[] {
  return stepsOfCall({ script: name, words: [] }, scopeOf(scripts, folder));
}

/** The steps of a command that is typed in the package's folder. */
export function stepsOfShell(scripts: Scripts, text: string, folder: string): ScriptStep[] {
  const wrap = (shell: string) => `export npm_lifecycle_event=test && ${shell}`;
  return stepsOfText(text, { ...scopeOf(scripts, folder), wrap });
}

function scopeOf(scripts: Scripts, folder: string): ScriptScope {
  return { scripts, packageFolder: folder, folder, callers: [], wrap: (shell) => shell };
}

function stepsOfCall(call: ProgramCall, scope: ScriptScope): ScriptStep[] {
  if ('text' in call) return stepsOfText(call.text, { ...scope, callers: [...scope.callers, ''] });
  const { script, words, skipsHooks } = call;
  if (scope.callers.includes(script)) return [];
  const names = skipsHooks ? [script] : [`pre${script}`, script, `post${script}`];
  return names
    .filter((name) => Object.hasOwn(scope.scripts, name))
    .flatMap((name) => {
      const text = `${scope.scripts[name]} ${name === script ? textOf(words) : ''}`;
      const event = `export npm_lifecycle_event=${quote([name])}`;
      const wrap = (shell: string) => scope.wrap(`${event} && ${shell}`);
      return stepsOfText(text, { ...scope, wrap, callers: [...scope.callers, script] });
    });
}

function stepsOfText(text: string, outer: ScriptScope): ScriptStep[] {
  const steps: ScriptStep[] = [];
  let scope = outer;
  for (const command of splitCommands(text)) {
    if (scope.callers.length > MAX_DEPTH || steps.length > MAX_STEPS) {
      return [...steps, { kind: 'unsupported', text: command.text }];
    }
    const { words } = splitPrefix(command.words, () => true);
    if (!CHANGES_SHELL.test(commandLineOf(words))) {
      steps.push(...stepsOfCommand(command, scope));
      continue;
    }
    const [program, place] = words;
    const moves = program?.value === 'cd';
    const folder = moves
      ? place && isLiteral(place) && resolveIn(scope.folder, place.value)
      : scope.folder;
    if (typeof folder !== 'string') return [...steps, { kind: 'unsupported', text: text.trim() }];
    const { wrap } = scope;
    // `source` exists only in Bash, and `sh` calls it `.`.
    const before = command.text.replace(/^source /, '. ');
    scope = { ...scope, folder, wrap: (shell) => wrap(`${before} && ${shell}`) };
  }
  return steps;
}

function stepsOfCommand(command: ShellCommand, scope: ScriptScope): ScriptStep[] {
  const { text, others, separator } = command;
  const scripts = Object.keys(scope.scripts);
  const { prefix, words } = splitPrefix(command.words, (name) => scripts.includes(name));
  const line = commandLineOf(words);
  const unsupported = { kind: 'unsupported', text } as const;
  if (separator === '&' || NEEDS_MACHINE.test(line)) return [unsupported];
  if (BROWSER_RUNNER.test(line)) return [{ ...unsupported, needsBrowser: true }];

  const isElsewhere =
    runsInOtherPackages(words) ||
    (scope.folder !== scope.packageFolder && /^(npm|pnpm|yarn)\b/.test(line));
  if (isElsewhere) return stepsInOtherPackage(command, line, scope);

  const test = findTestInvocation(words);
  const calls = callsOf(words, scripts);
  const steps = test
    ? [testStep(test, prefix, scope)]
    : calls && stepsOfCalls(calls, text, withPrefix(scope, prefix));
  const hidden = others.some((other) => mentionsTests(commandLineOf(other))) ? [unsupported] : [];
  // A pipe or `||` after tests only handles their report, and is dropped. Elsewhere it stays.
  if (steps && (others.length === 0 || steps.some(isTest))) return [...steps, ...hidden];
  if (hidden.length > 0 || OTHER_RUNNER.test(line)) return [unsupported];
  return commandStep(command, line, scope);
}

function stepsInOtherPackage(
  command: ShellCommand,
  line: string,
  scope: ScriptScope,
): ScriptStep[] {
  if (INSTALL.test(line)) return [{ kind: 'install', shell: scope.wrap(command.text) }];
  // Those packages are projects of their own, which are tested when the change affects them.
  return /[ =](t|test\S*|lint\S*)( |$)/.test(line) ? [] : commandStep(command, line, scope);
}

function testStep(
  test: TestInvocation,
  prefix: readonly ShellWord[],
  scope: ScriptScope,
): TestStep {
  const expansion = scope.wrap(`printf '%s\\0' ${textOf(test.words)} >"$1"`);
  const program = FRAMEWORKS[test.framework].program ?? textOf(test.program);
  return {
    kind: 'test',
    framework: test.framework,
    shell: scope.wrap(`${textOf(prefix)} ${program} "$@"`.trim()),
    words: test.words.map(({ value }) => value),
    ...(!test.words.every(isLiteral) && { expansion }),
    folder: scope.folder,
  };
}

function commandStep(
  { text, separator }: ShellCommand,
  line: string,
  scope: ScriptScope,
): ScriptStep[] {
  const isInCheck = scope.callers.some(
    (name) => CHECK_SCRIPT.test(name) && !BUILD_COMMAND.test(name),
  );
  // After a `;`, the shell goes on whatever happened.
  const shell = scope.wrap(/^[;\n]$/.test(separator) ? `{ ${text}; true; }` : `{ ${text}; }`);
  if (TYPE_CHECKER.test(line)) {
    return [{ kind: EMITS_FILES.test(line) && !isInCheck ? 'setup' : 'check', text, shell, line }];
  }
  if (LINTER.test(line) || INSTALL.test(line)) return [];
  const isChore = HOUSEKEEPING.test(line) || /^(vitest|jest|tap|ava) /.test(line);
  if (!isChore && mentionsTests(text)) return [{ kind: 'unsupported', text }];
  return isInCheck ? [] : [{ kind: 'setup', text, shell, line }];
}

/** A build is reported under the `text` that calls it, such as `npm run build`. */
function stepsOfCalls(
  calls: readonly ProgramCall[],
  text: string,
  scope: ScriptScope,
): ScriptStep[] {
  const steps = calls.flatMap((call) => stepsOfCall(call, scope));
  if (calls.length > 1 || steps.some(isTest)) return steps;
  return steps.map((step) => ('line' in step ? { ...step, text } : step));
}

export function isTest(step: ScriptStep): step is TestStep {
  return step.kind === 'test';
}

/** The scope of the scripts that a command starts through these variables and wrappers. */
function withPrefix(scope: ScriptScope, prefix: readonly ShellWord[]): ScriptScope {
  if (prefix.length === 0) return scope;
  const wrap = (shell: string) => scope.wrap(`${textOf(prefix)} sh -c ${quote([shell])} sh "$@"`);
  return { ...scope, wrap };
}
