// Recognizes what one command of a package script does, from its words.
import { NODE_SYNTAX } from '../frameworks/node-test.js';
import { splitOptions } from '../frameworks/options.js';
import { FRAMEWORK_NAMES, FRAMEWORKS, type FrameworkName } from '../frameworks/table.js';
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
  /^(env|cross-env|dotenvx?|dotenv-(cli|flow)|env-cmd|c8|nyc|istanbul|xvfb-run|timeout|time|nice|npx|with-?env)$/;
const KNOWN_PROGRAM =
  /^(node|tsx|ts-node|npm|pnpm|yarn|bun|sh|bash|run-[sp]|npm-run-all|glob|vitest|jest|react-scripts|craco|(_|ts-)?mocha|ava|tape?|borp|tsc)$/;
const NODE_PROGRAM = /^(node|tsx|ts-node|babel-node)$/;

export const BROWSER_RUNNER =
  /^(karma|electron-mocha|mochify|airtap|zuul|testem|wdio|testcafe|nightwatch|protractor|wtr|web-test-runner|playwright-test|cypress run|(ng|playwright|ember) test|ng e2e|vue-cli-service test:e2e)( |$)/;
export const OTHER_RUNNER =
  /^(jasmine|uvu|qunit|lab|brittle|bats|pytest|cucumber-js|(deno|go|cargo|hardhat|make) test)( |$)/;
export const TYPE_CHECKER =
  /^((vue-)?tsc|tsgo|tsd|tstyche|svelte-check|vitest typecheck|(astro|flow) check)( |$)/;
/** Checks of style, of the package's contents, and of its dependencies. */
export const LINTER =
  /^(\w*lint\S*|jshint|jscs|biome|prettier|oxfmt|dprint|xo|(semi|ts-)?standard|gts|remark|evalmd|cspell|knip|attw|depcheck|dependency-check|madge|size-limit|lockfile-lint|editorconfig-checker|template-oss-check|licensee|license-checker|ls-engines|installed-check|aud|audit-ci|better-npm-audit|nsp|snyk|(next|ng|vue-cli-service) lint|vitest (bench|list)|(npm|pnpm|yarn|bun)( npm)? (audit|outdated))( |$)/;
export const HOUSEKEEPING =
  /^(echo|printf|true|:|exit|cat|ls|rm|rimraf|del(-cli)?|shx|mkdirp?|cp|mv|touch|sleep|open|codecov|coveralls|(c8|nyc|istanbul)( \S+)*? (report|check-coverage|merge)|istanbul\S+|tap report)( |$)/;

/** `jest` for `./node_modules/jest/bin/jest.js` and for `jest@29`. */
export function programName(word: ShellWord | undefined): string {
  const path = word?.value ?? '';
  if (!path.includes('/')) return path.replace(/(?<=\w)@.+$/, '');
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
  const isProgram =
    startsProgram(rest) ||
    [TYPE_CHECKER, LINTER].some((it) => it.test(commandLineOf(rest))) ||
    findTestInvocation(rest) !== undefined;
  return isProgram && !isScript(programName(rest[0])) ? executor : undefined;
}

/** Whether the words begin with a program that may run tests, or may start another that does. */
function startsProgram(words: readonly ShellWord[]): boolean {
  return (
    [KNOWN_PROGRAM, WRAPPER].some((known) => known.test(programName(words[0]))) ||
    [BROWSER_RUNNER, OTHER_RUNNER].some((known) => known.test(commandLineOf(words)))
  );
}

/** The index of the command that a wrapper starts, or -1. */
function startOfWrapped(words: readonly ShellWord[]): number {
  const names = words.map(programName);
  const [name = ''] = names;
  const isStart = (_: string, at: number) =>
    at > 0 &&
    startsProgram(words.slice(at)) &&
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
  if (name !== 'nyc') return /^(c8|istanbul)$/.test(name) ? [] : wrapper;
  const off = ['--instrument=false', '--check-coverage=false', '--silent=true'].map(wordOf);
  return [...wrapper.filter(({ value }) => value !== '--'), ...off];
}

export function findTestInvocation(words: readonly ShellWord[]): TestInvocation | undefined {
  const line = commandLineOf(words);
  if (LINTER.test(line) || TYPE_CHECKER.test(line)) return undefined;
  const values = words.map(({ value }) => value);

  // As in `node --experimental-vm-modules node_modules/jest/bin/jest.js`.
  const file = words.length - splitOptions(NODE_SYNTAX, values.slice(1)).filters.length;
  const isStartedByNode = NODE_PROGRAM.test(programName(words[0])) && values[file]?.includes('/');
  const inner = isStartedByNode && findTestInvocation(words.slice(file));
  if (inner) return { ...inner, program: [...words.slice(0, file), ...inner.program] };

  for (const framework of FRAMEWORK_NAMES) {
    const { command, syntax, runsTests } = FRAMEWORKS[framework];
    const length = new RegExp(`${command.source}(?= |$)`).exec(line)?.[0].split(' ').length;
    if (!length || runsTests?.(splitOptions(syntax, values.slice(length))) === false) continue;
    // `npx jest@29` starts the one that is installed.
    const program = words
      .slice(0, length)
      .map((word) => (/^\w+@/.test(word.value) ? wordOf(programName(word)) : word));
    return { framework, program, words: words.slice(length) };
  }
  return undefined;
}

/** Whether a command that we cannot take apart seems to start tests somewhere. */
export function mentionsTests(text: string): boolean {
  return /(^|[\s"'(]|\.bin\/)(vitest|jest|_?mocha|ava|tape?|--test|(npm|pnpm|yarn|bun)( run)? test([:-]\S*|s\S*)?)([\s"');]|$)/.test(
    text,
  );
}
