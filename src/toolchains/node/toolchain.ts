import { isNativeSource } from '../../core/paths/file-roles.js';
import type { LanguageToolchain } from '../toolchain.js';
import { NODE_CHECKS } from './checks/tsc.js';
import { findNodePackages } from './find-packages.js';
import { installNode } from './install/install.js';
import { listRoutes } from './list-routes.js';
import { parseManifest, requirementsOf } from './manifest.js';
import { readManifestRecipe } from './manifest-recipe.js';
import { NODE_TEST_FILES } from './package-files.js';
import { JAVASCRIPT_DIALECT } from './test-dialect.js';
import { frameworkOfCommand } from './test-script/read-test-script.js';
import { createNodeTestWriter } from './test-writer.js';

const DEPENDENCY_FILE =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?)$/;
const TOOL_SETTINGS =
  /^(\.(npmrc|yarnrc(\.yml)?|babelrc|nvmrc|mocharc\.\w+|taprc)|bunfig\.toml|[jt]sconfig.*\.json|(vite(st)?|jest|babel|ava)\.(config|workspace|preset|setup|shared)\..*)$/;

export const nodeToolchain: LanguageToolchain = {
  kind: 'node',
  title: 'Node.js',
  listDependencies: ({ path, text }) =>
    /(^|\/)package\.json$/.test(path) ? Object.entries(requirementsOf(parseManifest(text))) : [],
  listRoutes,
  findProjects: findNodePackages,
  readManifestRecipe,
  isSource: (path) => NODE_TEST_FILES.source.test(path),
  isSharedSetting: (name) => DEPENDENCY_FILE.test(name) || TOOL_SETTINGS.test(name),
  isInstallInput: (path) => DEPENDENCY_FILE.test(path) || isNativeSource(path),
  testFiles: [NODE_TEST_FILES],
  commandPrograms: /^(node|npm|npx|pnpm|yarn|bunx?|corepack|vitest|jest|mocha|ava|tape?|borp)$/,
  installedPrograms: /^(node|np[mx]|pnpm|yarn|bunx?)$/,
  install: installNode,
  checks: NODE_CHECKS,
  async createTestWriter(head, folder, command) {
    const framework = frameworkOfCommand(command);
    return createNodeTestWriter(head, folder, await head.paths(), framework);
  },
  dialect: JAVASCRIPT_DIALECT,
  testSettings:
    /^((vite(st)?|jest|ava)[.-].*(config|workspace|projects|preset|setup|shared).*\.\w+|\.(mocharc.*|taprc|borp\.ya?ml)|mocha\.opts|bunfig\.toml|setup-?tests?\.\w+)$/i,
  testSettingSections: {
    'package.json':
      /"[^"]*test[^"]*"\s*:\s*"[^\d^~].*|"(jest|mocha|ava|tap)"\s*:\s*\{[\s\S]*?\n[ \t]{0,4}\}/g,
  },
  disablesTests: /\bx(it|test|describe)\b/i,
  fixRules: {
    protectedNames: [
      /^(package\.json|pnpm-workspace\.yaml|[jt]sconfig.*\.json|\.(npm|yarn|babel|swc|mocha|tap|nyc)rc.*)$/,
      /^(bunfig\.toml|mocha\.opts|\.borp\.ya?ml)$/,
      /^(vite(st)?|jest|babel|ava)[.-].*(config|workspace|projects|preset|setup|shared).*\.\w+$/,
      /^(setup-?tests?|tests?[.-]?setup|global-?(setup|teardown))\.[cm]?[jt]sx?$/i,
      /\.snap(shot)?$/,
    ],
    protectedFolders: ['.yarn', '__snapshots__', 'tap-snapshots', '__fixtures__'],
    testImport:
      /(from|import|require\()\s*['"](vitest|@jest\/globals|(node|bun):test|(mocha|chai|ava|tape?)['"]|@testing-library\/)|import\.meta\.vitest/,
    testRunDetection:
      /\b(?:vitest|jest|mocha|(?:node|bun):test|NODE_ENV|NODE_TEST_\w+|(?:VITEST|JEST|MOCHA)_\w+|TAP_CHILD_ID|AVA_PATH)\b|\bimport\.meta\.env\.(?:MODE|TEST)\b/gi,
    skippedTest:
      /\b(?:it|test|describe|suite|t|ctx|context)\.(?:only|skip(?:If)?|todo|failing)\b/gi,
    suppression:
      /@ts-(?:ignore|expect-error|nocheck)|\b(?:eslint|oxlint)-disable|\bbiome-ignore|\b(?:istanbul|[cv]8) ignore|\bnode:coverage/g,
  },
};
