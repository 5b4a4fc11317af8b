import { groupBy } from '../../../core/group-by.js';
import { listOf, stringsOf, type TomlTable, tableAt, tryParseToml } from './config-formats.js';
import type { PythonManifests } from './manifests.js';
import { parsePipfileLock } from './pipfile.js';
import { requirementLines } from './requirements-file.js';

const tomlList = (key: string) => (text: string) =>
  listOf(tryParseToml(text)?.[key]).map((locked) => tableAt(locked));

/** Best first. An invalid lock is ignored, since the project's own ranges still say what to install. */
const LOCK_FILES: readonly (readonly [name: string, parse: (text: string) => TomlTable[]])[] = [
  ['uv.lock', tomlList('package')],
  ['poetry.lock', tomlList('package')],
  ['pdm.lock', tomlList('package')],
  ['Pipfile.lock', parsePipfileLock],
  ['pylock.toml', tomlList('packages')],
];
/** The keys with which PDM's lock and `pylock.toml` mark a package that no index supplies. */
const OTHER_SOURCES = ['git', 'path', 'url', 'vcs', 'directory', 'archive'];

/**
 * A lock file's versions, as constraints. Installing from the lock itself would download from the
 * URLs in it, and bypass the machine's index or the wheelhouse.
 */
export function lockedVersions({ texts }: PythonManifests): string[] {
  const locks = LOCK_FILES.map(([name, parse]) => parse(texts.get(name) ?? ''));
  const packages = locks.find((lock) => lock.length > 0)?.filter(isFromIndex);
  if (!packages) return texts.has('Pipfile') ? exportedPins(texts.get('requirements.txt')) : [];

  const byName = groupBy(packages, ({ name }) => name);
  const pins = packages.flatMap((locked) => {
    const pin = `${locked.name}==${locked.version}`;
    if (byName.get(locked.name)?.every(({ version }) => version === locked.version)) return [pin];
    // The lock has several versions of this package, one for each platform or Python version.
    const markers = stringsOf(locked['resolution-markers'] ?? [locked.markers ?? locked.marker]);
    return markers.length > 0 ? [`${pin} ; (${markers.join(') or (')})`] : [];
  });
  return [...new Set(pins)];
}

function isFromIndex(locked: TomlTable): boolean {
  const { name, version, source } = locked;
  if (typeof name !== 'string' || typeof version !== 'string') return false;
  if (OTHER_SOURCES.some((key) => key in locked)) return false;
  return source === undefined || 'registry' in tableAt(source) || tableAt(source).type === 'legacy';
}

/** A project that does not commit Pipenv's lock often commits an export of it. */
function exportedPins(requirements = ''): string[] {
  const pins = requirementLines(requirements).map((line) => line.replace(/\[.*?\]/, ''));
  return pins.filter((line) => /^[\w.-]+==/.test(line));
}
