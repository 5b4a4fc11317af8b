import { posix } from 'node:path';
import type { Snapshot } from '../../core/records/change.js';
import { folderOf, isWithin } from '../../workspace/relative-paths.js';
import { freePaths, type Writing, wordsOf } from '../writing/writing.js';

export async function goWriting(head: Snapshot, folder: string): Promise<Writing> {
  const free = freePaths(await head.paths());
  return {
    newTestPath(topic, source) {
      const place = source && isWithin(folder, source) ? folderOf(source) : folder;
      // With no underscores: an ending such as `_windows` would keep the file out of the build.
      return free((number) => posix.join(place, `${wordsOf(topic).join('')}${number}_test.go`));
    },
    styleOf: (_testPath, source) => ({
      language: 'Go',
      framework: 'testing',
      conventions:
        `Use the package clause of ${posix.basename(source)}, and import only the standard library. ` +
        'Write `func TestXxx(t *testing.T)` under names that no other test of the package has.',
    }),
  };
}
