// Recognizes what one command of a package script does, from its words.
import { type FrameworkName, splitOptions } from './framework-options.js';
import { type ShellWord, wordOf } from './split-commands.js';

/** A command, split before the program that does the work. */
interface NodeInvocation {
  /** Variables, and programs such as `dotenv` that start the rest. */
  readonly prefix: readonly ShellWord[];
  readonly words: readonly ShellWord[];
}

export interface TestInvocation {
  readonly framework: FrameworkName;
  /** The words that start the framework, with any options for Node itself. */
  readonly program: readonly ShellWord[];
  readonly words: readonly ShellWord[];
}

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** Commands like `npx` only locate a program, which is already on our PATH. */
const PACKAGE_EXECUTOR =
  /^(exec|(npx|pnpx|bunx|(npm|pnpm|yarn) (exec|x))( (-[yqs]|--(yes|no|no-install|quiet|silent|offline)))*( --)?)(?= [^-])/;
const WRAPPER =
  /^(env|cross-env|dotenvx?|dotenv-(cli|flow)|env-cmd|c8|nyc|xvfb-run|timeout|time|nice|npx|with-?env)$/;
const KNOWN_PROGRAM =
  /^(node|tsx|npm|pnpm|yarn|bun|sh|bash|run-[sp]|vitest|jest|react-scripts|craco|mocha|ava|tape?|tsc)$/;
const JEST_WRAPPER = /^(react-scripts|craco|react-app-rewired)$/;
const JEST_NON_TEST_OPTION = /^--(clear-?cache|show-?config|list-?tests|version)$/i;

export const OTHER_RUNNER =
  /^((_|ts-|electron-)?mocha|ava|tape?|karma|jasmine|uvu|borp|qunit|lab|bats|pytest|wdio|cucumber-js|testcafe|nightwatch|wtr|web-test-runner|cypress run|(bun|deno|ng|playwright|go|cargo|hardhat|ember|make) test|vue-cli-service test\S*)( |$)/;
export const TYPE_CHECKER =
  /^((vue-)?tsc|tsgo|tsd|tstyche|svelte-check|vitest typecheck|(astro|flow) check)( |$)/;
export const LINTER =
  /^(eslint|oxlint|tslint|jshint|biome|prettier|dprint|xo|(semi|ts-)?standard|stylelint|markdownlint\S*|remark|cspell|knip|publint|attw|depcheck|madge|size-limit|lockfile-lint|(next|ng) lint|vitest (bench|list)|(npm|pnpm|yarn) audit)( |$)/;
export const HOUSEKEEPING =
  /^(echo|printf|true|:|exit|cat|ls|rm|rimraf|del(-cli)?|shx|mkdirp?|cp|mv|touch|sleep|open|codecov|coveralls|c8|nyc|istanbul\S*)( |$)/;

