import {
  listOf,
  stringsOf,
  type TomlTable,
  tableAt,
  textOf,
  tryParseToml,
} from './config-formats.js';
import type { PythonManifests } from './manifests.js';
import { specifiersOf } from './poetry-requirements.js';

/** The oldest Python that our pytest plugin runs on. */
const MIN_PYTHON = '>=3.8';

const CLAUSE = /^(~=|[<>!=]=|[<>])\d+(\.\d+)*(\.\*|(a|b|rc)\d+)?$/;

/**
 * The Python versions to look for, best first. Only version specifiers are returned, because uv
 * would take any other text for a program and run it.
 */
export function pythonVersionSpecifiers(manifests: PythonManifests): string[] {
  const ranges = allowedPythons(manifests).map((range) => [MIN_PYTHON, ...clausesOf(range)]);
  const pinned = /^(?:c?python[-@]?)?(3\.\d+)/m.exec(manifests.texts.get('.python-version') ?? '');
  const preferred = pinned ? ranges.map((range) => [...range, `==${pinned[1]}.*`]) : [];
  return [...preferred, ...ranges].map((clauses) => [...new Set(clauses)].join(','));
}

function allowedPythons({ pyproject, setupCfg, setupPy }: PythonManifests): string[] {
  const standard = textOf(tableAt(pyproject, 'project')['requires-python']);
  const poetry = textOf(tableAt(pyproject, 'tool', 'poetry', 'dependencies').python);
  if (poetry) return specifiersOf(poetry).map((range) => `${range},${standard ?? ''}`);

  const fromConfig = setupCfg.get('options');
  const fromScript = /python_requires["']?\s*[=:]\s*["']([^"']+)/.exec(setupPy);
  return [standard ?? fromConfig?.get('python_requires') ?? fromScript?.[1] ?? ''];
}

function clausesOf(range: string): string[] {
  return range
    .replace(/\s/g, '')
    .split(',')
    .filter((clause) => CLAUSE.test(clause))
    .map((clause) => (/^[!=]=/.test(clause) ? clause : clause.replace('.*', '')))
    .map((clause) => (/^==\d+\.\d+$/.test(clause) ? `${clause}.*` : clause));
}

/**
 * A lock file's versions, as constraints. Installing from the lock itself would download from the
 * URLs in it, and bypass the machine's index or the wheelhouse.
 */
export function lockedVersions({ texts }: PythonManifests): string[] {
  // An invalid lock is ignored, since the project's own ranges still say what to install.
  const lock = tryParseToml(texts.get('uv.lock') ?? texts.get('poetry.lock'));
  const packages = listOf(lock?.package)
    .map((locked) => tableAt(locked))
    .filter(isFromIndex);
  const versions = new Map<unknown, number>();
  for (const { name } of packages) versions.set(name, (versions.get(name) ?? 0) + 1);

  return packages.flatMap((locked) => {
    const pin = `${locked.name}==${locked.version}`;
    if (versions.get(locked.name) === 1) return [pin];
    // The lock has several versions of this package, one for each platform or Python version.
    const markers = stringsOf(locked['resolution-markers'] ?? [locked.markers]);
    return markers.length > 0 ? [`${pin} ; (${markers.join(') or (')})`] : [];
  });
}

function isFromIndex({ name, version, source }: TomlTable): boolean {
  if (typeof name !== 'string' || typeof version !== 'string') return false;
  return source === undefined || 'registry' in tableAt(source) || tableAt(source).type === 'legacy';
}
