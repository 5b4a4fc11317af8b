import { isWithin, wayTo } from '../folders.js';
import { hasTestName, isScript, likelyTests, ownFiles } from './files.js';
import { matchesFilter, readOptions } from './frameworks.js';
import type { TestScript } from './script.js';

/** A package's tests, and how they are started. */
export interface Suite {
  readonly folder: string;
  readonly script: TestScript;
  /** Whose script it is: the package's own folder, or its workspace's. */
  readonly startFolder: string;
  readonly nodeVersion: string;
}

/** Those that Node finds by itself, in the versions that we support. */
const NODE_TEST = /(^|\/)test\/|(^|\/)(test-[^/]+|([^/]+[._-])?test)\.\w+$/;
const TYPESCRIPT = /\.([cm]?ts|[jt]sx)$/;

/** The files among which the suite's tests are, and whether the framework must be told so. */
export function findTargets(suite: Suite, files: readonly string[]) {
  const { folder, script, startFolder } = suite;
  const isNode = script.framework === 'node';
  const own = ownFiles(folder, files).filter(isScript);
  const matches = (filter: string, path: string) => matchesFilter(filter, wayTo(startFolder, path));
  // A word that names no file was the value of an option that we dropped.
  const filters = readOptions(script).filters.filter((filter) =>
    files.some((path) => isScript(path) && matches(filter, path)),
  );
  const isNamed = (path: string) => filters.some((filter) => matches(filter, path));

  if (isNode) {
    const isFound = (path: string) => NODE_TEST.test(wayTo(folder, path)) && canLoad(suite, path);
    const isMeant = (path: string) =>
      filters.some((filter) => matches(filter, path) && (/[*.]./.test(filter) || isFound(path)));
    return { candidates: own.filter(filters.length > 0 ? isMeant : isFound), mustName: true };
  }

  const likely = likelyTests(folder, files).filter((path) => filters.length === 0 || isNamed(path));
  const hasOthers = files.some(
    (path) => isWithin(startFolder, path) && hasTestName(path) && !likely.includes(path),
  );
  return { candidates: likely, mustName: hasOthers };
}

function canLoad({ script, nodeVersion }: Suite, path: string): boolean {
  const stripsTypes = nodeVersion.localeCompare('22.18', 'en', { numeric: true }) >= 0;
  const hasLoader = /tsx|ts-node|swc|esbuild|-types\b/.test(
    [...script.program, ...script.words].join(),
  );
  return !TYPESCRIPT.test(path) || stripsTypes || hasLoader;
}
