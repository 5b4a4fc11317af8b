import { isTestFile } from '../../core/paths/file-roles.js';
import type { Change } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';

interface TestEdit {
  readonly path: string;
  readonly removed: string;
  readonly added: string;
}

/** The text on each side of every hunk in a test file that the base has. */
export function listTestEdits({ files }: Pick<Change, 'files'>): TestEdit[] {
  return files.flatMap(({ path, base, head, hunks }) => {
    if (!isTestFile(path) || !base) return [];
    const [before, after] = [splitLines(base.text), splitLines(head.text)];
    return hunks.map((hunk) => ({
      path,
      removed: sliceLines(before, hunk.base).join('\n'),
      added: sliceLines(after, hunk.head).join('\n'),
    }));
  });
}
