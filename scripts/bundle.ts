// Bundles compiled JavaScript with ncc, and minifies the result.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { minifySync } from '@swc/core';

/** ncc has no types of its own. */
type Ncc = (
  entry: string,
  options: object,
) => Promise<{ code: string; assets: Record<string, { source: string | Buffer }> }>;

const ncc: Ncc = createRequire(import.meta.url)('@vercel/ncc');

export async function bundle(entry: string, folder: string): Promise<void> {
  const { code, assets } = await ncc(resolve(entry), {
    // web-tree-sitter breaks unless `module` stays external.
    externals: ['module'],
    // ncc takes a path such as `resolve(cache, 'tools', name)` for files of this repository, copies
    // them, and points the path into the bundle. This limits that to a folder that does not exist.
    filterAssetBase: resolve('build/no-assets'),
    license: 'licenses.txt',
    target: 'es2022',
    cache: false,
    quiet: true,
  });
  mkdirSync(folder, { recursive: true });
  for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
    writeFileSync(join(folder, name), name.endsWith('.js') ? minify(source.toString()) : source);
  }
}

/** Node reads half as much at each start. Functions and classes keep their names for stack traces. */
function minify(code: string): string {
  const mangle = { keep_fnames: true, keep_classnames: true };
  return minifySync(code, { module: true, compress: false, mangle }).code;
}
