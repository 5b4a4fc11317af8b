import { memoize } from '../../../core/memoize.js';
import type { Snapshot } from '../../../core/records/change.js';
import { readSnapshotText } from '../../../workspace/read-text.js';

/** What is needed of a project to understand its commands. Paths are from the repository's root. */
export interface ProjectFiles {
  readonly folder: string;
  /** The project's own files, without those of the projects inside it. */
  readonly paths: readonly string[];
  /** The text of its `conftest.py` files. It is empty only if there are none. */
  readonly conftests: string;
  read(path: string): Promise<string>;
}

const MAX_CONFTESTS = 50;

export async function openProjectFiles(
  head: Snapshot,
  folder: string,
  paths: readonly string[],
): Promise<ProjectFiles> {
  const read = memoize((path: string) => readSnapshotText(head, path));
  const conftests = paths.filter((path) => /(^|\/)conftest\.py$/.test(path));
  const texts = conftests.slice(0, MAX_CONFTESTS).map(async (path) => `${await read(path)}\n`);
  const text = (await Promise.all(texts)).join('');
  return { folder, paths, conftests: text, read: (path) => read(path) };
}
