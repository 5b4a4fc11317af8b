import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { z } from 'zod';
import { memoize } from '../../core/memoize.js';
import { folderOf, foldersUpFrom, resolveIn } from '../../core/paths/relative-paths.js';
import { readSource, type Snapshot } from '../../core/records/change.js';
import type { FileTree } from './file-tree.js';

/** A solution-style `tsconfig.json` leaves the options to `tsconfig.app.json`. */
const CONFIG_NAMES = ['tsconfig.json', 'jsconfig.json', 'tsconfig.app.json'];
const MAX_EXTENDS = 8;

const configSchema = z
  .object({
    extends: z.union([z.array(z.string()), z.string().transform((one) => [one])]).catch([]),
    compilerOptions: z
      .object({
        baseUrl: z.string().optional(),
        paths: z.record(z.string(), z.array(z.string())).optional(),
      })
      .catch({}),
  })
  .catch({ extends: [], compilerOptions: {} });

interface Aliases {
  readonly baseUrl?: string;
  readonly paths?: { readonly folder: string; readonly patterns: Record<string, string[]> };
}

/** Gives the paths, in order, that the nearest `tsconfig.json` makes of a module's name. */
export function readPathAliases(snapshot: Snapshot, tree: FileTree) {
  const readConfig = memoize(async (path: string, depth: number): Promise<Aliases> => {
    const file = depth < MAX_EXTENDS ? await readSource(snapshot, path) : undefined;
    const { extends: parents, compilerOptions } = configSchema.parse(parse(file?.text ?? ''));
    const { baseUrl, paths } = compilerOptions;
    const folder = folderOf(path);
    const inherited = parents
      .filter((parent) => parent.startsWith('.'))
      .flatMap((parent) => resolveIn(folder, parent.replace(/(\.json)?$/, '.json')) ?? [])
      .map((parent) => readConfig(parent, depth + 1));
    const own = {
      ...(baseUrl !== undefined && { baseUrl: resolveIn(folder, baseUrl) }),
      ...(paths && { paths: { folder, patterns: paths } }),
    };
    return Object.assign({}, ...(await Promise.all(inherited)), own);
  });

  return async (importer: string, module: string): Promise<string[]> => {
    const nearest = foldersUpFrom(folderOf(importer))
      .map((folder) => CONFIG_NAMES.map((name) => posix.join(folder, name)))
      .map((paths) => paths.filter((path) => tree.files.has(path)))
      .find((paths) => paths.length > 0);
    const configs = await Promise.all((nearest ?? []).map((path) => readConfig(path, 0)));
    const { baseUrl, paths } = configs.find((each) => each.paths) ?? configs[0] ?? {};
    const aliased = paths ? expand(module, paths.patterns) : [];
    const targets = [...aliased, ...(baseUrl === undefined ? [] : [module])];
    return targets.flatMap((target) => resolveIn(baseUrl ?? paths?.folder ?? '', target) ?? []);
  };
}

/** An exact pattern wins, and then the one with the longest start. */
function expand(module: string, patterns: Record<string, string[]>): string[] {
  if (Object.hasOwn(patterns, module)) return patterns[module] ?? [];
  const [best] = Object.entries(patterns)
    .filter(([pattern]) => pattern.includes('*'))
    .map(([pattern, targets]) => {
      const [start = '', end = ''] = pattern.split('*');
      return { start, end, targets };
    })
    .filter(({ start, end }) => module.startsWith(start) && module.endsWith(end))
    .sort((a, b) => b.start.length - a.start.length);
  const matched = module.slice(best?.start.length, module.length - (best?.end.length ?? 0));
  return best?.targets.map((target) => target.replace('*', () => matched)) ?? [];
}
