import { memoize } from '../../core/memoize.js';
import { type Change, SIZE_LIMITS } from '../../core/records/change.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';

const HIDDEN_LINE = '(a line of a file that you may not see)';
/** Shorter lines, such as `true` or `]`, occur in any output. */
const MIN_LINE_LENGTH = 8;
/** grep, `cat -n`, diff and test runners put a few fields before a line. */
const PREFIX_END = /[:\s|>+-]+/g;
const MAX_PREFIX_FIELDS = 6;

/** Code needs its data and generated files in order to run, so it can also print them. */
export function createOutputFilter(
  change: Change,
  isHidden: (file: SourceFile) => boolean,
  redactor: Redactor,
): (output: string) => Promise<string> {
  const hiddenLines = memoize(() => readHiddenLines(change, isHidden));
  return async (output) => {
    hideSecretsIn({ text: output, path: '' }, redactor);
    const hidden = await hiddenLines();
    const lines = splitLines(output).map((line) =>
      endsOf(line).some((end) => hidden.has(end)) ? HIDDEN_LINE : line,
    );
    return redactor.redact(lines.join('\n'));
  };
}

/** The lines that only hidden files have. Built output repeats much of its source. */
async function readHiddenLines(
  { head, base, touchedPaths }: Change,
  isHidden: (file: SourceFile) => boolean,
): Promise<Set<string>> {
  const maxBytes = SIZE_LIMITS.mebibytes * 2 ** 20;
  const [hidden, visible] = [new Set<string>(), [] as SourceFile[]];
  for (const files of [
    head.streamTexts(await head.paths(), maxBytes),
    base?.streamTexts(touchedPaths, maxBytes) ?? [],
  ]) {
    for await (const file of files) {
      if (isHidden(file)) for (const line of linesOf(file)) hidden.add(line);
      else visible.push(file);
    }
  }
  for (const file of visible) for (const line of linesOf(file)) hidden.delete(line);
  return hidden;
}

function linesOf({ text }: SourceFile): string[] {
  return splitLines(text)
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_LINE_LENGTH);
}

function endsOf(line: string): string[] {
  const gaps = [...line.matchAll(PREFIX_END)].slice(0, MAX_PREFIX_FIELDS);
  return [
    line,
    ...gaps.flatMap((gap) => [line.slice(gap.index + 1), line.slice(gap.index + gap[0].length)]),
  ].map((end) => end.trim());
}
