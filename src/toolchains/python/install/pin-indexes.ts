import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { stringify } from 'smol-toml';
import { groupBy } from '../../../core/group-by.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import type { IndexSource } from '../manifests/index-sources.js';

/**
 * uv's command line cannot tie a package to an index, and its name may be a stranger's on the public
 * one. So such requirements move from the `uv pip install` arguments to a manifest of ours.
 */
export async function withPinnedIndexes(
  { layout, request }: Workspace,
  sources: readonly IndexSource[],
  targets: readonly string[],
): Promise<readonly string[]> {
  const pinned = targets.filter((it) => sources.some(({ name }) => name === packageNameOf(it)));
  if (pinned.length === 0 || request.wheelhouse) return targets;

  const urls = [...groupBy(sources, ({ url }) => url)];
  const indexNameOf = (url?: string) => `source-${urls.findIndex(([other]) => other === url)}`;
  // uv refuses a source whose index is left out here.
  const index = urls.flatMap(([url, [{ format }]]) => {
    if (!url) return [];
    const place = /^\w+:/.test(url) ? url : resolve(layout.root, layout.folder, url);
    return { name: indexNameOf(url), url: place, format, explicit: true };
  });
  const entries = [...groupBy(sources, ({ name }) => name)].map(([name, all]) => [
    name,
    all.map(({ url, marker }) => ({ index: indexNameOf(url), marker })),
  ]);
  const manifest = {
    project: { name: 'codecraft-pinned', version: '0', dependencies: pinned },
    tool: { uv: { index, sources: Object.fromEntries(entries) } },
  };
  const folder = join(layout.tools, 'pinned');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'pyproject.toml'), stringify(manifest));
  return [
    `--requirements=${folder}/pyproject.toml`,
    ...targets.filter((it) => !pinned.includes(it)),
  ];
}
