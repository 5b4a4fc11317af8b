import { isNativeSource } from '../../core/paths/file-roles.js';
import type { LanguageToolchain } from '../toolchain.js';
import { findNodePackages } from './find-packages.js';
import { installNode } from './install/install.js';
import { readManifestRecipe } from './manifest-recipe.js';
import { NODE_TEST_FILES } from './package-files.js';
import { JAVASCRIPT_DIALECT } from './test-dialect.js';
import { createNodeTestWriter } from './test-writer.js';

const DEPENDENCY_FILE =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?)$/;
const TOOL_SETTINGS =
  /^(\.(npmrc|yarnrc(\.yml)?|babelrc|nvmrc)|[jt]sconfig.*\.json|(vite(st)?|jest|babel)\.(config|workspace|preset|setup|shared)\..*)$/;

export const nodeToolchain: LanguageToolchain = {
  kind: 'node',
  title: 'Node.js',
  findProjects: findNodePackages,
  readManifestRecipe,
  isSource: (path) => NODE_TEST_FILES.source.test(path),
  isSharedSetting: (name) => DEPENDENCY_FILE.test(name) || TOOL_SETTINGS.test(name),
  isInstallInput: (path) => DEPENDENCY_FILE.test(path) || isNativeSource(path),
  testFiles: [NODE_TEST_FILES],
  commandPrograms: /^(node|npm|npx|pnpm|yarn|bunx?|corepack|vitest|jest|mocha)$/,
  installedPrograms: /^(node|np[mx]|pnpm|yarn|bunx?)$/,
  install: installNode,
  async createTestWriter(head, folder, command) {
    const named = (['vitest', 'jest'] as const).find((name) => command.includes(name));
    const framework = /\s--test\b/.test(command) ? 'node' : named;
    return createNodeTestWriter(head, folder, await head.paths(), framework);
  },
  dialect: JAVASCRIPT_DIALECT,
  testSettings:
    /^((vite(st)?|jest)[.-].*(config|workspace|projects|preset|setup|shared).*\.\w+|setup-?tests?\.\w+)$/i,
  testSettingSections: {
    'package.json': /"[^"]*test[^"]*"\s*:\s*"[^\d^~].*|"jest"\s*:\s*\{[\s\S]*?\n[ \t]{0,4}\}/g,
  },
  disablesTests: /\bx(it|test|describe)\b/i,
  fixRules: {
    protectedNames: [
      /^(package\.json|pnpm-workspace\.yaml|[jt]sconfig.*\.json|\.(npm|yarn|babel|swc|mocha)rc.*)$/,
      /^(vite(st)?|jest|babel)[.-].*(config|workspace|projects|preset|setup|shared).*\.\w+$/,
      /^(setup-?tests?|tests?[.-]?setup|global-?(setup|teardown))\.[cm]?[jt]sx?$/i,
      /\.snap(shot)?$/,
    ],
    protectedFolders: ['.yarn', '__snapshots__', '__fixtures__'],
    testImport:
      /(from|import|require\()\s*['"](vitest|@jest\/globals|node:test|@testing-library\/)|import\.meta\.vitest/,
    testRunDetection:
      /\b(?:vitest|jest|node:test|NODE_ENV|NODE_TEST_\w+|(?:VITEST|JEST)_\w+)\b|\bimport\.meta\.env\.(?:MODE|TEST)\b/gi,
    skippedTest: /\b(?:it|test|describe|suite|t|ctx|context)\.(?:only|skip(?:If)?|todo)\b/gi,
    suppression:
      /@ts-(?:ignore|expect-error|nocheck)|\b(?:eslint|oxlint)-disable|\bbiome-ignore|\b(?:istanbul|[cv]8) ignore|\bnode:coverage/g,
  },
};
