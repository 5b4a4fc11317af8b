import { posix } from 'node:path';
import { type TomlTable, tableAt } from './config-formats.js';
import { packageNameOf } from './dependency-set.js';
import { type PythonManifests, readToml } from './manifests.js';
import { locationOf } from './package-location.js';

const REQUIREMENT = /^([\w.-]+(?:\s*\[.*?\])?)[^;]*(;.*)?$/s;

/**
 * uv applies `[tool.uv.sources]` only to what it reads from the manifest, and would look up a
 * requirement on its command line in the index. So the source is written into each requirement.
 * A workspace's member is left out, since it is installed as one of the project's siblings.
 */
export function withUvSources(
  { texts, workspaceFile }: PythonManifests,
  requirements: readonly string[],
): string[] {
  const sources = new Map<string, { source: TomlTable; folder: string }>();
  for (const file of [...(workspaceFile ? [workspaceFile] : []), 'pyproject.toml']) {
    const table = tableAt(readToml(texts, file), 'tool', 'uv', 'sources');
    for (const [name, value] of Object.entries(table)) {
      const source = tableAt([value].flat()[0]);
      sources.set(packageNameOf(name), { source, folder: posix.dirname(file) });
    }
  }
  return requirements.flatMap((requirement) => {
    const { source = {}, folder = '.' } = sources.get(packageNameOf(requirement)) ?? {};
    if (source.workspace) return [];
    const path = typeof source.path === 'string' ? posix.join(folder, source.path) : undefined;
    const location = locationOf({ ...source, path });
    const [, name, marker] = REQUIREMENT.exec(requirement) ?? [];
    return location ? [`${name} @ ${location}`, marker].filter(Boolean).join(' ') : requirement;
  });
}
