import { resolveExports, resolveImports } from 'resolve-pkg-maps';
import { z } from 'zod';
import type { PackageJson } from '../node/manifest.js';

type Conditions = Parameters<typeof resolveExports>[0];

/** Every usual condition is tried, since any of them leads to the same source. */
const CONDITIONS = [['source'], ['types', 'import'], ['import', 'node'], ['require', 'node']];
const OUTPUT_FOLDER =
  /^(dist|build|out|lib|esm?|cjs|types)\/((esm?|cjs|mjs|commonjs|types|src)\/)?/;

const isMap = (value: unknown): boolean => typeof value === 'object' && value !== null;
const exportsSchema = z.custom<Conditions>((value) => typeof value === 'string' || isMap(value));
const importsSchema = z.custom<Parameters<typeof resolveImports>[0]>(isMap);

/** The files, relative to the package, that `subpath` may load. Its main entry is `''`. */
export function entryTargets(manifest: PackageJson, subpath: string): string[] {
  const exports = exportsSchema.safeParse(manifest.exports).data;
  if (exports) return underEachCondition((names) => resolveExports(exports, subpath, names));
  if (subpath !== '') return [subpath];
  const named = [manifest.types, manifest.module, manifest.main].filter((it) => it !== undefined);
  return named.length > 0 ? named : ['index'];
}

/** The files that a name such as `#cart` may load. */
export function privateImportTargets(manifest: PackageJson, module: string): string[] {
  const imports = importsSchema.safeParse(manifest.imports).data;
  return imports ? underEachCondition((names) => resolveImports(imports, module, names)) : [];
}

function underEachCondition(resolve: (conditions: string[]) => string[]): string[] {
  return CONDITIONS.flatMap((conditions) => {
    try {
      return resolve(conditions);
    } catch {
      // The package offers nothing by this name under these conditions.
      return [];
    }
  });
}

/** Where the source of a built file such as `dist/esm/cart.d.ts` usually is, without its extension. */
export function likelySources(target: string): string[] {
  const stem = target.replace(/^\.\//, '').replace(/(\.d)?\.[cm]?[jt]sx?$/, '');
  const inner = stem.replace(OUTPUT_FOLDER, '');
  return [`src/${inner}`, `source/${inner}`, `lib/${inner}`, inner];
}
