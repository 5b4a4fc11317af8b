import { posix } from 'node:path';
import { memoize } from '../../core/memoize.js';
import { folderOf, foldersUpFrom, relativePath } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { FileTree } from '../../toolchains/imports/file-tree.js';
import {
  parseIni,
  stringsOf,
  tableAt,
  textOf,
  tryParseToml,
} from '../../toolchains/python/manifests/config-formats.js';
import { readSnapshotText } from '../../workspace/read-text.js';

/** A top-level package or module, and the folder from which it is imported. */
export interface PythonPackage {
  readonly root: string;
  readonly name: string;
}

const MANIFESTS = ['pyproject.toml', 'setup.cfg', 'setup.py'];
/** Every project has a name and a version. Only one that is meant for an index has these. */
const LISTING_FIELDS = [
  'classifiers',
  'urls',
  'url',
  'project_urls',
  'homepage',
  'repository',
  'keywords',
];
const NOT_SHIPPED = /^(docs?(_src)?|examples?|scripts?|tools|bench(marks?)?)$/;

/** Gives the published package that holds a file. */
export function openPythonPackages(snapshot: Snapshot, tree: FileTree) {
  const has = (...parts: string[]): boolean => tree.files.has(posix.join(...parts));
  const nameOf = memoize((folder: string) => readPublishedName(snapshot, folder));

  return async (path: string): Promise<PythonPackage | undefined> => {
    const project = foldersUpFrom(folderOf(path)).find((it) =>
      MANIFESTS.some((name) => has(it, name)),
    );
    const published =
      project !== undefined && !has(project, 'manage.py') && (await nameOf(project));
    if (project === undefined || !published) return undefined;

    const [, source = '', name = '', rest] =
      /^(?:(src|lib|python)\/)?(\w+)(\/.+)?\.py$/.exec(relativePath(project, path)) ?? [];
    const root = posix.join(project, source).replace(/^\.$/, '');
    const isOwnName = name.toLowerCase() === published.toLowerCase().replaceAll(/[-.]/g, '_');
    const isPackage = rest !== undefined && (source !== '' || has(root, name, '__init__.py'));
    const exists = tree.folders.has(posix.join(root, name)) || has(root, `${name}.py`);
    return exists && (isOwnName || (isPackage && !NOT_SHIPPED.test(name)))
      ? { root, name }
      : undefined;
  };
}

async function readPublishedName(snapshot: Snapshot, folder: string): Promise<string | undefined> {
  const texts = await Promise.all(
    MANIFESTS.map((name) => readSnapshotText(snapshot, folder, name)),
  );
  const [pyproject, setupCfg, setupPy = ''] = texts;
  const toml = tryParseToml(pyproject);
  const [poetry, uv] = [tableAt(toml, 'tool', 'poetry'), tableAt(toml, 'tool', 'uv')];
  const isPrivate = texts.some((text) => text.includes('Private ::'));
  if (isPrivate || poetry['package-mode'] === false || uv.package === false) return undefined;

  const keywords = [...setupPy.matchAll(/\b(\w+)\s*=\s*(?:['"]([\w.-]+)['"])?/g)];
  const fields = {
    ...Object.fromEntries(keywords.toReversed().map(([, key, value]) => [key, value ?? key])),
    ...Object.fromEntries(parseIni(setupCfg).get('metadata') ?? []),
    ...poetry,
    ...tableAt(toml, 'project'),
  };
  const declared = [...Object.keys(fields), ...stringsOf(fields.dynamic)];
  return LISTING_FIELDS.some((field) => declared.includes(field)) ? textOf(fields.name) : undefined;
}
