import { posix } from 'node:path';
import type { FileAttributes, Snapshot } from '../../core/records/change.js';
import type { Git } from '../run.js';
import { withScratchFolder, withScratchIndex } from '../scratch-folder.js';

const NAMES = ['linguist-generated', 'linguist-vendored'];
const STATES = new Map([
  ['set', true],
  ['true', true],
  ['unset', false],
  ['false', false],
]);

/** What the `.gitattributes` files of one commit say about these paths. */
export async function readAttributes(
  git: Git,
  snapshot: Snapshot,
  paths: readonly string[],
): Promise<Map<string, FileAttributes>> {
  const attributes = new Map<string, FileAttributes>();
  const all = await snapshot.paths();
  if (!all.some((path) => posix.basename(path) === '.gitattributes')) return attributes;

  // A temporary index is used, because git before 2.40 cannot read attributes from a commit.
  const output = await withScratchFolder(async (scratch) => {
    const indexed = withScratchIndex(git, scratch);
    await indexed.text(['read-tree', snapshot.commit]);
    const input = paths.map((path) => `${path}\0`).join('');
    return indexed.text(['check-attr', '--cached', '-z', '--stdin', ...NAMES], input);
  });
  const fields = output.split('\0');
  // Each path has two rows of three fields: the path, the attribute and its state.
  for (let at = 0; at + 5 < fields.length; at += 6) {
    const [path = '', , generated = '', , , vendored = ''] = fields.slice(at, at + 6);
    attributes.set(path, { generated: STATES.get(generated), vendored: STATES.get(vendored) });
  }
  return attributes;
}
