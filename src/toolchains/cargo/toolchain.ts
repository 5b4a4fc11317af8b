import { installWith } from '../build-tool.js';
import { type LanguageToolchain, NO_SKIPS } from '../toolchain.js';
import { CARGO_DOWNLOADS } from './dependency-cache.js';
import { findCargoWorkspaces } from './find-workspaces.js';
import { buildTests, fetchCrates } from './install.js';
import { isRustSource, listDependencies, RUST_TEST } from './manifests.js';
import { openCargo } from './open-tool.js';
import { readCargoRecipe } from './recipe.js';
import { openCargoRunner } from './runner.js';
import { createRustTestWriter, rustTestDefinitions } from './test-writer.js';

const SETTINGS = /^(Cargo\.(toml|lock)|rust-toolchain(\.toml)?)$/;
/** A doc comment's example, an item that only tests get, and all from the first test to the end. */
const INLINE_TESTS =
  /^[ \t]*\/\/[/!] *```(?:.*\r?\n)+?[ \t]*\/\/[/!] *```|^[ \t]*#\[(?:(?:\w+::)?(?:rs)?test\b|cfg\(.*\btest\b.*\s*(?:#.*\s*)*(?:pub\S* )?(?:mod \w+ *\{|fn |impl\b))[\s\S]*|#\[cfg\(test\)\]\s*.*/gm;

export const cargoToolchain: LanguageToolchain = {
  kind: 'cargo',
  title: 'Cargo',
  listDependencies,
  findProjects: findCargoWorkspaces,
  isSource: isRustSource,
  isSharedSetting: (name) => SETTINGS.test(name),
  isInstallInput: (path) => SETTINGS.test(path.replace(/.*\//, '')) || /(^|\/)\.cargo\//.test(path),
  testFiles: [{ source: /\.rs$/, definition: RUST_TEST }],
  canBeEmbedded: true,
  commandPrograms: /^cargo$/,
  installedPrograms: /^(cargo|rustc|rustdoc)$/,
  readManifestRecipe: readCargoRecipe,
  install: installWith({
    open: openCargo,
    download: fetchCrates,
    cache: CARGO_DOWNLOADS,
    prepare: buildTests,
    openRunner: openCargoRunner,
  }),
  createTestWriter: createRustTestWriter,
  dialect: {
    languages: ['rust'],
    nameOf: (parts) => parts.at(-1) ?? '',
    definitionsOf: rustTestDefinitions,
    assertion: /\b(assert\w*|panic)!\s*\((?!true\))/,
    forbidden: [[/#!?\[(ignore|cfg(_attr)?\((?!test\)))/, NO_SKIPS]],
  },
  testSettings: /^Cargo\.toml$/,
  disablesTests: /#!?\[(ignore|cfg)/,
  fixRules: {
    protectedNames: [SETTINGS, /^build\.rs$/],
    protectedFolders: ['.cargo'],
    testImport: /^#!\[cfg\(test\)\]/m,
    inlineTests: INLINE_TESTS,
    testRunDetection: /\bcfg(?:!|_attr)?\s*\([^\n]*\btest\b|\bCARGO_(?:BIN_EXE|TARGET_TMPDIR)/g,
    skippedTest: /#\[(?:ignore|should_panic)\b/g,
    suppression: /#!?\[(?:allow|expect)\(|\bcatch_unwind\b/g,
  },
};
