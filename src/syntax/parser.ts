import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Node, Parser } from 'web-tree-sitter';
import { assetPath } from '../core/assets.js';
import { memoize, memoizeWeakly } from '../core/memoize.js';
import type { SourceFile } from '../core/text/source.js';
import { type Language, languageOf } from './languages.js';
import { keepRecentTrees } from './recent-trees.js';

const RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';

/**
 * The scanners, the search for callers and the overview all read the same files. This holds both
 * sides of 50,000 lines, in about 110 MB.
 */
const MAX_KEPT_CHARACTERS = 3_500_000;
let keptCharacters = MAX_KEPT_CHARACTERS;
const parse = keepRecentTrees(() => keptCharacters);

/** If the files do not all fit, each tree is dropped before its next use, so few are worth keeping. */
export function prepareToParse(files: readonly SourceFile[]): void {
  const total = files.reduce((sum, it) => sum + (languageOf(it.path) ? it.text.length : 0), 0);
  keptCharacters = total <= MAX_KEPT_CHARACTERS ? MAX_KEPT_CHARACTERS : MAX_KEPT_CHARACTERS / 10;
}

/** The tree lives in WebAssembly memory and may be freed after `read`, which must keep no node. */
export async function readTree<Result>(
  text: string,
  language: Language,
  read: (root: Node) => Result,
): Promise<Result> {
  const tree = parse(await loadParser(language), text);
  if (!tree) throw new Error(`The ${language.name} parser returned no tree.`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

/** The `.wasm` files that parsing needs, as their packages name them. The build copies them. */
export function wasmFiles(languages: readonly Language[]): string[] {
  return [RUNTIME, ...languages.map(grammarOf)];
}

function grammarOf({ name }: Language): string {
  return `@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`;
}

const loadParser = memoizeWeakly(async (language: Language): Promise<Parser> => {
  const treeSitter = await loadRuntime();
  const grammar = await treeSitter.Language.load(findWasmFile(grammarOf(language)));
  return new treeSitter.Parser().setLanguage(grammar);
});

const loadRuntime = memoize(async () => {
  const treeSitter = await import('web-tree-sitter');
  await treeSitter.Parser.init({ locateFile: () => findWasmFile(RUNTIME) });
  return treeSitter;
});

/** Finds a `.wasm` file beside the bundle or, when run from source, in its package. */
function findWasmFile(file: string): string {
  const bundled = assetPath(import.meta.url, file.slice(file.lastIndexOf('/') + 1));
  return existsSync(bundled) ? bundled : createRequire(import.meta.url).resolve(file);
}
