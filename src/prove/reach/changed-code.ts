import { posix } from 'node:path';
import { memoizeWeakly } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { Change, ChangedFile, Hunk } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { containsLine, type LineRange, lineNumbers, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { bodyBelowHeader, definitionAt, outline } from '../../syntax/outline.js';
import { moduleOf } from '../../toolchains/imports/import-rules.js';
import { testDefinitionsIn } from '../test-writing/test-file.js';

/** Lines that do nothing by themselves: blank ones, comments and imports. */
const INERT_LINE =
  /^\s*($|#(?![\w[])|\/\/|(import|package|use) |from \S+ import )|^(const|let|var) .*\brequire\([^()]*\);?$/;
/** A string in triple quotes at the start of a file or a block, or a block comment. */
const DOCUMENTATION = /(^|:\r?\n[ \t]*)r?("""|''')[\s\S]*?\2|(?<=^|\n)[ \t]*\/\*[\s\S]*?\*\//g;
/** Captures `rate` in `const rate =`, `rate: float =`, `shop.rate =` and `rate: 2,`. */
const DECLARED_NAME = /^\s*(?:[\w$<>[\],?]+[ .]){0,8}?([\w$]+)\s*(?:=(?![=>])|:(?!\s*$))/;
/** Captures `app` in `app.use(cors())`, which may alter it. */
const RECEIVER = /^\s*([\w$]+)[.[]/;
/** The language calls these wherever their class is used. */
export const IMPLICIT_METHOD = /^(constructor|__\w+__)$/;
const EXPORT = /^\s*(export default|module\.exports\s*=)/;

/** A changed line, or a line beside a removal. */
export interface ChangedLine {
  readonly file: ChangedFile;
  readonly line: number;
  /** The body of its function. With none, it may run when its file is loaded, as a constant does. */
  readonly body?: LineRange;
  /** The names by which unchanged code can use what the line is part of. */
  readonly names: readonly string[];
}

/** The changed lines of code and of test helpers, in the languages that we parse. */
export const listChangedLines = memoizeWeakly(async ({ files }: Change): Promise<ChangedLine[]> => {
  const perFile = files.filter(({ path, kind }) => languageOf(path) && !kind).map(changedLinesIn);
  return (await Promise.all(perFile)).flat();
});

async function changedLinesIn(file: ChangedFile): Promise<ChangedLine[]> {
  const [fileOutline, texts] = [await outline(file.head), codeLinesOf(file.head)];
  const oldWords = new Set(wordsIn(file.base?.text ?? ''));
  const changed: ChangedLine[] = [];
  for (const line of new Set(file.hunks.flatMap((hunk) => linesOfCode(file, hunk)))) {
    const definition = definitionAt(fileOutline, line);
    if (!texts[line - 1] || (await isInTest(file.head, line))) continue;
    const names = (await namesAt(file.head, line)).filter(
      (name) => oldWords.has(name) || name === stemOf(file.path),
    );
    // A signature or a decorator takes effect whenever the body runs.
    const body = definition?.kind === 'function' ? bodyBelowHeader(definition) : undefined;
    const lines = body && line < body.line ? lineNumbers(body) : [line];
    changed.push(...lines.map((each) => ({ file, line: each, body, names })));
  }
  return changed;
}

/** Code that is commented out counts as removed. */
function linesOfCode({ base, head }: ChangedFile, hunk: Hunk): number[] {
  const hasCode = (file: SourceFile, range: LineRange) =>
    sliceLines(codeLinesOf(file), range).some(Boolean);
  if (hasCode(head, hunk.head)) return lineNumbers(hunk.head);
  return base && hasCode(base, hunk.base) ? [hunk.head.line - 1, hunk.head.endLine + 1] : [];
}

/** Nothing else uses a test's own code, unlike that of a fixture or a helper beside it. */
async function isInTest(file: SourceFile, line: number): Promise<boolean> {
  if (!isTestFile(file.path)) return false;
  const named = definitionAt(await outline(file), line);
  if (named?.kind === 'function') {
    const header = sliceLines(codeLinesOf(file), { line: named.line, endLine: named.body.line });
    return /(^|\.)test[^.]*$/i.test(named.name) && !header.some((text) => /@.*fixture/.test(text));
  }
  const tests = await testDefinitionsIn(file);
  return tests.some((test) => test.kind === 'function' && containsLine(test, line));
}

/** The names of the function, or else of the class and the variables, that a line is part of. */
export async function namesAt(file: SourceFile, line: number): Promise<string[]> {
  if (await isInTest(file, line)) return [];
  const definition = definitionAt(await outline(file), line);
  const statements = enclosingLines(codeLinesOf(file), line);
  // An importer gives a default export a name of its own, which is usually the file's.
  const exported = statements.some((text) => EXPORT.test(text)) ? [stemOf(file.path)] : [];
  const parts = definition?.name.split('.').filter((part) => !IMPLICIT_METHOD.test(part)) ?? [];
  if (definition?.kind === 'function') return [...parts.slice(-1), ...exported];

  // The outermost declaration counts, since those within it are its members or local variables.
  const patterns = isTestFile(file.path) ? [DECLARED_NAME] : [DECLARED_NAME, RECEIVER];
  const declared = statements
    .filter((text) => !EXPORT.test(text))
    .flatMap((text) => patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? []);
  return [...parts.slice(-1), ...declared.slice(-1), ...exported];
}

/** The line's text, and that of each less indented line above it. */
function enclosingLines(texts: readonly string[], line: number): string[] {
  const enclosing: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let at = line - 1; at >= 0 && depth > 0; at -= 1) {
    const text = texts[at] ?? '';
    const indent = text.search(/\S/);
    if (indent === -1 || indent >= depth || /^\s*[)\]}]/.test(text)) continue;
    enclosing.push(text.slice(0, 200));
    depth = indent;
  }
  return enclosing;
}

function stemOf(path: string): string {
  return posix.basename(moduleOf(path)).replaceAll(/-(\w)/g, (_, next) => next.toUpperCase());
}

/** The file's lines, with docstrings, comments and imports left blank. */
export const codeLinesOf = memoizeWeakly(({ text }: SourceFile) =>
  splitLines(text.replaceAll(DOCUMENTATION, (found) => found.replaceAll(/(?!^:)[^\n]/g, ''))).map(
    (line) => (INERT_LINE.test(line) ? '' : line),
  ),
);

export function wordsIn(text: string): string[] {
  return text.match(/[\w$]+/g) ?? [];
}
