import { memoizeWeakly } from '../../core/memoize.js';
import type { TestRun } from '../../core/ports/tests.js';
import type { FileWrite } from '../../core/records/change.js';
import { REDACTED } from '../../core/secrets/redact.js';
import {
  contains,
  containsLine,
  type LineRange,
  overlaps,
  splitLines,
} from '../../core/text/lines.js';
import { encodeSource, newSource, type SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { type Definition, outline } from '../../syntax/outline.js';
import { pythonToolchain } from '../../toolchains/python/toolchain.js';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';
import { fileOf, withoutParams } from '../test-outcomes.js';

const MAX_LINES = 200;
const FENCED = /^\s*```\w*\r?\n([\s\S]*?)\r?\n```\s*$/;

/** Turns a model's reply into a file, without a Markdown fence or stray white space. */
export function createTestFile(path: string, source: string): SourceFile {
  const code = FENCED.exec(source)?.[1] ?? source;
  return newSource(path, `${splitLines(code.trim()).join('\n')}\n`);
}

export function overlayOf(file: SourceFile): FileWrite[] {
  return [{ path: file.path, state: encodeSource(file) }];
}

/** Returns why a generated test file is not worth running, in words for the model that wrote it. */
export function findTestFileProblem({ path, text }: SourceFile): string | undefined {
  if (splitLines(text).length > MAX_LINES) return `Keep the file under ${MAX_LINES} lines.`;
  if (text.includes(REDACTED)) return 'Do not use a redacted secret in a test.';
  return dialectOf(path).forbidden.find(([pattern]) => pattern.test(text))?.[1];
}

/** A test's name as its file defines it: in Python, `file::Class::test[case]` is `Class.test`. */
export function definitionNameOf(id: string): string {
  return dialectOf(fileOf(id)).nameOf(withoutParams(id).split('::').slice(1));
}

/** The test functions that ran, each once. */
export function testNamesIn({ results }: TestRun): string[] {
  return [...new Set(results.map(({ id }) => definitionNameOf(id)))];
}

/** The file's tests as functions, named as `definitionNameOf` names them, and maybe its helpers. */
export const testDefinitionsIn = memoizeWeakly(
  (file: SourceFile): Promise<readonly Definition[]> => dialectOf(file.path).definitionsOf(file),
);

export async function hasAssertion(file: SourceFile, name: string): Promise<boolean> {
  const { definitionsOf, assertion } = dialectOf(file.path);
  const definition = (await definitionsOf(file)).find((found) => found.name === name);
  if (!definition) return false;
  const body = splitLines(file.text).slice(definition.body.line - 1, definition.endLine);
  return body.some((line) => assertion.test(line));
}

/** Removes these tests from the file, and any class or group that is then empty. */
export async function withoutTests(
  file: SourceFile,
  names: readonly string[],
): Promise<SourceFile> {
  const { definitionsOf, tidy = String } = dialectOf(file.path);
  const definitions = await definitionsOf(file);
  const functions = definitions.filter(({ name }) => names.includes(name));
  const isRemoved = (range: LineRange): boolean => functions.some((gone) => contains(gone, range));
  const classes = definitions.filter((outer) => {
    const members = definitions.filter((inner) => inner !== outer && contains(outer, inner));
    return outer.kind === 'class' && members.length > 0 && members.every(isRemoved);
  });

  const kept: string[] = [];
  let afterRemoval = false;
  for (const [at, text] of splitLines(file.text).entries()) {
    const removed = [...functions, ...classes].some((gone) => containsLine(gone, at + 1));
    afterRemoval = removed || (afterRemoval && text.trim() === '');
    if (!afterRemoval) kept.push(text);
  }
  return createTestFile(file.path, tidy(kept.join('\n')));
}

/** Some runners run a whole file for one test of it. Undefined if the file does not define the test. */
export async function withOnlyTest(
  file: SourceFile,
  name: string,
): Promise<SourceFile | undefined> {
  const { definitionsOf, runsWholeFiles } = dialectOf(file.path);
  if (!runsWholeFiles) return file;
  const definitions = await definitionsOf(file);
  const own = definitions.find((it) => it.name === name);
  const others = definitions.filter((it) => own && it.kind === 'function' && !overlaps(it, own));
  return (
    own &&
    withoutTests(
      file,
      others.map((it) => it.name),
    )
  );
}

/** A file in a language that we cannot parse gets Python's dialect. */
function dialectOf(path: string) {
  const name = languageOf(path)?.name ?? '';
  const { dialect } =
    LANGUAGE_TOOLCHAINS.find((it) => it.dialect.languages.includes(name)) ?? pythonToolchain;
  const definitionsOf = async (file: SourceFile) => (await outline(file)).definitions;
  return { definitionsOf, ...dialect };
}
