import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import { folderOf, foldersUpFrom, resolveIn } from '../../core/paths/relative-paths.js';
import type { SourceFile } from '../../core/text/source.js';

/** The folder of each of the repository's own packages, by the name under which it is imported. */
export type PackageFolders = ReadonlyMap<string, string>;

/**
 * How the files of a language refer to each other. A file imports every file that provides a key
 * which it uses. Aliases and search paths are not read, so a rule errs towards too many imports.
 */
export interface ImportRule {
  readonly source: RegExp;
  /** The manifest that gives a folder a name for imports, and a pattern that captures that name. */
  readonly manifest?: { readonly file: string; readonly name: RegExp };
  provides(path: string): string[];
  uses(file: SourceFile, packages: PackageFolders): string[];
}

const PYTHON_FROM = /^[ \t]*(?:>>> )?from +(\.*)([\w.]*) +import +(\([^)]*|(?:.*\\\r?\n)*.*)/gm;
const PYTHON_IMPORT = /^[ \t]*(?:>>> )?import +(.+)/gm;
/** Settings, `patch` and `import_module` name modules in strings. */
const PYTHON_DOTTED_STRING = /['"]([a-z_]\w*(?:[.:]\w+)+)['"]/gi;
const SCRIPT_IMPORT = /\b(?:from|import|require\w*|import\w+|\w*[mM]ock)\s*\(?\s*['"`]([^'"`\s]+)/g;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|lib)(\/|$)/;
/** These tests start the whole application, and so use classes that they do not name. */
const JVM_APPLICATION_TEST = /@(SpringBoot|WebMvc|WebFlux|DataJpa|Quarkus|Micronaut)Test\b/;

const PYTHON: ImportRule = {
  source: /\.pyi?$/,
  provides: moduleKeys,
  uses({ path, text }) {
    const toPath = (dotted: string): string => dotted.replaceAll(/[.:]/g, '/');
    const from = [...text.matchAll(PYTHON_FROM)].flatMap(([, dots = '', name = '', list = '']) => {
      const folder = dots && `/${foldersUpFrom(folderOf(path))[dots.length - 1] ?? ''}`;
      const module = posix.join(folder, toPath(name));
      return [module, ...wordsIn(list).map((member) => posix.join(module, member))];
    });
    const plain = captures(text, PYTHON_IMPORT).flatMap((list) => list.match(/[\w.]+/g) ?? []);
    const dotted = [...plain, ...captures(text, PYTHON_DOTTED_STRING)].map(toPath);
    const fixtures = isTestFile(path) ? foldersUpFrom(folderOf(path)) : [];
    return [
      ...from,
      ...dotted.flatMap(foldersUpFrom),
      ...fixtures.map((folder) => posix.join('/', folder, 'conftest')),
    ];
  },
};

const SCRIPT: ImportRule = {
  source: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  manifest: { file: 'package.json', name: /"name"\s*:\s*"([^"]+)"/ },
  provides: (path) => [...moduleKeys(path), ...treeKeys(path)],
  uses: ({ path, text }, packages) =>
    captures(text, SCRIPT_IMPORT).flatMap((specifier) => {
      const module = specifier.replace(/\?.*/, '').replace(SCRIPT.source, '');
      if (!module.startsWith('.')) {
        const folder = foldersUpFrom(module).flatMap((name) => packages.get(name) ?? []);
        // An alias such as `@/cart` or `@app/cart` stands for an unknown start of the path.
        const aliased = [module.replace(/^[@~#$]\/?/, ''), module.replace(/^[@~#$][^/]*\//, '')];
        return [...folder.map(treeKey), ...aliased];
      }
      const target = resolveIn(folderOf(path), module) ?? '';
      // A package's entry point and its build output may come from any of its sources.
      const built = BUILD_OUTPUT.exec(target);
      const isBuilt = built && !path.startsWith(target.slice(0, built.index + built[0].length));
      const root = isBuilt && built[2] !== 'lib' ? target.slice(0, built.index) : target;
      const isPackage = [...packages.values()].includes(root);
      return [
        `/${target}`,
        ...(isBuilt ? [`/${target.replace(BUILD_OUTPUT, '$1src$3')}`] : []),
        ...(isPackage ? [treeKey(root)] : []),
      ];
    }),
};

const GO: ImportRule = {
  source: /\.go$/,
  manifest: { file: 'go.mod', name: /^module\s+"?([^\s"]+)/m },
  provides: (path) => [`package:${folderOf(path)}`],
  uses({ path, text }, packages) {
    const imported = captures(text, /^(?:import)?[ \t]*[\w.]*[ \t]*"([^"\n]+)"/gm).flatMap((name) =>
      foldersUpFrom(name).flatMap((module) => {
        const folder = packages.get(module);
        return folder === undefined
          ? []
          : (resolveIn(folder, `.${name.slice(module.length)}`) ?? []);
      }),
    );
    return [folderOf(path), ...imported].map((folder) => `package:${folder}`);
  },
};

/** Where a class or module is named like its file, any mention of that name counts as an import. */
const BY_NAME: ImportRule = {
  source: /\.(java|kts?|scala|groovy|rs|e?rb|php|cs|fs|swift|dart|exs?|cc?|cpp|h|hpp|sh|bats)$/,
  provides: (path) => [nameKey(posix.basename(moduleOf(path))), 'application'],
  uses: ({ path, text }) => [
    ...wordsIn(text).map(nameKey),
    // A crate's root re-exports its modules, and its integration tests run its binary.
    ...(path.endsWith('.rs') ? ['lib', 'main'].map(nameKey) : []),
    ...(JVM_APPLICATION_TEST.test(text) ? ['application'] : []),
  ],
};

export const IMPORT_RULES: readonly ImportRule[] = [PYTHON, SCRIPT, GO, BY_NAME];

export function importRuleOf(path: string): ImportRule | undefined {
  return IMPORT_RULES.find(({ source }) => source.test(path));
}

/** The path without its extension, or its folder if the file stands for that. */
export function moduleOf(path: string): string {
  return path.replace(/\.\w+$/, '').replace(/(^|\/)(index|__init__|mod)$/, '');
}

/** A module's path from the root, and each end of that path, since any folder may be searched. */
function moduleKeys(path: string): string[] {
  return [moduleOf(path), path.replace(/\.\w+$/, '')].flatMap((module) => {
    const parts = module.split('/');
    return [`/${module}`, ...parts.map((_, start) => parts.slice(start).join('/'))].filter(Boolean);
  });
}

function treeKeys(path: string): string[] {
  return isTestFile(path) ? [] : foldersUpFrom(folderOf(path)).map(treeKey);
}

function treeKey(folder: string): string {
  return `tree:${folder}`;
}

function nameKey(name: string): string {
  return `name:${name.replaceAll(/[-_]/g, '').toLowerCase()}`;
}

function wordsIn(text: string): string[] {
  return [...new Set(text.match(/\w+/g))];
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, captured = '']) => captured);
}
