// The packages that a project takes from one index of its own, and from no other.
import { posix } from 'node:path';
import { listOf, type TomlTable, tableAt, textOf } from './config-formats.js';
import { packageNameOf } from './dependency-set.js';
import { type PythonManifests, readToml } from './manifests.js';
import { markersOf } from './poetry-requirements.js';
import { isPublicIndex } from './requirements-file.js';

export interface IndexSource {
  /** The package's name. */
  readonly name: string;
  /** A URL, or a path from the project's folder. Absent if the project does not define the index. */
  readonly url?: string;
  readonly format?: string;
  readonly marker?: string;
  /** Whether uv itself applies it to the requirements that it reads from the manifest. */
  readonly isKnownToUv: boolean;
}

export function readIndexSources(manifests: PythonManifests): IndexSource[] {
  const poetry = tableAt(manifests.pyproject, 'tool', 'poetry');
  const byName = new Map(
    [...poetrySources(poetry), ...uvSources(manifests)].map((all) => [all[0]?.name, all]),
  );
  return [...byName.values()].flat().filter(({ url }) => !url || !isPublicIndex(url));
}

/** One list for each package. A member's sources follow its workspace's, which they replace. */
function uvSources({ texts, workspaceFile }: PythonManifests): IndexSource[][] {
  const files = [...(workspaceFile ? [workspaceFile] : []), 'pyproject.toml'];
  const settingsOf = (file: string) => tableAt(readToml(texts, file), 'tool', 'uv');
  const indexes = files.flatMap((file) =>
    listOf(settingsOf(file).index).map((it) => {
      const { name, url, format } = tableAt(it);
      const isPath = typeof url === 'string' && !/^(\/|\w+:)/.test(url);
      const place = isPath ? posix.join(posix.dirname(file), url) : textOf(url);
      return { name, url: place, format: textOf(format) };
    }),
  );
  const entries = files.flatMap((file) => Object.entries(tableAt(settingsOf(file), 'sources')));
  return entries.map(([name, value]) => {
    const all = variantsOf(value).filter(({ index }) => index !== undefined);
    // Those for different extras or groups exclude each other.
    const alike = all.filter((it) => it.extra === all[0]?.extra && it.group === all[0]?.group);
    return alike.map(({ index, marker }) => ({
      ...indexes.findLast((it) => it.name === index),
      name: packageNameOf(name),
      marker: textOf(marker),
      isKnownToUv: true,
    }));
  });
}

function poetrySources(poetry: TomlTable): IndexSource[][] {
  const indexes = listOf(poetry.source).map((it) => tableAt(it));
  const tables = [
    ...Object.values(tableAt(poetry, 'group')).map((group) => tableAt(group, 'dependencies')),
    tableAt(poetry, 'dev-dependencies'),
    tableAt(poetry, 'dependencies'),
  ];
  return tables
    .flatMap((table) => Object.entries(table))
    .map(([name, value]) =>
      variantsOf(value).flatMap((variant) => {
        const source = textOf(variant.source)?.toLowerCase();
        if (!source || source === 'pypi') return [];
        const url = textOf(indexes.find((it) => textOf(it.name)?.toLowerCase() === source)?.url);
        const marker = markersOf(variant).join(' and ') || undefined;
        return { name: packageNameOf(name), url, marker, isKnownToUv: false };
      }),
    );
}

function variantsOf(value: unknown): TomlTable[] {
  return [value].flat().map((it) => tableAt(it));
}
