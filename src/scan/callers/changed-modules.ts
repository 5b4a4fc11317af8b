import { posix } from 'node:path';
import { classifyByPath } from '../../core/paths/file-kinds.js';
import type { Change, ChangedFile, Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import { isModuleFile, type Modules, openModules } from '../../toolchains/imports/open-modules.js';

/** A file that is no longer at its path. */
interface RemovedFile {
  readonly base: SourceFile;
  readonly movedTo?: string;
}

/** Both sides of a change to Python, JavaScript or TypeScript. */
export interface ChangedModules {
  readonly change: Change & { readonly base: Snapshot };
  readonly base: Modules;
  readonly head: Modules;
  /** The files that are on both sides and differ, perhaps under another path. */
  readonly edited: readonly (ChangedFile & { readonly base: SourceFile })[];
  readonly removed: readonly RemovedFile[];
  /** Whether it is a module that is not ignored, generated or vendored. */
  isOwn(path: string): boolean;
  /** The path on the base of a file of the head. */
  basePathOf(path: string): string;
}

/** Undefined if there is no base, or the change touches no module and no package's entry points. */
export async function readChangedModules(
  change: Change,
  isIgnored: (path: string) => boolean,
): Promise<ChangedModules | undefined> {
  const isOwn = (path: string) => isModuleFile(path) && !isIgnored(path) && !classifyByPath(path);
  const isRelevant = (path: string) => isOwn(path) || posix.basename(path) === 'package.json';
  if (!change.base || !change.touchedPaths.some(isRelevant)) return undefined;
  const head = await openModules(change.head);
  const differing = new Set(change.touchedPaths);
  const base = await openModules(change.base, { modules: head, differing });
  const files = change.files.filter(({ path, kind }) => isOwn(path) && !kind);
  const edited = files.flatMap((file) => (file.base ? [{ ...file, base: file.base }] : []));
  head.remember(files.map((file) => file.head));
  base.remember(edited.map((file) => file.base));

  const onlyIn = (side: Modules, other: Modules): string[] =>
    change.touchedPaths.filter(
      (it) => isOwn(it) && side.tree.files.has(it) && !other.tree.files.has(it),
    );
  const gone = await readAll(change.base, onlyIn(base, head));
  // A file that is moved and not edited is not among the change's files.
  const arrived = gone.length > 0 ? await readAll(change.head, onlyIn(head, base)) : [];
  const removed = gone.map((file): RemovedFile => {
    const copies = arrived.filter(({ text }) => text === file.text && text.trim() !== '');
    const copy = copies.find(({ path }) => posix.basename(path) === posix.basename(file.path));
    const renamed = edited.find((each) => each.base.path === file.path);
    return { base: file, movedTo: (renamed ?? copy ?? copies[0])?.path };
  });
  base.remember(gone);

  const origins = new Map(removed.map((file) => [file.movedTo, file.base.path]));
  const basePathOf = (path: string): string => origins.get(path) ?? path;
  return {
    change: { ...change, base: change.base },
    base,
    head,
    edited,
    removed,
    isOwn,
    basePathOf,
  };
}

async function readAll(snapshot: Snapshot, paths: readonly string[]): Promise<SourceFile[]> {
  return paths.length > 0 ? (await snapshot.readTexts(paths)).files : [];
}
