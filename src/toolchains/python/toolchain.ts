import { isNativeSource, isPython } from '../../core/paths/file-roles.js';
import type { LanguageToolchain } from '../toolchain.js';
import { PYTHON_CHECKS } from './checks/table.js';
import { findPythonProjects, isPythonTest } from './find-projects.js';
import { installPython } from './install/install.js';
import { listRoutes } from './list-routes.js';
import { readManifestRecipe } from './manifest-recipe.js';
import { differsOnlyForLinters } from './manifests/linter-sections.js';
import { listDependencies } from './manifests/list-dependencies.js';
import { isPythonManifest } from './manifests/manifest-names.js';
import { createTestPathGenerator } from './pytest/new-test-paths.js';
import { styleOfCommand } from './test-style.js';

export const pythonToolchain: LanguageToolchain = {
  kind: 'python',
  title: 'Python',
  findProjects: findPythonProjects,
  readManifestRecipe,
  listDependencies,
  listRoutes,
  isSource: isPython,
  isSharedSetting: (name) => isPythonManifest(name, 'shared-setting'),
  isInstallInput: (path, text) =>
    isPythonManifest(path, 'changes-install') ||
    isNativeSource(path) ||
    // A requirements file that another includes with `-r` can have any name.
    (/\.(txt|in|pip|lock)$/.test(path) && /^[\w.-]+(\[.*\])? *[=~<>!]=? *=?\d/m.test(text)),
  keepsInstall: differsOnlyForLinters,
  testFiles: [
    {
      source: /\.py$/,
      path: /(^|\/)(test[^/]*|[^/]*_(tests?|spec))\.py$|(^|\/)tests?\//,
      definition: /^[ \t]*(async +)?def +test/m,
    },
  ],
  commandPrograms: /^(python[\d.]*|pytest|pip3?|uv|poetry|pdm|pipenv|django-admin|hatch|tox|nox)$/,
  installedPrograms: /^(python[\d.]*|pip3?|uv|pytest|coverage)$/,
  isTestWithoutManifest: isPythonTest,
  setupCoversNestedProjects: true,
  install: installPython,
  checks: PYTHON_CHECKS,
  async createTestWriter(head, folder, command) {
    const paths = await head.paths();
    const testFiles = paths.filter(isPythonTest);
    return {
      newTestPath: createTestPathGenerator(folder, { paths, testFiles }),
      styleOf: () => styleOfCommand(command),
    };
  },
  dialect: {
    languages: ['python'],
    nameOf: (parts) => parts.join('.'),
    assertion: /^\s*assert\s+(?!True\s*$)|\.assert\w+\(|\b(raises|warns)\(/,
    forbidden: [[/\bmark\.flaky\b|^\s*(@|from |import )flaky\b/m, 'Never retry a test.']],
  },
  testSettings: /^(conftest\.py|\.?pytest\.(ini|toml))$/i,
  testSettingSections: {
    'pyproject.toml': /^\[tool\.pytest[\s\S]*?(?=^\[(?!tool\.pytest)|(?![\s\S]))|^pytest\..*/gm,
    'setup.cfg': /^\[tool:pytest\][\s\S]*?(?=^\[|(?![\s\S]))/gm,
    'tox.ini': /^\[pytest\][\s\S]*?(?=^\[|(?![\s\S]))/gm,
  },
  disablesTests: /xfail|deselect|__test__|python_|testpaths|addopts/i,
  fixRules: {
    protectedNames: [
      /^(pyproject\.toml|setup\.(py|cfg)|\.?(pytest|tox)\.(ini|toml)|\.?ruff\.toml|\.coveragerc)$/,
      /^(conftest|noxfile|manage|run_?tests|(site|user)customize)\.py$/,
    ],
    testImport: /^(import|from) pytest\b/m,
    testRunDetection: /\b(?:pytest|unittest|PYTEST_\w+)\b/g,
  },
};
