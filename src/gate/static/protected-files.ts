import { posix } from 'node:path';
import { isLockFile, isPython, isTestFile } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import { withoutParams } from '../../prove/test-outcomes.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { outline } from '../../syntax/outline.js';

const SETTINGS_FOLDER =
  /^\.(github|ci|circleci)\/|(^|\/)(\.mvn|\.yarn|__snapshots__|__fixtures__)\//;
const SETTINGS_NAMES = [
  /^\.codecraft\.ya?ml$/,
  /^(pyproject\.toml|setup\.(py|cfg)|\.?(pytest|tox)\.(ini|toml)|\.?ruff\.toml|\.coveragerc)$/,
  /^(conftest|noxfile|(site|user)customize)\.py$/,
  /^(package\.json|pnpm-workspace\.yaml|[jt]sconfig.*\.json|\.(npm|yarn|babel|swc|mocha)rc.*)$/,
  /^(vite(st)?|jest|babel)[.-].*(config|workspace|projects|preset|setup|shared).*\.\w+$/,
  /^(setup-?tests?|tests?[.-]?setup|global-?(setup|teardown))\.[cm]?[jt]sx?$/i,
  /\.snap(shot)?$/,
  /^(go\.(mod|work|work\.sum)|pom\.xml|mvnw(\.cmd)?|junit-platform\.properties)$/,
];

/** A test set-up file or helper can have any name, so it is recognized by what it imports. */
const IMPORTS_TEST_FRAMEWORK =
  /(from|import|require\()\s*['"](vitest|@jest\/globals|node:test|@testing-library\/)|import\.meta\.vitest|^import (static )?org\.(junit|testng)\b|^(import|from) pytest\b|^(import)?\s+"testing"$/m;

/** Tests and settings decide whether a fix is right, so a fix never edits them. */
export function isProtected(path: string): boolean {
  return isSettings(path) || isTestFile(path);
}

function isSettings(path: string): boolean {
  const name = posix.basename(path);
  const isNamed = SETTINGS_NAMES.some((pattern) => pattern.test(name));
  return isNamed || SETTINGS_FOLDER.test(path) || isLockFile(path);
}

/** Looks at the file's content, since a project may collect tests from a file with any name. */
export async function definesTests(file: SourceFile, { suite }: TestedProject): Promise<boolean> {
  if (!isPython(file.path)) {
    const hasTests = suite.results.some(({ id }) => id.startsWith(`${file.path}::`));
    return hasTests || IMPORTS_TEST_FRAMEWORK.test(file.text);
  }
  if (IMPORTS_TEST_FRAMEWORK.test(file.text)) return true;
  // A module whose only tests are doctests may be edited. `editsDoctest` protects those.
  const ids = new Set(suite.results.map(({ id }) => withoutParams(id)));
  const { definitions } = await outline(file);
  return definitions.some(({ name }) => ids.has(`${file.path}::${name.replaceAll('.', '::')}`));
}

/** Whether a commit may add a test file here. The path may come from a stored report. */
export async function canCreateTest(path: string, project: TestedProject): Promise<boolean> {
  return project.runner.vouchesFor(path) && canCreateFile(path, project);
}

export async function canCreateFile(
  path: string,
  { change }: Pick<TestedProject, 'change'>,
): Promise<boolean> {
  const isPlain = path.split('/').every((part) => /^[^.\\\p{C}][^\\\p{C}]*$/u.test(part));
  if (!isPlain || isSettings(path)) return false;
  return !(await change.head.paths()).some(
    (taken) => taken === path || path.startsWith(`${taken}/`),
  );
}
