import { posix } from 'node:path';
import { TomlError } from 'smol-toml';
import { CodeCraftError } from '../../../core/errors.js';
import type { Snapshot } from '../../../core/records/change.js';
import type { Project } from '../../../core/records/project.js';
import { decodeSource } from '../../../core/text/source.js';
import { pathsIn, relativePath } from '../../../workspace/relative-paths.js';
import { parseIni, parseToml, type TomlTable } from './config-formats.js';
import { isPythonManifest } from './manifest-names.js';

/** The files that say how to install a project. */
export interface PythonManifests {
  /** By path, relative to the project's folder. */
  readonly texts: ReadonlyMap<string, string>;
  readonly pyproject: TomlTable;
  readonly setupCfg: ReturnType<typeof parseIni>;
  readonly setupPy: string;
  /** The relative path of its uv workspace's `pyproject.toml`, which is also a key of `texts`. */
  readonly workspaceFile?: string;
}

export async function readManifests(
  head: Snapshot,
  { folder, workspace }: Pick<Project, 'folder' | 'workspace'>,
): Promise<PythonManifests> {
  const paths = pathsIn(folder, await head.paths());
  const texts = new Map<string, string>();

  async function add(name: string, path: string): Promise<void> {
    const state = await head.read(path);
    // A symlink or a UTF-16 file counts even if we cannot decode it, since the installer can.
    if (state) texts.set(name, decodeSource(path, state)?.text ?? '');
  }

  // The workspace's files are added first, so that the project's own replace them.
  await add('.python-version', posix.join(workspace ?? '', '.python-version'));
  if (workspace !== undefined) await add('uv.lock', posix.join(workspace, 'uv.lock'));
  for (const path of paths.filter((path) => isPythonManifest(path, 'plans-install'))) {
    await add(path, posix.join(folder, path));
  }
  if (workspace === undefined) return parseManifests(texts);

  const shared = posix.join(workspace, 'pyproject.toml');
  const workspaceFile = relativePath(folder, shared);
  await add(workspaceFile, shared);
  return { ...parseManifests(texts), workspaceFile };
}

export function parseManifests(texts: PythonManifests['texts']): PythonManifests {
  const pyproject = readToml(texts, 'pyproject.toml');
  const setupCfg = parseIni(texts.get('setup.cfg'));
  return { texts, pyproject, setupCfg, setupPy: texts.get('setup.py') ?? '' };
}

/** Parses a TOML manifest. A missing file gives an empty table. */
export function readToml(texts: PythonManifests['texts'], path: string): TomlTable {
  try {
    return parseToml(texts.get(path) ?? '');
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    throw new CodeCraftError({
      code: 'manifest-invalid',
      message: `${path} is not valid TOML at line ${cause.line}.`,
      remedy: 'Correct that line, so that the project can be installed.',
      cause,
    });
  }
}
