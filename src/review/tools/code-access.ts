import { memoize } from '../../core/memoize.js';
import { classifyByPath, classifyFile } from '../../core/paths/file-kinds.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import {
  type Change,
  type ChangedFile,
  readChangedFile,
  readSource,
  type Snapshot,
} from '../../core/records/change.js';
import type { Patch } from '../../core/records/patch.js';
import type { Redactor } from '../../core/secrets/redact.js';
import { hunksBetween } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { createOutputFilter } from './filter-output.js';

export const SIDES = ['head', 'base'] as const;
export type Side = (typeof SIDES)[number];

/**
 * The files that a model may see. Every path is looked up in a commit's tree and never on disk, so
 * no path or link leads outside the repository.
 */
export interface CodeAccess {
  readonly change: Change;
  readonly redactor: Redactor;
  /** The paths that their names do not rule out. */
  paths(side?: Side): Promise<string[]>;
  /** Undefined for a file that is missing or that no model may see. */
  open(path: string, side?: Side): Promise<ChangedFile | undefined>;
  /** `unread` counts the files that are past the limit on one read. */
  readAll(paths: readonly string[], side?: Side): Promise<{ files: SourceFile[]; unread: number }>;
  /** Removes secrets, and the lines of files that no model may see, from what a program printed. */
  filterOutput(output: string): Promise<string>;
  /** The same files, with earlier fixes applied to the head. */
  withPatch(patch: Patch): CodeAccess;
}

export function openCodeAccess(
  change: Change,
  ignore: readonly string[],
  redactor: Redactor,
): CodeAccess {
  const isIgnored = matchesGlobs(ignore);
  const changedFiles = new Map((change.whole ?? change).files.map((file) => [file.path, file]));
  const snapshotOf = (side: Side): Snapshot | undefined => change[side];
  const pathsOf = memoize(async (side: Side) => new Set(await snapshotOf(side)?.paths()));

  // As for changed files, the base's attributes count, so that a change cannot hide or reveal a file.
  const loadAttributes = memoize(async () =>
    (change.base ?? change.head).attributes([
      ...new Set([...(await pathsOf('head')), ...(await pathsOf('base'))]),
    ]),
  );

  async function isHidden(version: SourceFile): Promise<boolean> {
    const { path } = version;
    const changed = changedFiles.get(path);
    const kind = changed
      ? changed.kind
      : classifyFile({ head: version }, (await loadAttributes()).get(path));
    return isIgnored(path) || kind !== undefined;
  }
  const filterOutput = createOutputFilter(change, isHidden, redactor);

  function withPatch(patch: Patch): CodeAccess {
    const patched = (file: SourceFile, side: Side): SourceFile =>
      (side === 'head' && patch.findLast(({ after }) => after.path === file.path)?.after) || file;

    async function open(path: string, side: Side = 'head'): Promise<ChangedFile | undefined> {
      const snapshot = snapshotOf(side);
      const version = snapshot && (await readSource(snapshot, path));
      if (!version || (await isHidden(version))) return undefined;
      if (side === 'base') return { path, head: version, base: version, hunks: [] };
      const file = await readChangedFile(change, path);
      const head = patched(file.head, side);
      if (head === file.head) return file;
      return {
        ...file,
        head,
        hunks: hunksBetween(splitLines(file.base?.text ?? ''), splitLines(head.text)),
      };
    }

    return {
      change,
      redactor,
      open,
      filterOutput,
      withPatch: (more) => withPatch([...patch, ...more]),
      async paths(side = 'head') {
        const attributes = await loadAttributes();
        const isNamedHidden = (path: string): boolean =>
          isIgnored(path) ||
          Boolean(
            changedFiles.has(path)
              ? changedFiles.get(path)?.kind
              : classifyByPath(path, attributes.get(path)),
          );
        return [...(await pathsOf(side))].filter((path) => !isNamedHidden(path));
      },
      async readAll(paths, side = 'head') {
        const { files = [], unread = 0 } = (await snapshotOf(side)?.readTexts(paths)) ?? {};
        const hidden = await Promise.all(files.map(isHidden));
        return {
          files: files.filter((_, at) => !hidden[at]).map((file) => patched(file, side)),
          unread,
        };
      },
    };
  }
  return withPatch([]);
}
