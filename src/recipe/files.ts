import { posix } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import { memoize, memoizeWeakly } from '../core/memoize.js';
import { folderOf, foldersUpFrom } from '../core/paths/relative-paths.js';
import type { Snapshot } from '../core/records/change.js';
import { decodeBytes } from '../core/text/encoding.js';

/** A commit's files, as the readers need them. Paths are relative to the root, which is `''`. */
export interface RecipeFiles {
  readonly paths: readonly string[];
  has(path: string): boolean;
  hasFolder(path: string): boolean;
  /** As a file or as a folder. */
  exists(path: string): boolean;
  /** The first of these names that the folder has, as a path. */
  find(folder: string, names: readonly string[]): string | undefined;
  /** Like `find`, in the folder and then in each one above it. */
  findNearest(folder: string, names: readonly string[]): string | undefined;
  /** With LF line endings. Empty if the file is missing, very large or binary. */
  read(path: string | undefined): Promise<string>;
  /** The paths of the text files that contain this whole word. */
  search(word: string): Promise<readonly string[]>;
  /** The texts of many files at once, in no order. */
  readMany(paths: readonly string[]): Promise<string[]>;
}

const MAX_FILE_BYTES = 256 * 1024;
const SYMLINK_MODE = '120000';

export const openFiles = memoizeWeakly(async (snapshot: Snapshot): Promise<RecipeFiles> => {
  const paths = await snapshot.paths();
  const all = new Set(paths);
  const folders = new Set([...new Set(paths.map(folderOf))].flatMap(foldersUpFrom));

  const find = (folder: string, names: readonly string[]) =>
    names.map((name) => posix.join(folder, name)).find((path) => all.has(path));

  // A partial clone may lack a file, which is only a hint to us.
  const readState = (path: string) =>
    snapshot.read(path).catch((error: unknown) => {
      if (!(error instanceof CodeCraftError)) throw error;
      return undefined;
    });

  async function read(path: string | undefined): Promise<string> {
    if (path === undefined || !all.has(path)) return '';
    let state = await readState(path);
    if (state?.mode === SYMLINK_MODE) {
      state = await readState(posix.join(folderOf(path), decodeBytes(state.bytes)));
    }
    if (!state || state.bytes.length > MAX_FILE_BYTES) return '';
    const text = decodeBytes(state.bytes).replace(/\r\n?/g, '\n');
    return text.includes('\0') ? '' : text;
  }

  return {
    paths,
    has: (path) => all.has(path),
    hasFolder: (path) => folders.has(path),
    exists: (path) => all.has(path) || folders.has(path),
    find,
    findNearest: (folder, names) =>
      foldersUpFrom(folder)
        .map((above) => find(above, names))
        .find(Boolean),
    read: memoize(read),
    search: memoize((word) => snapshot.search(word)),
    readMany: memoize(async (some) =>
      (await snapshot.readTexts(some)).files.map(({ text }) => text),
    ),
  };
});

/** The source of a recipe's line that starts at this offset of a file's text. */
export function sourceAt(path: string, text: string, offset: number): string {
  return `${path}:${text.slice(0, Math.max(0, offset)).split('\n').length}`;
}
