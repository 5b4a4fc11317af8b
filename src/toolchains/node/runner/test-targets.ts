// Which of a package's files a test command runs.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isWithin, relativePath } from '../../../core/paths/relative-paths.js';
import { parseJson } from '../../../core/text/json.js';
import type { FrameworkArguments } from '../frameworks/options.js';
import { valuesOf } from '../frameworks/options.js';
import { FRAMEWORKS, readArguments } from '../frameworks/table.js';
import { hasTestName, isScript, likelyTests, ownFiles } from '../package-files.js';
import type { TestScript } from '../test-script/read-test-script.js';
import type { TestStep } from '../test-script/script-steps.js';

/** A package's tests, and how they are started. */
export interface NodeSuite {
  readonly folder: string;
  readonly script: TestScript;
  /** The folder that has the script: the package's own, or its workspace's. */
  readonly startFolder: string;
  readonly nodeVersion: string;
  /** The version ranges of the package's dependencies, and of its workspace's. */
  readonly requirements: Readonly<Record<string, string>>;
}

/**
 * The package's files that the step may run, in the order of its filters. A runner with settings of
 * its own runs only those that it takes for tests, which may have names that we would not guess.
 */
export function findTargets(
  suite: NodeSuite,
  step: TestStep,
  script: FrameworkArguments,
  files: readonly string[],
): string[] {
  const { matcher, excludes } = FRAMEWORKS[step.framework];
  const own = ownFiles(suite.folder, files).filter(isScript);
  if (!matcher) return own;

  const wanted = script.filters.filter((filter) => !filter.startsWith('!'));
  const unwanted = [
    ...script.filters.filter((filter) => filter.startsWith('!')).map((filter) => filter.slice(1)),
    ...(excludes ? valuesOf(script, excludes) : []),
  ].map((glob) => posix.normalize(glob));
  const isExcluded = picomatch(unwanted.flatMap((glob) => [`**/${glob}`, `**/${glob}/**`]));
  const place = { loadsTypeScript: loadsTypeScript(suite, step) };
  const relative = new Map(own.map((path) => [relativePath(step.folder, path), path]));
  const found = (wanted.length > 0 ? wanted : ['.']).flatMap((filter) =>
    [...relative.keys()].filter(matcher(filter, place)),
  );
  return [...new Set(found)].flatMap((path) =>
    isExcluded(path) ? [] : (relative.get(path) ?? []),
  );
}

/** The text of the runner's settings, and whether they choose files in a way that we cannot follow. */
export async function readRunnerSettings(
  { framework, folder }: TestStep,
  { options }: FrameworkArguments,
  read: (path: string) => Promise<string>,
): Promise<{ readonly text: string; readonly choosesFiles: boolean }> {
  const { settings } = FRAMEWORKS[framework];
  const texts = (settings?.files ?? []).map(async (name) => {
    const [file = '', field] = name.split('#');
    const text = await read(posix.join(folder, file));
    return field ? JSON.stringify(Object(parseJson(text.trim()))[field] ?? {}) : text;
  });
  const text = (await Promise.all(texts)).join('\n');
  const all = [text, ...options.map(({ words }) => words[0])].join('\n');
  return { text, choosesFiles: settings?.choosesFiles.test(all) ?? false };
}

/** Whether the framework, left to itself, would run the tests of other packages too. */
export function reachesOtherPackages(suite: NodeSuite, files: readonly string[]): boolean {
  const own = new Set(likelyTests(suite.folder, files));
  return files.some(
    (path) => isWithin(suite.startFolder, path) && hasTestName(path) && !own.has(path),
  );
}

/** The tests whose place and style a new one should follow. */
export function exampleTests(
  suite: NodeSuite,
  step: TestStep | undefined,
  paths: readonly string[],
): string[] {
  const likely = likelyTests(suite.folder, paths);
  if (!step) return likely;
  const { matcher, runsAnyFile } = FRAMEWORKS[step.framework];
  const script = readArguments(step.framework, step.words);
  const targets = findTargets(suite, step, script, paths);
  const tests = matcher && runsAnyFile ? targets : likelyTests(suite.folder, targets);
  // A guess is enough here, so any filter is read as a part of a path.
  const parts = script.filters.map((filter) => picomatch.scan(posix.normalize(filter)).base);
  const filtered = tests.filter((path) => parts.some((part) => path.includes(part)));
  return [filtered, tests].find(({ length }) => length > 0) ?? likely;
}

/** Maps a test that a build wrote, such as `dist/a.test.js`, to the source that it came from. */
export function createSourceFinder(folder: string, sources: readonly string[]) {
  const stemOf = (path: string) => relativePath(folder, path).replace(/\.\w+$/, '');
  const withoutFirstFolder = (stem: string) => stem.replace(/^[^/]*\//, '');
  const scripts = ownFiles(folder, sources).filter(isScript);
  const known = new Set(sources);
  const byStem = new Map([
    ...scripts.map((path) => [withoutFirstFolder(stemOf(path)), path] as const),
    ...scripts.map((path) => [stemOf(path), path] as const),
  ]);
  return (path: string): string => {
    if (known.has(path)) return path;
    return byStem.get(stemOf(path)) ?? byStem.get(withoutFirstFolder(stemOf(path))) ?? path;
  };
}

function loadsTypeScript({ nodeVersion }: NodeSuite, { shell, words }: TestStep): boolean {
  const stripsTypes = nodeVersion.localeCompare('22.18', 'en', { numeric: true }) >= 0;
  return stripsTypes || /tsx|ts-node|swc|esbuild|-types\b/.test([shell, ...words].join());
}
