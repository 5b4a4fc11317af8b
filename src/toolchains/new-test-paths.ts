import { posix } from 'node:path';
import type { TestRunner } from '../core/ports/tests.js';
import { foldersUpFrom, isWithin } from '../workspace/relative-paths.js';

/** The part of a runner that says where new tests go, and what they look like. */
export type TestWriter = Pick<TestRunner, 'newTestPath' | 'styleOf'>;

const MAX_TOPIC_WORDS = 6;

export function topicWords(topic: string): string[] {
  const words = topic.toLowerCase().match(/[a-z][a-z0-9]{0,20}/g) ?? ['change'];
  return words.slice(0, MAX_TOPIC_WORDS);
}

/** Gives each path once, and none that the head has. `pathWith` places a number in the name. */
export function createPathAllocator(paths: readonly string[]) {
  const taken = new Set(paths.map((path) => path.toLowerCase()));
  return (pathWith: (number: string) => string): string => {
    let path = pathWith('');
    for (let number = 2; taken.has(path.toLowerCase()); number += 1) path = pathWith(`${number}`);
    taken.add(path.toLowerCase());
    return path;
  };
}

/** The shallowest of those that share the most folders with the path. */
export function nearestTo(path: string, others: readonly string[]): string | undefined {
  const depth = (other: string) => other.split('/').length;
  const ranked = others.toSorted((a, b) => depth(a) - depth(b));
  return foldersUpFrom(posix.dirname(path).replace(/^\.$/, ''))
    .map((folder) => ranked.find((other) => isWithin(folder, other)))
    .find(Boolean);
}
