import { posix } from 'node:path';
import { TomlError } from 'smol-toml';
import { CodeCraftError } from '../../../core/errors.js';
import { pathsIn, relativePath, resolveIn } from '../../../core/paths/relative-paths.js';
import type { Snapshot } from '../../../core/records/change.js';
import type { Project } from '../../../core/records/project.js';
import type { RecipeCommand } from '../../../core/records/recipe.js';
import { decodeSource } from '../../../core/text/source.js';
import { parseIni, parseToml, type TomlTable } from './config-formats.js';
import { parseInstallCommands, type RequestedDependencies } from './install-commands.js';
import { isInnerRequirementsFile, isPythonManifest } from './manifest-names.js';
import { includedFiles } from './requirements-file.js';

/** The files that say how to install a project. */
export interface PythonManifests {
  /** By path, relative to the project's folder. */
  readonly texts: ReadonlyMap<string, string>;
  readonly requested: RequestedDependencies;
  readonly pyproject: TomlTable;
  readonly setupCfg: ReturnType<typeof parseIni>;
  readonly setupPy: string;
  /** The relative path of its uv workspace's `pyproject.toml`, which is also a key of `texts`. */
  readonly workspaceFile?: string;
}

/** `installCommands` are those of the project's recipe, which may name further files. */
export async function readManifests(
  head: Snapshot,
  { folder, workspace }: Pick<Project, 'folder' | 'workspace'>,
  installCommands: readonly RecipeCommand[] = [],
): Promise<PythonManifests> {
  const paths = pathsIn(folder, await head.paths());
  const requested = parseInstallCommands(installCommands, folder);
  const texts = new Map<string, string>();

  async function add(name: string, path = resolveIn(folder, name)): Promise<void> {
    const state = path ? await head.read(path) : undefined;
    // A symlink counts even if we cannot read through it, since the installer can.
    if (path && state) texts.set(name, decodeSource(path, state)?.text ?? '');
  }

  // The workspace's lock is added first, so that the project's own replaces it.
  if (workspace !== undefined) await add('uv.lock', posix.join(workspace, 'uv.lock'));
  const names = paths.filter((path) => isPythonManifest(path, 'plans-install'));
  const wanted = new Set([...names, ...requested.files, ...paths.filter(isInnerRequirementsFile)]);
  // The loop also visits the included files that it adds, each once.
  for (const name of wanted) {
    await add(name);
    for (const other of includedFiles(name, texts.get(name) ?? '')) wanted.add(other);
  }
  if (workspace === undefined) return parseManifests(texts, requested);

  const workspaceFile = relativePath(folder, posix.join(workspace, 'pyproject.toml'));
  await add(workspaceFile);
  return { ...parseManifests(texts, requested), workspaceFile };
}

export function parseManifests(
  texts: PythonManifests['texts'],
  requested = parseInstallCommands([], ''),
): PythonManifests {
  const pyproject = readToml(texts, 'pyproject.toml');
  const setupCfg = parseIni(texts.get('setup.cfg'));
  return { texts, requested, pyproject, setupCfg, setupPy: texts.get('setup.py') ?? '' };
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
