// Bundles compiled JavaScript with ncc, and minifies the result.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { parse } from '@babel/parser';
import { minifySync } from '@swc/core';
import { withInsertions } from '../src/syntax/statements.js';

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
    const output = name.endsWith('.js') ? withEagerModules(minify(source.toString())) : source;
    writeFileSync(join(folder, name), output);
  }
}

/** Node reads half as much at each start. Functions and classes keep their names for stack traces. */
function minify(code: string): string {
  const mangle = { keep_fnames: true, keep_classnames: true };
  return minifySync(code, { module: true, compress: false, mangle }).code;
}

/**
 * A chunk exports each module as an arrow function, which V8 parses when the chunk is loaded and
 * again when it is called. It compiles `(function () {})` at once, which starts a review 0.1 s sooner.
 */
function withEagerModules(code: string): string {
  const modules = parse(code, { sourceType: 'module' })
    .program.body.flatMap((it) => (it.type === 'ExportNamedDeclaration' && it.declaration) || [])
    .flatMap((it) => (it.type === 'VariableDeclaration' ? it.declarations : []))
    .flatMap(({ init }) => (init?.type === 'ObjectExpression' ? init.properties : []))
    .flatMap((it) => (it.type === 'ObjectProperty' ? it.value : []))
    .filter((it) => it.type === 'ArrowFunctionExpression');
  const textOf = ({ start, end }: Pick<(typeof modules)[number], 'start' | 'end'>) =>
    code.slice(start ?? 0, end ?? 0);
  return withInsertions(
    code,
    modules.map(({ start, end, params, body }) => ({
      at: start ?? 0,
      end: end ?? 0,
      text: `(function(${params.map(textOf).join()})${textOf(body)})`,
    })),
  );
}
