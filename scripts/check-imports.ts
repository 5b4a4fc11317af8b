// Checks that each folder of src/ imports only from those below it. Biome checks for file cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix, sep } from 'node:path';
import { Language, type Node, Parser, Query } from 'web-tree-sitter';

/** Top first. Folders that share a layer may not import each other. */
const LAYERS = [
  ['entry'],
  ['workflows'],
  ['publish'],
  ['create', 'debug'],
  ['repair', 'release'],
  ['fix'],
  ['prove'],
  ['review'],
  ['scan', 'locate'],
  ['report'],
  ['agent'],
  ['project'],
  ['syntax'],
  ['store'],
  ['config'],
  ['model', 'sandbox', 'git', 'github', 'mcp', 'telemetry'],
  ['http'],
  ['core'],
];

/** All that core/ may take from outside, since it does no I/O. */
const PURE_MODULES = /^(node:(buffer|crypto|path|url|util)|diff|iconv-lite|picomatch|zod)(\/|$)/;

const REFERENCES = `
  (import_statement source: (_) @module)
  (import_require_clause source: (_) @module)
  (export_statement source: (_) @module)
  (call_expression function: (import) arguments: (arguments (_) @module))
  ((identifier) @io (#any-of? @io "fetch" "process" "console"))`;

/** The library's face and the entry points may use each other, so they count as one folder. */
function folderOf(path: string): string {
  return /^index\.[jt]s$/.test(path) ? 'entry' : (path.split('/')[0] ?? path);
}

function layerOf(folder: string): number {
  return LAYERS.findIndex((layer) => layer.includes(folder));
}

function importProblem(path: string, argument: Node): string | undefined {
  if (['comment', 'object'].includes(argument.type)) return undefined;
  if (argument.type !== 'string') return 'a computed import cannot be checked; name the module';

  const from = folderOf(path);
  const specifier = argument.text.slice(1, -1);
  if (!specifier.startsWith('.') && !specifier.startsWith('/')) {
    const isAllowed = from !== 'core' || PURE_MODULES.test(specifier);
    return isAllowed ? undefined : `core does no I/O, and ${specifier} is not known to be pure`;
  }

  const to = specifier.startsWith('/') ? '' : folderOf(posix.join(posix.dirname(path), specifier));
  if (layerOf(to) === -1) return `${specifier} is outside the layers`;
  if (to === from || layerOf(to) > layerOf(from)) return undefined;
  return `${from} may not import ${to}, which is not below it`;
}

function globalProblem(path: string, { text }: Node): string | undefined {
  return folderOf(path) === 'core' ? `core does no I/O, so it may not use ${text}` : undefined;
}

async function findProblems(root: string, paths: readonly string[]): Promise<string[]> {
  await Parser.init();
  const grammar = '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm';
  const language = await Language.load(createRequire(import.meta.url).resolve(grammar));
  const parser = new Parser().setLanguage(language);
  const query = new Query(language, REFERENCES);

  return paths.flatMap((path) => {
    if (layerOf(folderOf(path)) === -1) return `${root}/${path}: ${folderOf(path)} is in no layer`;
    const tree = parser.parse(readFileSync(join(root, path), 'utf8'));
    if (!tree) return `${root}/${path}: could not be parsed`;

    const problems = query.captures(tree.rootNode).flatMap(({ name, node }) => {
      const problem = name === 'module' ? importProblem(path, node) : globalProblem(path, node);
      return problem ? `${root}/${path}:${node.startPosition.row + 1}: ${problem}` : [];
    });
    tree.delete();
    return problems;
  });
}

const root = process.argv[2] ?? 'src';
const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.[cm]?[jt]s$/.test(path))
  .map((path) => path.replaceAll(sep, '/'))
  .sort();
const problems = await findProblems(root, paths);

if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else {
  console.log(`The imports of ${paths.length} files keep to the layers.`);
}
