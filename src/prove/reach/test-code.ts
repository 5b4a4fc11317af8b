import type { TestFailure, TestResult } from '../../core/ports/tests.js';
import { containsLine, type LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { definitionAt, outline } from '../../syntax/outline.js';
import { definitionNameOf, testDefinitionsIn } from '../test-writing/test-file.js';
import { codeLinesOf } from './changed-code.js';

/** Some lines of a file of the head. */
export interface CodeSpan extends LineRange {
  readonly file: SourceFile;
}

/** The test's own code. If that cannot be told from its neighbours', their group or their file. */
export async function spanOfTest(file: SourceFile, test: TestResult): Promise<CodeSpan> {
  const definitions = await testDefinitionsIn(file);
  const name = definitionNameOf(test.id);
  const line = test.line ?? test.failure?.frames.find(({ path }) => path === file.path)?.line;
  const named = definitions.filter((each) => each.name === name);
  const around = (named.length > 0 ? named : definitions).findLast((each) =>
    containsLine(each, line ?? 0),
  );
  const range = test.id === file.path ? undefined : (around ?? named[0]);
  return { file, line: range?.line ?? 1, endLine: range?.endLine ?? codeLinesOf(file).length };
}

/**
 * The code that the failure kept from running: the rest of each function in its traceback, and all
 * of the test if it never started.
 */
export async function spansAfterFailure(
  test: CodeSpan,
  { kind, frames }: TestFailure,
  files: ReadonlyMap<string, SourceFile>,
): Promise<CodeSpan[]> {
  const isInTest = ({ path, line }: TestFailure['frames'][number]): boolean =>
    path === test.file.path && containsLine(test, line);
  const hasStarted = kind !== 'setup' && kind !== 'collection' && frames.some(isInTest);
  const spans = hasStarted ? [] : [test];
  for (const frame of frames) {
    const file = files.get(frame.path);
    if (!file) continue;
    const outer = isInTest(frame) ? test : definitionAt(await outline(file), frame.line);
    // What a failed assertion checks has run, whereas an error may come before a call on its line.
    const line = kind === 'assertion' && frame === frames.at(-1) ? frame.line + 1 : frame.line;
    spans.push({ file, line, endLine: outer?.endLine ?? line });
  }
  return spans;
}

export function textOf({ file, line, endLine }: CodeSpan): string {
  return codeLinesOf(file)
    .slice(line - 1, endLine)
    .join('\n');
}
