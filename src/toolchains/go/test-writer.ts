import { posix } from 'node:path';
import { folderOf, isWithin } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { createPathAllocator, type TestWriter, topicWords } from '../new-test-paths.js';

export async function createGoTestWriter(head: Snapshot, folder: string): Promise<TestWriter> {
  const allocatePath = createPathAllocator(await head.paths());
  return {
    newTestPath(topic, source) {
      const location = source && isWithin(folder, source) ? folderOf(source) : folder;
      // Words are joined without underscores, since a suffix like `_windows` limits the build.
      return allocatePath((number) =>
        posix.join(location, `${topicWords(topic).join('')}${number}_test.go`),
      );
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
