import { RE2JS } from 're2js';
import { explain } from '../../core/errors.js';
import type { LineRange } from '../../core/text/lines.js';
import { lineLocator } from '../line-ranges.js';
import { type CompileProblem, type RangeFinder, startDeadline } from './range-finder.js';

/** Compiles with RE2, which takes linear time, so that no file in a change can stall a search. */
export function compileRegex(source: string): RE2JS | CompileProblem {
  if (source.includes('\b')) {
    const problem = 'contains a backspace, which is what `\\b` means between double quotes';
    return { problem, remedy: 'Use single quotes.' };
  }
  try {
    return RE2JS.compile(source, RE2JS.MULTILINE);
  } catch (error) {
    const reason = explain(error).replace(/^error parsing regexp: /, '');
    const remedy = /\(\?<?[=!]|\\[1-9]/.test(source)
      ? 'RE2 has no lookaround and no backreferences. Use `exclude`, or a `query`.'
      : 'Put a backslash before each bracket or operator that is meant literally.';
    return { problem: `is not valid RE2 (${reason})`, remedy };
  }
}

export function compilePattern(source: string): RangeFinder | CompileProblem {
  // A YAML block scalar ends with a line break that is not meant to be part of the pattern.
  const regex = compileRegex(source.replace(/\n+$/, ''));
  if ('problem' in regex) return regex;
  if (regex.test('') && regex.test('\0')) {
    return { problem: 'matches everywhere', remedy: 'Make it require at least one character.' };
  }

  return async (file) => {
    // Line endings are normalised, so that `$` and `\n` also work in a file from Windows.
    const text = file.text.replaceAll('\r\n', '\n');
    const deadline = startDeadline();
    const matcher = regex.matcher(text);
    const linesAt = lineLocator(text);
    const found: LineRange[] = [];
    while (matcher.find()) {
      deadline.throwIfPassed();
      // Leading whitespace is skipped, because `^\s*` also matches the blank lines above.
      const blank = Math.max(0, text.slice(matcher.start(), matcher.end()).search(/\S/));
      found.push(linesAt(matcher.start() + blank, matcher.end()));
    }
    return found;
  };
}
