import { posix } from 'node:path';
import { z } from 'zod';
import { foldersContaining } from '../../core/paths/relative-paths.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { CachedDownloads } from '../build-tool.js';
import { parseLeniently } from './manifests.js';
import { readMirrorSettings } from './open-tool.js';

const MANIFEST = /(^|\/)(Cargo\.(toml|lock)|\.cargo\/config(\.toml)?)$/;
const TARGET_FOLDERS = { bin: 'src/bin', test: 'tests', bench: 'benches', example: 'examples' };
const CREATE_FILES = 'for file; do mkdir -p "$(dirname "./$file")" && touch "./$file"; done';

const targetsSchema = z.array(z.object({ name: z.string() })).catch([]);

export const CARGO_DOWNLOADS: CachedDownloads = {
  name: 'cargo',
  selectFiles: (paths) => paths.filter((path) => MANIFEST.test(path)),
  lockFile: 'Cargo.lock',
  readSettings: readMirrorSettings,
  folders: ['cargo/registry', 'cargo/git'],
  beforeDownload: createEmptyTargets,
};

/** Cargo refuses a manifest whose targets have no files. */
async function createEmptyTargets(workspace: Workspace): Promise<void> {
  const { head } = workspace.request;
  const files: string[] = [];
  for (const folder of foldersContaining('Cargo.toml', await head.paths())) {
    const tables = parseLeniently(await readSnapshotText(head, folder, 'Cargo.toml'));
    const named = Object.entries(TARGET_FOLDERS).flatMap(([kind, place]) =>
      targetsSchema.parse(tables[kind]).map(({ name }) => `${place}/${name}.rs`),
    );
    files.push(...['src/lib.rs', ...named].map((file) => posix.join(folder, file)));
  }
  await workspace.install('', ['sh', '-c', CREATE_FILES, 'sh', ...files]);
}
