import { stripVTControlCharacters } from 'node:util';
import type { TestFailure } from '../../core/ports/tests.js';
import { truncate } from '../../core/text/format.js';
import { splitLines } from '../../core/text/lines.js';
import { LANGUAGES } from '../../syntax/languages.js';
import { truncateMiddle, withoutRoot } from '../../workspace/command-output.js';
import { type FileLocator, parseStackFrames } from './stack-frames.js';

/** A failure as a runner printed it. The text is untrusted. */
export interface FailureDetails {
  /** By default, the kind is derived from the message. */
  readonly kind?: TestFailure['kind'];
  readonly message: string;
  readonly output: string;
  /** Where the frames are read from. By default, the output. */
  readonly trace?: string;
}

export interface FailureLocations {
  readonly root: string;
  readonly locate: FileLocator;
}

export const MAX_MESSAGE_LENGTH = 300;
export const MAX_OUTPUT_LENGTH = 4000;

const ERROR_NAME = /^(?:[\w$]+\.)*([\w$]*(?:Error|Exception|Failure))\b/;
const ASSERTION = /Assert|Comparison|Expectation|MultipleFailures/;
const TIMEOUT =
  /\b(test|hook) timed out\b|Exceeded timeout of|^\S*(Timeout|TimedOut)Exception\b.* timed out after/i;
const MISSING_IMPORT =
  /^\S*(ModuleNotFound|Import|NoClassDefFound)Error\b|Cannot find (module|package) |Failed to (load url|resolve import)/;
const SUPERTEST =
  /^Error: expected (\d{3} "|".*" (of|matching|header field)|.* response body, got |body .* to match |.* to (equal|be|sort of equal) )/;
/** Frames of the framework and the runtime, which crowd out the project's own. */
const FRAMEWORK_FRAMES = [...new Set(LANGUAGES.flatMap((it) => it.frameworkFrame ?? []))];

export function describeFailure(
  details: FailureDetails,
  { root, locate }: FailureLocations,
): TestFailure {
  const [message = ''] = splitLines(withoutRoot(details.message, root).trim());
  const lines = splitLines(withoutRoot(details.output.replaceAll(`file://${root}`, root), root));
  const isOwn = (line: string) => !FRAMEWORK_FRAMES.some((it) => it.test(line.slice(0, 500)));
  const output = lines.filter(isOwn).join('\n');
  return {
    kind: details.kind ?? kindOfError(message),
    message: truncate(message || 'Failed with no message', MAX_MESSAGE_LENGTH),
    output: truncateMiddle(output.trim(), MAX_OUTPUT_LENGTH),
    frames: parseStackFrames(stripVTControlCharacters(details.trace ?? details.output), locate),
  };
}

/** Classifies a message by its error name. One without any counts as an assertion. */
export function kindOfError(message: string): TestFailure['kind'] {
  const start = message.slice(0, MAX_MESSAGE_LENGTH);
  const name = ERROR_NAME.exec(start)?.[1];
  if (name && ASSERTION.test(name)) return 'assertion';
  if (TIMEOUT.test(start)) return 'hang';
  if (MISSING_IMPORT.test(start)) return 'import';
  // Jest and Vitest throw plain errors from some matchers, and supertest and expect.js from all.
  const isMatcher =
    SUPERTEST.test(start) ||
    /^Error: (expect[(.]|Snapshot |promise (resolved|rejected) )/.test(start);
  return name && !isMatcher ? 'exception' : 'assertion';
}
