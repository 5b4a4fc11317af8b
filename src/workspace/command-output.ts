import { stripVTControlCharacters } from 'node:util';
import type { CommandResult } from '../core/ports/sandbox.js';
import { truncate } from '../core/text/format.js';
import { splitLines } from '../core/text/lines.js';
import { findCompilerError, withoutBoilerplate } from './compiler-errors.js';

const FIRST_ERROR_LINE = /^(error\b|fatal\b|×|npm err|\[error\]|err_pnpm)/i;
const NOISE =
  /^npm (error|ERR!)( A complete log.*)?$|^\[ERROR\]( (To see|Re-run|For more|After corr|\[Help|-> \[Help).*)?$|^(hint|help|note):|^\[(stdout|stderr|notice)\]|^File "|^[|\s^~]+$/;
const OPENING_LINES = 3;
const CLOSING_LINES = 3;
const MAX_TAIL_LENGTH = 8000;

/** The few lines of a failed installer's output that say what it tried, and what went wrong. */
export function relevantErrorLines(output: string): string {
  const printed = withoutBoilerplate(output);
  const error = findCompilerError(printed);
  if (error) {
    const lines = printed.slice(error.index).filter((line) => !/^\s*(at .*)?$/.test(line));
    return lines
      .slice(0, OPENING_LINES + CLOSING_LINES)
      .map((line) => truncate(line.trim(), 400))
      .join('\n');
  }
  const paragraphs = printed.join('\n').split(/\n\s*\n/);
  const lines = paragraphs
    .filter((paragraph) => !/^\s*(hint|help):/.test(paragraph))
    .flatMap(splitLines)
    .map((line) => truncate(line.trim(), 400))
    .filter((line) => line && !NOISE.test(line));

  const firstError = lines.findIndex((line) => FIRST_ERROR_LINE.test(line));
  if (firstError < 0) return lines.slice(-OPENING_LINES - CLOSING_LINES).join('\n');
  const rest = lines.slice(firstError + OPENING_LINES);
  const opening = lines.slice(firstError, firstError + OPENING_LINES);
  // Lines that name an error are preferred, since a long build log rarely ends with the cause.
  const errors = rest.filter((line) => /(?<!-W)error\b|exception\b/i.test(line));
  return [...opening, ...(errors.length > 0 ? errors : rest).slice(-CLOSING_LINES)].join('\n');
}

/** Shortens a text to its start and a larger part of its end, where the error usually is. */
export function truncateMiddle(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const gap = '\n[…]\n';
  const start = Math.floor(maxLength / 4);
  return text.slice(0, start) + gap + text.slice(start + gap.length - maxLength);
}

/** Removes colour codes, and makes paths below `root` relative to it. */
export function withoutRoot(text: string, root: string): string {
  return stripVTControlCharacters(text).replaceAll(`${root}/`, '').replaceAll(root, '.');
}

/** The end of what a command printed, as a user should see it. */
export function outputTail(output: string, root: string): string {
  return withoutRoot(output, root).slice(-MAX_TAIL_LENGTH);
}

/** How a command ended, such as `exit code 2` or `out-of-memory`. */
export function describeEnding({ ending, exitCode }: CommandResult): string {
  return ending === 'exited' ? `exit code ${exitCode}` : ending;
}