/** `jest` for `./node_modules/jest/bin/jest.js` and for `jest@29`. */
export function programName(word: ShellWord | undefined): string {
  const path = word?.value ?? '';
  if (!path.includes('/')) return path.replace(/@[\w.^~]+$/, '');
  if (!/node_modules\/|\$\((npm|pnpm|yarn) bin|\$\(which /.test(path)) return path;
  return /([\w-]+)(\.[cm]?js)?\)?$/.exec(path)?.[1] ?? path;
}

/** The program's name and its arguments, as one line to match against. */
export function commandLineOf([program, ...rest]: readonly ShellWord[]): string {
  return [programName(program), ...rest.map(({ value }) => value)].join(' ');
}

/** Splits off variables and wrappers. `isScript` decides whether `yarn jest` names a script. */
export function splitPrefix(
  all: readonly ShellWord[],
  isScript: (name: string) => boolean,
): NodeInvocation {
  const prefix: ShellWord[] = [];
  let words = all;
  for (let next = takePrefix(words, isScript); next; next = takePrefix(words, isScript)) {
    prefix.push(...next.prefix);
    words = next.words;
  }
  return { prefix, words };
}

function takePrefix(
  words: readonly ShellWord[],
  isScript: (name: string) => boolean,
): NodeInvocation | undefined {
  const name = programName(words[0]);
  const isVariable = ({ value }: ShellWord) => ASSIGNMENT.test(value);
  const end = [...words, wordOf('')].findIndex((word) => !isVariable(word));
  // `env` keeps the assignments working when they follow another wrapper.
  if (end > 0)
    return {
      prefix: [wordOf('env'), ...words.slice(0, end).map(asArgument)],
      words: words.slice(end),
    };
  if (/^(cross-)?env$/.test(name) && !words[1]?.value.startsWith('-')) {
    return { prefix: [], words: words.slice(1) };
  }
  const executor =
    PACKAGE_EXECUTOR.exec(commandLineOf(words))?.[0] ?? managerAsExecutor(words, isScript);
  if (executor) return { prefix: [], words: words.slice(executor.split(' ').length) };
  const start = startOfWrapped(words);
  if (start < 1) return undefined;
  return { prefix: withoutCoverage(name, words.slice(0, start)), words: words.slice(start) };
}

/** Quotes `A=$B`, which the shell splits at spaces once it is an argument of `env`. */
function asArgument(word: ShellWord): ShellWord {
  return /["'\\]/.test(word.raw) ? word : { ...word, raw: `"${word.raw}"` };
}

function managerAsExecutor(words: readonly ShellWord[], isScript: (name: string) => boolean) {
  const executor = /^(pnpm|yarn|bun)( -s| --silent)?( run)?(?= )/.exec(commandLineOf(words))?.[0];
  const rest = words.slice(executor?.split(' ').length);
  const name = programName(rest[0]);
  const isProgram =
    [KNOWN_PROGRAM, WRAPPER].some((known) => known.test(name)) ||
    [OTHER_RUNNER, TYPE_CHECKER, LINTER].some((known) => known.test(commandLineOf(rest)));
  return isProgram && !isScript(name) ? executor : undefined;
}

/** The index of the command that a wrapper starts, or -1. */
function startOfWrapped(words: readonly ShellWord[]): number {
  const names = words.map(programName);
  const [name = ''] = names;
  const isStart = (each: string, at: number) =>
    at > 0 &&
    (KNOWN_PROGRAM.test(each) || WRAPPER.test(each)) &&
    // As in `nyc --require tsx`.
    !/^(-[irp]|--(require|package))$/.test(names[at - 1] ?? '');
  const start = names.findIndex(isStart);
  if (WRAPPER.test(name)) return start;
  // Such as `op run -- jest`.
  const isUnknown = !KNOWN_PROGRAM.test(name) && !/^(docker|podman|xargs)/.test(name);
  return isUnknown && names[start - 1] === '--' ? start : -1;
}

/** Turns coverage off. `nyc` itself stays, because its settings can name modules to preload. */
function withoutCoverage(name: string, wrapper: readonly ShellWord[]): readonly ShellWord[] {
  if (name !== 'nyc') return name === 'c8' ? [] : wrapper;
  const off = ['--instrument=false', '--check-coverage=false', '--silent=true'].map(wordOf);
  return [...wrapper.filter(({ value }) => value !== '--'), ...off];
}

export function findTestInvocation(words: readonly ShellWord[]): TestInvocation | undefined {
  const name = programName(words[0]);
  const at = (framework: FrameworkName, start: number) => ({
    framework,
    program: words.slice(0, start),
    words: words.slice(start),
  });
  if (LINTER.test(commandLineOf(words)) || TYPE_CHECKER.test(commandLineOf(words)))
    return undefined;
  if (words.some(({ value }) => JEST_NON_TEST_OPTION.test(value))) return undefined;
  if (name === 'vitest' || name === 'jest') {
    const isVersioned = /^\w+@/.test(words[0]?.value ?? '');
    return { ...at(name, 1), ...(isVersioned && { program: [wordOf(name)] }) };
  }
  if (JEST_WRAPPER.test(name)) {
    const test = words.findIndex(({ value }) => value === 'test');
    return test > 0 ? at('jest', test + 1) : undefined;
  }
  if (name !== 'node' && name !== 'tsx') return undefined;

  const values = words.slice(1).map(({ value }) => value);
  const { options, filters } = splitOptions('node', values);
  if (options.some((option) => option.name === 'test')) return at('node', 1);
  // As in `node --experimental-vm-modules node_modules/jest/bin/jest.js`.
  const file = words.length - filters.length;
  const inner = words[file]?.value.includes('/') && findTestInvocation(words.slice(file));
  return inner ? at(inner.framework, file + inner.program.length) : undefined;
}

/** Whether a command that we cannot take apart seems to start tests somewhere. */
export function mentionsTests(text: string): boolean {
  return /(^|[\s"'(]|\.bin\/)(vitest|jest|mocha|--test|(npm|pnpm|yarn)( run)? test\S*)([\s"');]|$)/.test(
    text,
  );
}
