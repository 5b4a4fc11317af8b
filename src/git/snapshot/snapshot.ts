import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { digestOf } from '../../core/digest.js';
import { memoize } from '../../core/memoize.js';
import type { Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Git } from '../run.js';
import { withScratchFolder, withScratchIndex } from '../scratch-folder.js';
import { writeCommit } from '../write-commit.js';
import { readAttributes } from './attributes.js';
import { readBlob } from './blobs.js';
import { exportCommit } from './export-commit.js';
import { type HistorySource, planExport } from './export-plan.js';
import { findLfsObject } from './lfs.js';
import { readLineHistory } from './line-history.js';
import { type FileVersion, readGroups, streamGroups, textFilesIn } from './read-sources.js';
import { commitListing, listForIndex } from './some-files.js';
import { openSubmodule } from './submodules.js';
import { listTree, splitNames, type TreeEntry } from './tree-listing.js';

export interface GitSnapshot extends Snapshot {
  entries(): Promise<ReadonlyMap<string, TreeEntry>>;
}

const CONCURRENT_READS = 8;
/** An overlay is passed as JSON, and a string's length is limited. */
const MAX_LFS_READ_BYTES = 128 * 2 ** 20;

interface SnapshotOrigin {
  /** For uncommitted work, the commit beneath it. A folder with no commits has none. */
  readonly committed?: string;
  readonly server?: HistorySource;
}

export function openSnapshot(git: Git, commit: string, origin: SnapshotOrigin = {}): GitSnapshot {
  const { committed = commit, server } = origin;
  const limit = pLimit(CONCURRENT_READS);
  const entries = memoize(() => listTree(git, commit));
  const exportPlan = memoize(async () =>
    planExport(git, await withoutEmptyDraft(git, commit, committed), server),
  );

  async function submodules() {
    const links = [...(await entries())].filter(([, { mode }]) => mode === '160000');
    return Promise.all(
      links.map(async ([path, { id }]) => ({ path, id, git: await openSubmodule(git, path, id) })),
    );
  }

  async function groupsOf(paths: readonly string[]): Promise<FileVersion[][]> {
    const all = await entries();
    return paths.flatMap((path) => {
      const entry = all.get(path);
      return entry ? [[{ path, ...entry }]] : [];
    });
  }

  return {
    commit,
    entries,
    async commitDate() {
      const show = ['log', '-1', '--no-show-signature', '--format=%ct', committed, '--'];
      const seconds = await git.tryText(show);
      return seconds ? new Date(Number(seconds) * 1000) : new Date();
    },
    submodules: async () =>
      (await submodules()).map((each) => ({ path: each.path, isAvailable: Boolean(each.git) })),
    async paths() {
      const all = [...(await entries())];
      return all.filter(([, entry]) => entry.mode !== '160000').map(([path]) => path);
    },
    async read(path) {
      const entry = (await entries()).get(path);
      if (!entry || entry.mode === '160000') return undefined;
      const bytes = await limit(() => readBlob(git, entry.id));
      return { bytes, mode: entry.mode };
    },
    async readTexts(paths) {
      const groups = await groupsOf(paths);
      const results = await readGroups(git, groups, { skipLargeFiles: true });
      return { files: textFilesIn(results.values()), unread: groups.length - results.size };
    },
    async *streamTexts(paths, maxBytes) {
      for await (const { results } of streamGroups(git, await groupsOf(paths), { maxBytes })) {
        yield* textFilesIn(results.values());
      }
      for (const each of await submodules()) {
        if (each.git && paths.includes(each.path)) {
          yield* submoduleTexts(openSnapshot(each.git, each.id), each.path, maxBytes);
        }
      }
    },
    async search(...words) {
      const flags = ['--no-color', '--full-name', '-I', '-l', '-z', '-w', '-F'];
      const grep = ['grep', ...flags, ...words.flatMap((word) => ['-e', word]), commit];
      const hits = splitNames((await limit(() => git.tryRun(grep))).stdout);
      return hits.map((hit) => hit.slice(`${commit}:`.length));
    },
    attributes(this: Snapshot, paths) {
      return readAttributes(git, this, paths);
    },
    async lineHistory(path, range, maxCommits) {
      await server?.deepen();
      return readLineHistory(git, { commit, path, range, maxCommits });
    },
    async checkOut(directory) {
      await exportCommit(git, await exportPlan(), directory);
      for (const each of await submodules()) {
        if (each.git) await openSnapshot(each.git, each.id).checkOut(join(directory, each.path));
      }
    },
    async resolveLfs(state) {
      const object = await findLfsObject(git, state.bytes);
      if (!object || object.size > MAX_LFS_READ_BYTES) return state;
      return { ...state, bytes: await readFile(object.path) };
    },
    digest: async (paths) => digestOf(await listForIndex(git, await entries(), paths)),
    async only(paths) {
      const listing = await listForIndex(git, await entries(), paths);
      return openSnapshot(git, await commitListing(git, listing));
    },
    withPatch: (patch) =>
      withScratchFolder(async (scratch) => {
        const indexed = withScratchIndex(git, scratch);
        await indexed.text(['read-tree', commit]);
        const patched = await writeCommit(indexed, { patch, message: 'A draft' }, commit);
        return openSnapshot(git, patched, { committed, server });
      }),
  };
}

/** Opens a commit that `commitWorkTree` made. */
export function openUncommitted(git: Git, commit: string): GitSnapshot {
  return openSnapshot(git, commit, { committed: `${commit}^` });
}

/** A work tree with no edits is copied as its real commit, which keeps its id and its tags. */
async function withoutEmptyDraft(git: Git, commit: string, committed: string): Promise<string> {
  const isSame =
    commit === committed ||
    (
      await git.tryRun([
        'diff-tree',
        '--quiet',
        '--ignore-submodules=none',
        committed,
        commit,
        '--',
      ])
    ).ok;
  return git.text(['rev-parse', '--verify', `${isSame ? committed : commit}^{commit}`]);
}

async function* submoduleTexts(
  submodule: GitSnapshot,
  folder: string,
  maxBytes: number,
): AsyncGenerator<SourceFile> {
  const paths = [...(await submodule.entries()).keys()];
  for await (const file of submodule.streamTexts(paths, maxBytes)) {
    yield { ...file, path: `${folder}/${file.path}` };
  }
}
