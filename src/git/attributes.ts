import { posix } from 'node:path';
import type { Attributes } from '../core/paths/file-kinds.js';
import type { Git } from './run.js';
import { inScratch, withOwnIndex } from './scratch.js';
import type { GitSnapshot } from './snapshot.js';

const STATES = new Map([
  ['set', true],
  ['true', true],
  ['unset', false],
  ['false', false],
]);

/** What the `.gitattributes` files of one commit say about these paths. */
export async function readAttributes(
  git: Git,
  snapshot: GitSnapshot,
  paths: readonly string[],
): Promise<Map<string, Attributes>> {
  const attributes = new Map<string, Attributes>();
  const all = await snapshot.paths();
  if (!all.some((path) => posix.basename(path) === '.gitattributes')) return attributes;

  const fields = (await checkAttributes(git, snapshot.commit, paths)).split('\0');
  // Each path has two rows of three fields: the path, the attribute and its state.
  for (let at = 0; at + 5 < fields.length; at += 6) {
    const [path = '', , generated = '', , , vendored = ''] = fields.slice(at, at + 6);
    attributes.set(path, { generated: STATES.get(generated), vendored: STATES.get(vendored) });
  }
  return attributes;
}

/** Uses a temporary index, because git before 2.40 cannot read attributes from a commit. */
function checkAttributes(git: Git, commit: string, paths: readonly string[]): Promise<string> {
  return inScratch(async (scratch) => {
    const indexed = withOwnIndex(git, scratch);
    await indexed.text(['read-tree', commit]);
    return indexed.text(
      ['check-attr', '--cached', '-z', '--stdin', 'linguist-generated', 'linguist-vendored'],
      paths.map((path) => `${path}\0`).join(''),
    );
  });
}
