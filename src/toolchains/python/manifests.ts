import { posix } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { CodeCraftError } from '../../core/errors.js';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import { splitLines } from '../../core/text/lines.js';
import { decodeSource } from '../../core/text/source.js';
import { pathsIn, relativePath } from '../../workspace/folders.js';
import { isPythonManifest } from './manifest-names.js';

/** A project's file paths, relative to its folder, and the text of its install manifests. */
export interface PythonManifests {
  readonly paths: readonly string[];
  readonly texts: ReadonlyMap<string, string>;
  /** The relative path of its uv workspace's `pyproject.toml`, which is also a key of `texts`. */
  readonly workspaceFile?: string;
}

export type TomlTable = Readonly<Record<string, unknown>>;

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
  if (workspace === undefined) return { paths, texts };

  const shared = posix.join(workspace, 'pyproject.toml');
  const workspaceFile = relativePath(folder, shared);
  await add(workspaceFile, shared);
  return { paths, texts, workspaceFile };
}

/** Parses a TOML manifest. A missing file gives an empty table. */
export function readToml({ texts }: PythonManifests, path: string): TomlTable {
  try {
    return parse(texts.get(path) ?? '', { integersAsBigInt: 'asNeeded' });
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

/** Sections of the INI dialect that Python's configparser reads. Indented lines continue a value. */
export function parseIni(text: string): Map<string, Map<string, string>> {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let key: string | undefined;
  let keyIndent = 0;
  for (const line of splitLines(text).filter((line) => !/^\s*([#;]|$)/.test(line))) {
    const content = line.trim();
    const indent = line.length - line.trimStart().length;
    const header = /^\[(.+)\]/.exec(content)?.[1];
    const separator = content.search(/[=:]/);
    if (key !== undefined && indent > keyIndent) {
      section.set(key, `${section.get(key)}\n${content}`.trim());
    } else if (header) {
      section = sections.get(header) ?? new Map();
      sections.set(header, section);
      key = undefined;
    } else if (separator > 0) {
      key = content.slice(0, separator).trim().toLowerCase();
      keyIndent = indent;
      section.set(key, content.slice(separator + 1).trim());
    }
  }
  return sections;
}

// The accessors below ignore values of the wrong type, which the installer will report.

export function tableAt(value: unknown, ...keys: string[]): TomlTable {
  const found = keys.reduce((outer, key) => (isTable(outer) ? outer[key] : undefined), value);
  return isTable(found) ? found : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === 'string');
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function isTable(value: unknown): value is TomlTable {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
