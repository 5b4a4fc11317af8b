import type { TestFailure } from '../../core/ports/tests.js';
import { addedRanges, readSource } from '../../core/records/change.js';
import { splitLines } from '../../core/text/lines.js';
import { sliceLines } from '../../core/text/rewrite.js';
import type { Lab } from '../lab.js';

const MAX_LINES_BEFORE = 20;
const MAX_FRAMES = 10;
const STARTS_TEST = /^\s*((async )?def test|(it|test)(\.\w+)*\(|func Test|@Test)/;

/** The source lines before each frame of the failure, back to the start of their test. */
export async function failingSource({ change }: Lab, { frames }: TestFailure): Promise<string> {
  const parts = frames.slice(0, MAX_FRAMES).map(async ({ path, line }) => {
    const lines = splitLines((await readSource(change.head, path))?.text ?? '');
    const before = lines.slice(Math.max(0, line - MAX_LINES_BEFORE), line);
    const start = before.findLastIndex((text) => STARTS_TEST.test(text));
    return before.slice(Math.max(0, start)).join('\n');
  });
  return (await Promise.all(parts)).join('\n');
}

export function addedSource({ code }: Lab): string {
  const added = code.flatMap((file) => {
    const lines = splitLines(file.head.text);
    return addedRanges(file).flatMap((range) => sliceLines(lines, range));
  });
  return added.join('\n');
}
