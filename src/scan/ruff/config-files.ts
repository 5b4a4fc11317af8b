import { posix } from 'node:path';
import { z } from 'zod';
import { memoize } from '../../core/memoize.js';
import type { Snapshot } from '../../core/records/change.js';
import { lenient } from '../lenient-schema.js';
import { readDeclaredBuiltins } from './declared-builtins.js';
import { readToml } from './read-toml.js';

const list = lenient(z.array(z.string()));
const listsByGlob = lenient(z.record(z.string(), list));

const lintSchema = z.object({
  select: list,
  'extend-select': list,
  ignore: list,
  'extend-ignore': list,
  'per-file-ignores': listsByGlob,
  'extend-per-file-ignores': listsByGlob,
  unfixable: list,
  'typing-modules': list,
  mccabe: lenient(z.object({ 'max-complexity': lenient(z.int()) })),
});

const formatSchema = z.object({
  exclude: list,
  'quote-style': lenient(z.enum(['single', 'double', 'preserve'])),
  'indent-style': lenient(z.enum(['space', 'tab'])),
  'skip-magic-trailing-comma': lenient(z.boolean()),
});

/** The Ruff settings that we read. The project's own file is never passed to Ruff. */
const ruffSchema = lintSchema.extend({
  extend: lenient(z.string()),
  exclude: list,
  'extend-exclude': list,
  builtins: list,
  'line-length': lenient(z.int().min(1).max(320)),
  'indent-width': lenient(z.int().min(1).max(16)),
  format: lenient(formatSchema),
  'target-version': lenient(z.string()),
  'per-file-target-version': lenient(z.record(z.string(), z.string())),
  lint: lenient(lintSchema.extend({ exclude: list })),
});

const pyprojectSchema = z.object({
  project: lenient(z.object({ 'requires-python': lenient(z.string()) })),
  tool: lenient(z.object({ ruff: lenient(ruffSchema) })),
});

/** One file's settings. Lint options that Ruff accepts at the top level are moved into `lint`. */
export interface RuffConfigFile extends z.output<typeof ruffSchema> {
  /** The folder that the file's globs are relative to. `.` is the repository's root. */
  readonly folder: string;
  readonly lint: NonNullable<z.output<typeof ruffSchema>['lint']>;
}

export interface FolderConfig {
  /** The nearest settings file, then the files that it extends. */
  readonly layers: readonly RuffConfigFile[];
  readonly requiresPython?: string;
  /** Built-in names from Flake8's and Pylint's settings, in this folder and those above it. */
  readonly builtins: readonly string[];
}

/** In Ruff's order of precedence. */
const CONFIG_NAMES = ['.ruff.toml', 'ruff.toml', 'pyproject.toml'];
const MAX_EXTENDED_FILES = 10;

/** Returns a function that finds a folder's settings as Ruff would, but within one commit. */
export function createConfigReader(snapshot: Snapshot): (folder: string) => Promise<FolderConfig> {
  const configOf = memoize(readConfig);

  async function readLayer(path: string): Promise<RuffConfigFile | undefined> {
    const toml = await readToml(snapshot, path);
    const settings =
      posix.basename(path) === 'pyproject.toml'
        ? pyprojectSchema.safeParse(toml).data?.tool?.ruff
        : ruffSchema.safeParse(toml).data;
    if (!settings) return undefined;
    const lint = { ...lintSchema.parse(settings), ...settings.lint };
    return { ...settings, folder: posix.dirname(path), lint };
  }

  async function readLayers(path: string): Promise<RuffConfigFile[]> {
    const layers: RuffConfigFile[] = [];
    let layer = await readLayer(path);
    while (layer && layers.length < MAX_EXTENDED_FILES) {
      layers.push(layer);
      if (!layer.extend || posix.isAbsolute(layer.extend)) break;
      layer = await readLayer(posix.join(layer.folder, layer.extend));
    }
    return layers;
  }

  async function readConfig(folder: string): Promise<FolderConfig> {
    const parent = posix.dirname(folder);
    const inherited = parent === folder ? undefined : await configOf(parent);
    const own = await Promise.all(CONFIG_NAMES.map((name) => readLayers(posix.join(folder, name))));
    const toml = await readToml(snapshot, posix.join(folder, 'pyproject.toml'));
    const project = pyprojectSchema.safeParse(toml).data?.project;
    return {
      layers: own.find((layers) => layers.length > 0) ?? inherited?.layers ?? [],
      requiresPython: project?.['requires-python'] ?? inherited?.requiresPython,
      builtins: [...(inherited?.builtins ?? []), ...(await readDeclaredBuiltins(snapshot, folder))],
    };
  }

  return configOf;
}
