// Finds a compiler's or a bundler's own error in what a package manager printed around it.

import { stripVTControlCharacters } from 'node:util';
import { splitLines } from '../core/text/lines.js';
import { LANGUAGES } from '../syntax/languages.js';

interface ToolError {
  /** The index of the error's first line. */
  readonly index: number;
  readonly message: string;
  /** As `file:line`. */
  readonly location?: string;
}

/** What npm, pnpm and Yarn put before each line of a script's output. */
const PACKAGE_MANAGER_PREFIX =
  /^(npm (error|ERR!) ?|➤ YN\d+: ([│┌└] )?|\S+ (build|compile|prepare|prepublish|(pre|post)?install): )/;
const BOILERPLATE =
  /^\s*(\[?ELIFECYCLE|\[?ERR_PNPM_RECURSIVE|(error )?Command failed( with exit code \d+)?\.?$|command (failed$|sh -c )|Exit status \d|Failed$|info Visit https|A complete log of this run|Lifecycle script .* failed|code \d+$|(path|location) \/|workspace \S+$|Failed with errors in )/;

const FILE = String.raw`(?<file>[^\s:()"']+\.\w+)`;
/** `file:3:1`, tsc's `file(3,1)`, Rollup's `file (3:1)`, webpack's `file 3:1`, and `file:[3,1]`. */
const LOCATION = new RegExp(String.raw`${FILE}(?::\[?| ?\(|: .* \(| )(?<line>\d+)(?:[:,]\d|$|:)`);

/** Each pattern matches an error's first line. Without a `message` group, the next line has it. */
const COMPILER_ERRORS = [
  /^\s*(?:\S+ )?(?<message>\S*\berror TS\d+: .*)/,
  /^(?<message>.*\S(?:\(\d+,\d+\):|:\d+:\d+ -) error TS\d+: .*)/,
  /^\s*[✘X] \[ERROR\] (?<message>.+)/,
  /^\[!\] (?<message>.+)/,
  /^(error during build:|Failed to compile\.|ERROR(\[\w+\])? in .*)$/,
  ...LANGUAGES.flatMap(({ compilerError }) => compilerError ?? []),
];
const THROWN_ERROR =
  /^\s*(?<message>(\w*(Error|Exception)( \[\w+\])?|error): .+|● Validation Error.*)/;
/** Heading lines, which only introduce the message on the next line. */
const HEADING =
  /^(Module (build|parse) failed \(from|\[tsl\] ERROR|.*failed with \d+ errors?:$|\.\/\S+( [\d:-]+)?$)/;
const MAX_LINE_LENGTH = 1000;
const LOCATION_SEARCH_LINES = 6;

export function withoutBoilerplate(output: string): string[] {
  return splitLines(stripVTControlCharacters(output))
    .map((line) => line.slice(0, MAX_LINE_LENGTH).replace(PACKAGE_MANAGER_PREFIX, ''))
    .filter((line) => !BOILERPLATE.test(line));
}

export function findCompilerError(lines: readonly string[]): ToolError | undefined {
  return findError(lines, COMPILER_ERRORS);
}

/** The first compiler error or, if there is none, the first error that a program threw. */
export function findToolError(lines: readonly string[]): ToolError | undefined {
  return findCompilerError(lines) ?? findError(lines, [THROWN_ERROR]);
}

function findError(lines: readonly string[], patterns: readonly RegExp[]): ToolError | undefined {
  const index = lines.findIndex((line) => patterns.some((pattern) => pattern.test(line)));
  if (index < 0) return undefined;
  const [first = '', ...rest] = lines
    .slice(index, index + LOCATION_SEARCH_LINES)
    .map((line) => line.trim());
  const firstMessage = patterns
    .map((pattern) => pattern.exec(first)?.groups?.message)
    .findLast(Boolean);
  const messages = [firstMessage, ...rest].filter((line) => line && !HEADING.test(line));
  // A missing symbol, and the details of a Jest error, are printed on the next line.
  const detail = /cannot find symbol$|^● /.test(messages[0] ?? '') ? messages[1] : undefined;
  const message = [messages[0] ?? first, detail?.replace(/^(\[ERROR\]\s*)?(symbol:\s*)?/, '')];
  const location = [first, ...rest]
    .filter((line) => !line.includes('node_modules/'))
    .map((line) => LOCATION.exec(line)?.groups)
    .find(Boolean);
  return {
    index,
    message: message.filter(Boolean).join(': ').replace(/::/, ':'),
    ...(location && { location: `${location.file}:${location.line}` }),
  };
}
