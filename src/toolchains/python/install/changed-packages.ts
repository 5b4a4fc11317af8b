import { splitLines } from '../../../core/text/lines.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import { resolveIn } from '../../../workspace/relative-paths.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import type { PythonManifests } from '../manifests/manifests.js';

/** A URL, or the word that starts a line or a string, which is where a requirement has its name. */
const REQUIREMENT = /[a-z+]+:\/\/[^\s"']+|(?<=^\s*|["']|#egg=)[A-Za-z][\w.-]*/g;
const LOCK_FILE = /\.lock$|^pylock\./;

/**
 * The packages and URLs in the lines that the change adds to the manifests, with some other words.
 * A failure of one of these is the change's own, so no remedy may hide it.
 */
export async function findChangedPackages(
  { base, head, project }: InstallRequest,
  { texts }: PythonManifests,
): Promise<string[]> {
  if (!base) return [];
  const wordsOf = (lines: string[]) => lines.flatMap((line) => line.match(REQUIREMENT) ?? []);
  const words: string[] = [];
  for (const name of [...texts.keys()].filter((each) => !LOCK_FILE.test(each))) {
    const path = resolveIn(project.folder, name) ?? '';
    const before = new Set(splitLines(await readSnapshotText(base, path)));
    const after = splitLines(await readSnapshotText(head, path));
    words.push(...wordsOf(after.filter((line) => !before.has(line))));
  }
  return [...new Set(words.map((word) => (word.includes('://') ? word : packageNameOf(word))))];
}
