import { posix } from 'node:path';

// Paths here are relative to the repository's root, which is `''`.

/** Whether the path is the folder itself, or is below it. */
export function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

export function isBelow(folder: string, path: string): boolean {
  return path !== folder && isWithin(folder, path);
}

/** Whether a relative path cannot lead out of the folder that it is relative to. */
export function isSafeRelativePath(path: string): boolean {
  return path !== '' && !posix.isAbsolute(path) && !path.split('/').includes('..');
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function foldersUpFrom(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...foldersUpFrom(folderOf(folder))];
}

/** Resolves a relative path against a folder. Undefined if it leads out of the repository. */
export function resolveIn(folder: string, relative: string): string | undefined {
  if (posix.isAbsolute(relative)) return undefined;
  const path = posix.join(folder, relative).replace(/\/$/, '');
  if (/^\.\.(\/|$)/.test(path)) return undefined;
  return path === '.' ? '' : path;
}

/** The relative path from a folder to a path, which is `.` for the folder itself. */
export function relativePath(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`) || '.';
}

/** The paths below a folder, relative to it. */
export function pathsIn(folder: string, paths: readonly string[]): string[] {
  const start = folder === '' ? 0 : folder.length + 1;
  return paths.filter((path) => isBelow(folder, path)).map((path) => path.slice(start));
}

export function foldersContaining(name: string, paths: readonly string[]): string[] {
  return paths.filter((path) => posix.basename(path) === name).map(folderOf);
}
