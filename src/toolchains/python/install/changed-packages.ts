import { resolveIn } from '../../../core/paths/relative-paths.js';
import { splitLines } from '../../../core/text/lines.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import { lockedVersions } from '../manifests/lock-files.js';
import { type PythonManifests, readManifests } from '../manifests/manifests.js';

/** A URL, or the word that starts a line or a string, which is where a requirement has its name. */
const REQUIREMENT = /[a-z+]+:\/\/[^\s"']+|(?<=^\s*|["']|#egg=)[A-Za-z][\w.-]*/g;
const LOCK_FILE = /\.lock$|^pylock\./;

/** `changed` and `added` also have some other words of the manifests. */
export interface ChangedPackages {
  /** The packages and URLs in the change's new lines. No remedy may hide that one of them fails. */
  readonly changed: readonly string[];
  /** Those of them that the base does not name. */
  readonly added: readonly string[];
  /** The lock file's pins that the base lacks. Their packages are in `changed` too. */
  readonly changedPins: readonly string[];
}

export async function findChangedPackages(
  { base, head, project }: InstallRequest,
  manifests: PythonManifests,
): Promise<ChangedPackages> {
  if (!base) return { changed: [], added: [], changedPins: [] };
  const names = [...manifests.texts.keys()].filter((name) => !LOCK_FILE.test(name));
  const [before = [], after = []] = await Promise.all(
    [base, head].map(async (snapshot) => {
      const read = (name: string) =>
        readSnapshotText(snapshot, resolveIn(project.folder, name) ?? '');
      return (await Promise.all(names.map(read))).flatMap(splitLines);
    }),
  );
  const oldLines = new Set(before);
  const oldPackages = packagesIn(before);
  const changed = [...packagesIn(after.filter((line) => !oldLines.has(line)))];
  // A base whose manifest is invalid has no pins.
  const oldPins = new Set(await readManifests(base, project).then(lockedVersions, () => []));
  const changedPins = lockedVersions(manifests).filter((pin) => !oldPins.has(pin));
  return {
    changed: [...changed, ...changedPins.map(packageNameOf)],
    added: changed.filter((name) => !oldPackages.has(name)),
    changedPins,
  };
}

function packagesIn(lines: readonly string[]): Set<string> {
  const words = lines.flatMap((line) => line.match(REQUIREMENT) ?? []);
  return new Set(words.map((word) => (word.includes('://') ? word : packageNameOf(word))));
}
