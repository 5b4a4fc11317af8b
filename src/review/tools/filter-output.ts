import { memoize } from '../../core/memoize.js';
import type { Change, Snapshot } from '../../core/records/change.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';
import { splitLines } from '../../core/text/lines.js';
import { decodeSource, encodeSource, type SourceFile } from '../../core/text/source.js';

const HIDDEN_LINE = '(a line of a file that you may not see)';
/** Shorter lines, such as `true` or `]`, occur in any output. */
const MIN_LINE_LENGTH = 8;
/** grep, `cat -n`, diff and test runners put a few fields before a line. */
const PREFIX_END = /[:\s|>+-]+/g;
const MAX_PREFIX_FIELDS = 6;
const MAX_READ_BYTES = 256 * 2 ** 20;
/** Large files are read last, so they are the ones that this limit cuts. */
const MAX_HIDDEN_LINES = 2_000_000;

/** Code needs its data and generated files in order to run, so it can also print them. */
export function createOutputFilter(
  change: Change,
  isHidden: (file: SourceFile) => Promise<boolean>,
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
  isHidden: (file: SourceFile) => Promise<boolean>,
): Promise<Set<string>> {
  const paths = await head.paths();
  const submodules = (await head.submodules()).map(({ path }) => path);
  const own = new Set([...paths, ...touchedPaths]);
  const sources = [
    head.streamTexts([...paths, ...submodules], MAX_READ_BYTES),
    base?.streamTexts(touchedPaths, MAX_READ_BYTES) ?? [],
  ];
  const [hidden, visiblePaths] = [new Set<string>(), [] as string[]];
  for (const files of sources) {
    for await (const file of files) {
      // No tool shows a submodule's files or an LFS file's contents, though the copy has them.
      const contents = await withLfsContents(file, head);
      if (own.has(file.path) && contents === file && !(await isHidden(file)))
        visiblePaths.push(file.path);
      else addLines(contents, hidden);
    }
  }
  for await (const file of head.streamTexts(visiblePaths, MAX_READ_BYTES)) {
    for (const line of linesOf(file)) hidden.delete(line);
  }
  return hidden;
}

async function withLfsContents(file: SourceFile, head: Snapshot): Promise<SourceFile> {
  if (!file.text.startsWith('version https://git-lfs')) return file;
  return decodeSource(file.path, await head.resolveLfs(encodeSource(file))) ?? file;
}

function addLines(file: SourceFile, lines: Set<string>): void {
  for (const line of linesOf(file).slice(0, MAX_HIDDEN_LINES - lines.size)) lines.add(line);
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
