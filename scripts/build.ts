// Builds dist/, which runs without node_modules: one bundle, its lazy chunks, and their assets.
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { execaSync } from 'execa';
import { LANGUAGES } from '../src/syntax/languages.js';
import { wasmFiles } from '../src/syntax/parser.js';
import { bundle } from './bundle.js';

const run = execaSync({ preferLocal: true, stdio: 'inherit' });

function copy(from: string, to: string, mode = 0o644): void {
  mkdirSync(dirname(to), { recursive: true });
  // Assets lie flat beside the bundle, so two of one name must fail the build.
  copyFileSync(from, to, constants.COPYFILE_EXCL);
  chmodSync(to, mode);
}

/** The declarations that the library's own refer to, and no others. */
function copyTypes(path: string): void {
  const target = join('dist/types', path);
  if (existsSync(target)) return;
  copy(join('build', path), target);
  for (const [, module] of readFileSync(target, 'utf8').matchAll(/['"](\.[^'"]+)\.js['"]/g)) {
    copyTypes(join(dirname(path), `${module}.d.ts`));
  }
}

for (const folder of ['build', 'dist']) rmSync(folder, { recursive: true, force: true });

// ncc cannot read TypeScript 7.
run('tsc', ['--project', 'tsconfig.build.json']);
await bundle('build/index.js', 'dist');

const { resolve } = createRequire(import.meta.url);
const ownAssets = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(py|[cm]js|txt|gradle)$/.test(path))
  .map((path) => join('src', path));
for (const asset of [...ownAssets, ...wasmFiles(LANGUAGES).map((file) => resolve(file))]) {
  // A Python package keeps its folders.
  copy(asset, join('dist', /codecraft_\w+\/.*/.exec(asset)?.[0] ?? basename(asset)));
}
copy('build/entry/bin.js', 'dist/entry/bin.js', 0o755);
copyTypes('index.d.ts');
writeFileSync('dist/package.json', '{ "type": "module" }\n');
