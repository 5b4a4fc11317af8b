import { posix } from 'node:path';

const TEST_FOLDER =
  /(^|\/)(tests?|testing|testdata|test[-_]?utils?|__tests__|__mocks__|specs?|e2e)\//;
const TEST_NAME =
  /^(test_.*|.*_tests?|tests?|conftest)\.py$|^(test_.*|.*_tests?|tests?|testutils?)\.rs$|\.(test|spec)\.\w+$|\.bench(mark)?\.[cm]?[jt]sx?$|_test\.go$/;

const LOCK_FILES = new Set([
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'go.sum',
  'go.work.sum',
  'packages.lock.json',
]);

/** True for tests and Vitest's benchmarks, and for the fixtures and helpers in test folders. */
export function isTestFile(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_NAME.test(posix.basename(path));
}

export function isLockFile(path: string): boolean {
  const name = posix.basename(path);
  return /\.lock(file)?$|^pylock\.(.+\.)?toml$/.test(name) || LOCK_FILES.has(name);
}

export function isPython(path: string): boolean {
  return path.endsWith('.py');
}

/** Whether an install may compile this file or generate code from it. */
export function isNativeSource(path: string): boolean {
  return /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|rs|f90|gyp|proto|prisma|patch)$|(^|\/)Cargo\.[^/]*$/.test(
    path,
  );
}

/** A step that changes a database's schema, as Django, Alembic, Prisma, Knex or Flyway keep them. */
export function isMigration(path: string): boolean {
  const isInFolder = /(^|\/)(migrations?|migrate|alembic\/versions|drizzle)\//.test(path);
  const isStep = /\d[^/]*(\/migration|\/up|\/down)?\.(py|sql|[cm]?[jt]s|rb|go|java)$/.test(path);
  return isInFolder && isStep && !isTestFile(path);
}
