import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import { folderOf, isWithin, relativePath } from '../../workspace/relative-paths.js';
import { createPathAllocator, nearestTo, type TestWriter, topicWords } from '../new-test-paths.js';

const AFFIXES = /^(test[-_])?.*?([._-](?:test|spec)s?|Tests?)?(\.\w+)$/;

/** A new test is named and placed like the existing one that is nearest to its source. */
export function pathsByExample(
  folder: string,
  tests: readonly string[],
  paths: readonly string[],
): TestWriter['newTestPath'] {
  const allocatePath = createPathAllocator(paths);
  return (topic, given) => {
    const source = given && isWithin(folder, given) ? given : posix.join(folder, 'index.js');
    const example = nearestTo(source, tests);
    const name = posix.basename(example ?? `a.test${posix.extname(source)}`);
    const [, prefix = '', suffix = '', extension = ''] = AFFIXES.exec(name) ?? [];
    const isInTestFolder = example && isTestFile(`${relativePath(folder, folderOf(example))}/`);
    const place = folderOf(example && (isInTestFolder || source !== given) ? example : source);
    const stem = topicWords(topic).join(`${prefix}${suffix}`.includes('_') ? '_' : '-');
    // A pattern that takes every file of a test folder takes this name too.
    const mark = prefix || suffix ? suffix : '.test';
    return allocatePath((number) =>
      posix.join(place, `${prefix}${stem}${number}${mark}${extension}`),
    );
  };
}
