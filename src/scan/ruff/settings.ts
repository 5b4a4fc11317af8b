import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Snapshot } from '../../core/records/change.js';
import { createConfigReader, type FolderConfig, type RuffConfigFile } from './config-files.js';

export interface RuffRuleName {
  readonly code: string;
  /** Such as `unused-import`. */
  readonly name: string;
}

/** The project's Ruff settings, as they apply to one file. */
export interface RuffSettings {
  /** The minor version of the oldest Python that the project supports, if it declares one. */
  readonly oldestMinor?: number;
  readonly builtins: readonly string[];
  readonly typingModules: readonly string[];
  readonly maxComplexity?: number;
  /** Whether the settings have a section for the formatter. */
  readonly configuresFormat: boolean;
  /** Absent when the formatter's settings exclude the file. */
  readonly format?: Pick<RuffConfigFile, 'line-length' | 'indent-width' | 'format'>;
  ignores(rule: RuffRuleName): boolean;
  forbidsFix(rule: RuffRuleName): boolean;
}

/** Returns a function that gives a file's settings, or `undefined` if the file is excluded. */
export function createSettingsReader(snapshot: Snapshot) {
  const configOf = createConfigReader(snapshot);

  return async function settingsOf(path: string): Promise<RuffSettings | undefined> {
    // Ruff never enters an excluded folder, whatever settings lie inside it.
    for (const entry of pathPrefixes(path)) {
      if (excludes((await configOf(posix.dirname(entry))).layers, entry)) return undefined;
    }
    const config = await configOf(posix.dirname(path));
    const { layers } = config;
    const excluding = layers.find(({ lint }) => lint.exclude);
    if (excluding && anyMatches(excluding, excluding.lint.exclude, path)) return undefined;

    const ignoredHere = perFileIgnores(layers, path);
    const unfixable = layers.flatMap((layer) => layer.lint.unfixable ?? []);
    return {
      oldestMinor: oldestMinor(config, path),
      builtins: [...(nearest(layers, (layer) => layer.builtins) ?? []), ...config.builtins],
      typingModules: nearest(layers, (layer) => layer.lint['typing-modules']) ?? [],
      maxComplexity: nearest(layers, (layer) => layer.lint.mccabe?.['max-complexity']),
      configuresFormat: layers.some((layer) => layer.format),
      format: formatOf(layers, path),
      ignores: (rule) => specificity(ignoredHere, rule) > 0 || isIgnored(layers, rule),
      forbidsFix: (rule) => specificity(unfixable, rule) > 0,
    };
  };
}

function formatOf(layers: readonly RuffConfigFile[], path: string): RuffSettings['format'] {
  if (layers.some((layer) => anyMatches(layer, layer.format?.exclude, path))) return undefined;
  return {
    'line-length': nearest(layers, (layer) => layer['line-length']),
    'indent-width': nearest(layers, (layer) => layer['indent-width']),
    format: Object.assign({}, ...layers.map((layer) => layer.format).reverse(), { exclude: [] }),
  };
}

function pathPrefixes(path: string): string[] {
  return path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
}

function nearest<Value>(
  layers: readonly RuffConfigFile[],
  pick: (layer: RuffConfigFile) => Value | undefined,
) {
  return layers.map(pick).find((value) => value !== undefined);
}

function excludes(layers: readonly RuffConfigFile[], path: string): boolean {
  return (
    nearest(layers, (layer) => layer.exclude && anyMatches(layer, layer.exclude, path)) ||
    layers.some((layer) => anyMatches(layer, layer['extend-exclude'], path))
  );
}

function perFileIgnores(layers: readonly RuffConfigFile[], path: string): string[] {
  function selectors(layer: RuffConfigFile, key: 'per-file-ignores' | 'extend-per-file-ignores') {
    const table = layer.lint[key];
    if (!table) return undefined;
    return Object.entries(table).flatMap(([glob, codes = []]) =>
      negatableMatches(layer, glob, path) ? codes : [],
    );
  }
  return [
    ...(nearest(layers, (layer) => selectors(layer, 'per-file-ignores')) ?? []),
    ...layers.flatMap((layer) => selectors(layer, 'extend-per-file-ignores') ?? []),
  ];
}

/** `select` never turns a rule off here. It only overrides a broader or an inherited `ignore`. */
function isIgnored(layers: readonly RuffConfigFile[], rule: RuffRuleName): boolean {
  for (const { lint } of layers) {
    const ignored = specificity([...(lint.ignore ?? []), ...(lint['extend-ignore'] ?? [])], rule);
    const selected = specificity([...(lint.select ?? []), ...(lint['extend-select'] ?? [])], rule);
    if (ignored > 0 || selected > 0 || lint.select) return ignored > 0 && ignored >= selected;
  }
  return false;
}

/** How specifically the best selector names the rule, or 0 if none does. `S` is not `SIM`. */
function specificity(selectors: readonly string[], { code, name }: RuffRuleName): number {
  const scores = selectors.map((selector) => {
    if (selector === 'ALL') return 1;
    const prefix = selector === name ? code : selector;
    const isWhole = prefix === 'PL' || /^\d*$/.test(code.slice(prefix.length));
    return code.startsWith(prefix) && isWhole ? prefix.length + 1 : 0;
  });
  return scores.reduce((best, score) => Math.max(best, score), 0);
}

function oldestMinor({ layers, requiresPython }: FolderConfig, path: string): number | undefined {
  const perFile = layers.flatMap((layer) =>
    Object.entries(layer['per-file-target-version'] ?? {}).filter(([glob]) =>
      negatableMatches(layer, glob, path),
    ),
  );
  const target = perFile[0]?.[1] ?? nearest(layers, (layer) => layer['target-version']);
  const minor =
    /^py3(\d+)$/.exec(target ?? '')?.[1] ??
    /(?:>=?|~=|==)\s*3\.(\d+)/.exec(requiresPython ?? '')?.[1];
  return minor === undefined ? undefined : Number(minor);
}

function negatableMatches(layer: RuffConfigFile, glob: string, path: string): boolean {
  const isNegated = glob.startsWith('!');
  return anyMatches(layer, [isNegated ? glob.slice(1) : glob], path) !== isNegated;
}

/** Ruff tries a glob on the name and on the path, and its `*` also matches a slash. */
function anyMatches(
  { folder }: RuffConfigFile,
  globs: string[] | undefined,
  path: string,
): boolean {
  const options = { bash: true, dot: true, nonegate: true, noextglob: true };
  const relative = posix.relative(`/${folder}`, `/${path}`);
  return (globs ?? []).some((glob) => {
    if (glob === '') return false;
    const fromFolder = posix.normalize(glob).replace(/(?<=.)\/$/, '');
    return (
      picomatch.isMatch(posix.basename(path), glob, options) ||
      picomatch.isMatch(relative, fromFolder, options)
    );
  });
}
