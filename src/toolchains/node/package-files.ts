import {
  foldersContaining,
  isBelow,
  isWithin,
  relativePath,
} from '../../core/paths/relative-paths.js';
import type { TestFilePattern } from '../discovery/test-files.js';

const SCRIPT = /(?<!\.d)\.([cm]?[jt]s|[jt]sx)$/;
const TEST_NAME = /(^|\/)(test-[^/]*|([^/]*[._-])?(test|spec))\.\w+$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests__)\//;

export const NODE_TEST_FILES: TestFilePattern = {
  source: /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/,
  path: /(^|\/)(tests?|specs?|__tests__|e2e)\/|(^|\/)test-[^/]*$|(^|[/._-])(tests?|spec|cy)\.\w+$|Spec\.\w+$/,
  definition:
    /^[ \t]*(await +)?((\w+\.)?(describe|it|test|suite|specify)(\.\w+)*|assert(\.\w+)*|t\.\w+) *\(/m,
};

const PART_OF_PACKAGE = /^(src|lib|dist|esm|cjs|tests?|__tests__)$/;

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

export function hasTestName(path: string): boolean {
  return isScript(path) && TEST_NAME.test(path);
}

/** A `package.json` in `src` or `tests` only sets the type of the modules, or adds fixtures. */
export function isPackageSubfolder(folder: string, inner: string): boolean {
  const names = relativePath(folder, inner).split('/');
  return [names[0], names.at(-1)].every((name = '') => PART_OF_PACKAGE.test(name));
}

/** The package's files, without those of the packages below it. */
export function ownFiles(folder: string, paths: readonly string[]): string[] {
  const inside = paths.filter((path) => isWithin(folder, path));
  const others = foldersContaining('package.json', inside).filter(
    (other) => isBelow(folder, other) && !isPackageSubfolder(folder, other),
  );
  return inside.filter((path) => !others.some((other) => isWithin(other, path)));
}

/** The files that may hold the package's tests. The framework's settings decide which do. */
export function likelyTests(folder: string, paths: readonly string[]): string[] {
  return ownFiles(folder, paths).filter(
    (path) => hasTestName(path) || (isScript(path) && TEST_FOLDER.test(relativePath(folder, path))),
  );
}
