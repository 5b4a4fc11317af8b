import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isWithin, relativePath, resolveIn } from '../../../workspace/relative-paths.js';
import { hasTestName, isScript, likelyTests, ownFiles } from '../package-files.js';
import type { FrameworkArguments } from '../test-script/framework-options.js';
import type { TestScript } from '../test-script/read-test-script.js';
import type { TestStep } from '../test-script/script-steps.js';

/** A package's tests, and how they are started. */
export interface NodeSuite {
  readonly folder: string;
  readonly script: TestScript;
  /** The folder that has the script: the package's own, or its workspace's. */
  readonly startFolder: string;
  readonly nodeVersion: string;
}

/** The test files that `node --test` finds by default, in the versions that we support. */
const NODE_TEST = /(^|\/)test\/|(^|\/)(test-[^/]+|([^/]+[._-])?test)\.\w+$/;
const TYPESCRIPT = /\.([cm]?ts|[jt]sx)$/;

/**
 * The package's files that the step may run. Node runs each file that it is given. Vitest and Jest
 * run only those that their settings take for tests, which may have names that we would not guess.
 */
export function findTargets(
  suite: NodeSuite,
  step: TestStep,
  { filters }: FrameworkArguments,
  files: readonly string[],
): string[] {
  const own = ownFiles(suite.folder, files).filter(isScript);
  // Jest's filters are regular expressions, which Jest applies itself.
  if (step.framework === 'jest') return own;
  const matchers = (filters.length > 0 ? filters : ['.']).map((filter) =>
    step.framework === 'vitest' ? vitestFilter(step, filter) : nodeFilter(suite, step, filter),
  );
  return own.filter((path) => matchers.some((matches) => matches(path)));
}

/** Whether the framework, left to itself, would run the tests of other packages too. */
export function reachesOtherPackages(suite: NodeSuite, files: readonly string[]): boolean {
  const own = new Set(likelyTests(suite.folder, files));
  return files.some(
    (path) => isWithin(suite.startFolder, path) && hasTestName(path) && !own.has(path),
  );
}

/** A Vitest filter matches any part of a path, ignoring case. It may end in a line number. */
function vitestFilter({ folder }: TestStep, filter: string): (path: string) => boolean {
  const part = posix.normalize(filter.replace(/:\d+$/, '')).toLowerCase();
  return (path) => /^\.\/?$/.test(part) || relativePath(folder, path).toLowerCase().includes(part);
}

/** A `node --test` argument is a file, a glob, or a folder to search. */
function nodeFilter(suite: NodeSuite, step: TestStep, filter: string): (path: string) => boolean {
  const place = resolveIn(step.folder, filter);
  if (place === undefined) return () => false;
  const matchesGlob = picomatch(posix.normalize(filter));
  const isTestFolder = posix.basename(filter) === 'test';
  return (path) => {
    if (path === place || matchesGlob(relativePath(step.folder, path))) return true;
    const isFound =
      isWithin(place, path) && (isTestFolder || NODE_TEST.test(relativePath(place, path)));
    return isFound && canLoad(suite, step, path);
  };
}

function canLoad({ nodeVersion }: NodeSuite, { shell, words }: TestStep, path: string): boolean {
  const stripsTypes = nodeVersion.localeCompare('22.18', 'en', { numeric: true }) >= 0;
  const hasLoader = /tsx|ts-node|swc|esbuild|-types\b/.test([shell, ...words].join());
  return !TYPESCRIPT.test(path) || stripsTypes || hasLoader;
}
