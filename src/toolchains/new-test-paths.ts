import { posix } from 'node:path';
import { isTestFile } from '../core/paths/file-roles.js';
import { folderOf, foldersUpFrom, isWithin, relativePath } from '../core/paths/relative-paths.js';
import type { TestRunner } from '../core/ports/tests.js';

/** The part of a runner that says where new tests go, and what they look like. */
export type TestWriter = Pick<TestRunner, 'newTestPath' | 'styleOf'>;

const MAX_TOPIC_WORDS = 6;
/** A runner's settings may take only one kind of test, as with `*.e2e-spec.ts`. */
const AFFIXES =
  /^(test[-_])?.*?((?:\.(?:unit|int|integration|e2e|node|dom|server|client))?[._-](?:test|spec)s?|Tests?)?(\.\w+)$/;

export function topicWords(topic: string): string[] {
  const words = topic.toLowerCase().match(/[a-z][a-z0-9]{0,20}/g) ?? ['change'];
  return words.slice(0, MAX_TOPIC_WORDS);
}

/** Returns unused paths, each only once. `pathWith` puts a number into the file name. */
export function createPathAllocator(paths: readonly string[]) {
  const taken = new Set(paths.map((path) => path.toLowerCase()));
  return (pathWith: (number: string) => string): string => {
    let path = pathWith('');
    for (let number = 2; taken.has(path.toLowerCase()); number += 1) path = pathWith(`${number}`);
    taken.add(path.toLowerCase());
    return path;
  };
}

/** The path in `others` that shares the most folders with `path`, and the shallowest on a tie. */
export function nearestTo(path: string, others: readonly string[]): string | undefined {
  const depth = (other: string) => other.split('/').length;
  const ranked = others.toSorted((a, b) => depth(a) - depth(b));
  return foldersUpFrom(posix.dirname(path).replace(/^\.$/, ''))
    .map((folder) => ranked.find((other) => isWithin(folder, other)))
    .find(Boolean);
}

/** A new test is named and placed like the existing one that is nearest to its source. */
export function pathsByExample(
  folder: string,
  tests: readonly string[],
  paths: readonly string[],
): TestWriter['newTestPath'] {
  const allocatePath = createPathAllocator(paths);
  const exampleFor = (source: string) =>
    isTestFile(source) || tests.includes(source) ? source : nearestTo(source, tests);
  return (topic, given) => {
    const source = given && isWithin(folder, given) ? given : posix.join(folder, 'index.js');
    const example = exampleFor(source);
    const { prefix, suffix, extension } = affixesOf(example ?? `a.test${posix.extname(source)}`);
    const isInTestFolder = example && isTestFile(`${relativePath(folder, folderOf(example))}/`);
    const place = folderOf(example && (isInTestFolder || source !== given) ? example : source);
    const stem = topicWords(topic).join(`${prefix}${suffix}`.includes('_') ? '_' : '-');
    // A runner that takes every file in a test folder accepts a `.test` name too.
    const mark = prefix || suffix ? suffix : '.test';
    return allocatePath((number) =>
      posix.join(place, `${prefix}${stem}${number}${mark}${extension}`),
    );
  };
}

function affixesOf(path: string) {
  const [, prefix = '', suffix = '', extension = ''] = AFFIXES.exec(posix.basename(path)) ?? [];
  return { prefix, suffix, extension };
}
