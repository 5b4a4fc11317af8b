import { parsePatch } from 'diff';
import { git } from '../support/repository.js';

/** The numbers of the added and rewritten lines, by path. */
export type ChangedLines = ReadonlyMap<string, ReadonlySet<number>>;

const SOURCE = ['py', 'js', 'cjs', 'mjs', 'jsx', 'ts', 'cts', 'mts', 'tsx'].map(
  (end) => `*.${end}`,
);
const NOT_HAND_WRITTEN_SOURCE =
  /(^|\/)(docs?|vendor|_vendor|generated)\/|\.d\.ts$|\.min\.js$|-wasm\.js$/;

/** Only source code counts. Docs, data, declarations, and blank or removed lines would flatter the rate. */
export async function changedSourceLines(repository: string): Promise<ChangedLines> {
  const flags = ['--unified=0', '--no-prefix', '--find-renames', '--diff-filter=d'];
  const diff = await git(repository, 'diff', ...flags, 'main', 'HEAD', '--', ...SOURCE);
  const changed = new Map<string, Set<number>>();
  for (const { newFileName: path, hunks } of parsePatch(`${diff}\n`)) {
    if (!path || NOT_HAND_WRITTEN_SOURCE.test(path)) continue;
    const lines = hunks.flatMap(({ newStart, lines }) =>
      lines
        .filter((text) => text.startsWith('+'))
        .flatMap((text, index) => (text.trim() === '+' ? [] : [newStart + index])),
    );
    if (lines.length > 0) changed.set(path, new Set(lines));
  }
  return changed;
}

export function countLines(changed: ChangedLines, counts: (path: string) => boolean): number {
  return [...changed].reduce((sum, [path, lines]) => sum + (counts(path) ? lines.size : 0), 0);
}
