import { posix } from 'node:path';
import { isTestFile } from '../../../core/paths/file-roles.js';
import { isSafeRelativePath, pathsIn } from '../../../core/paths/relative-paths.js';

export interface TestLayout {
  /** All files, by their paths from the repository's root. */
  readonly paths: readonly string[];
  /** The files in which pytest found tests. */
  readonly testFiles: readonly string[];
  /** Pytest's `testpaths`, which are relative to the project's folder. */
  readonly testpaths?: readonly string[];
  /** Pytest's `python_files`. */
  readonly patterns?: readonly string[];
}

const MAX_TOPIC_LENGTH = 50;

/** Generates paths that pytest collects, each with a module name that no other file has. */
export function createTestPathGenerator(projectFolder: string, repository: TestLayout) {
  const paths = pathsIn(projectFolder, repository.paths);
  const layout = { ...repository, paths, testFiles: pathsIn(projectFolder, repository.testFiles) };
  const folder = posix.join(projectFolder, chooseFolder(layout));
  const template = chooseTemplate(layout);
  // Without `__init__.py` files, pytest cannot import two modules of one name from any folders.
  const parts = paths.flatMap((path) => path.toLowerCase().split('/'));
  const taken = new Set(parts.map(moduleName));
  const isTest = (path: string) => repository.testFiles.includes(path) && /test/i.test(path);

  return (topic: string, source = ''): string => {
    const slug = slugOf(topic);
    let name = template.replace('*', slug);
    for (let number = 2; taken.has(moduleName(name)); number += 1) {
      name = template.replace('*', `${slug}_${number}`);
    }
    taken.add(moduleName(name));
    return posix.join(isTest(source) ? posix.dirname(source) : folder, name);
  };
}

function moduleName(file: string): string {
  return file.toLowerCase().replace(/\.py$/, '');
}

function slugOf(topic: string): string {
  const words = topic.toLowerCase().match(/[a-z0-9]+/g) ?? ['change'];
  return words.join('_').slice(0, MAX_TOPIC_LENGTH);
}

/** Chooses the shallowest folder with tests, since deeper ones often have their own fixtures. */
function chooseFolder({ paths, testFiles, testpaths = [] }: TestLayout): string {
  // Pytest also collects doctests, from source folders where no test file belongs.
  const collected = testFiles.filter((path) => path.endsWith('.py') && isTestFile(path));
  const sizes = new Map<string, number>();
  for (const folder of collected.map(posix.dirname)) {
    sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }

  const configured = testpaths
    .map((path) => posix.normalize(path).replace(/\/$/, ''))
    .filter((path) => isSafeRelativePath(path) && !/[*?[]/.test(path) && !paths.includes(path));
  const reachable = [...sizes].filter(
    ([folder]) => !testpaths.some((path) => isFileIn(folder, path)) || configured.includes(folder),
  );
  const [best] = reachable.toSorted(([a, inA], [b, inB]) => rank(a) - rank(b) || inB - inA);
  if (best) return best[0];

  const named = configured.find((path) => isTestFile(`${path}/`)) ?? configured[0];
  if (named !== undefined && named !== '.') return named;
  const topFolders = new Set(paths.map((path) => path.slice(0, path.indexOf('/') + 1)));
  return topFolders.has('test/') && !topFolders.has('tests/') ? 'test' : 'tests';
}

/** Whether `testpath` names one file in the folder, so that pytest collects no other there. */
function isFileIn(folder: string, testpath: string): boolean {
  return testpath.endsWith('.py') && !testpath.includes('*') && posix.dirname(testpath) === folder;
}

/** A sort key that puts folders named for tests first, and then shallow ones. */
function rank(folder: string): number {
  return (isTestFile(`${folder}/`) ? 0 : 100) + folder.split('/').length;
}

/** A file name with one `*`, from the pattern that most of the existing tests follow. */
function chooseTemplate({ patterns = [], testFiles }: TestLayout): string {
  const names = testFiles.map((path) => posix.basename(path));
  const templates = patterns
    .map((pattern) => posix.basename(pattern).replace(/\*+(?=.*\*)/g, ''))
    .map((pattern) => (pattern.endsWith('*') ? `${pattern}.py` : pattern))
    .filter((pattern) => /^[\w-]*\*[\w-]*\.py$/.test(pattern));

  function countMatches(template: string): number {
    const [start = '', end = ''] = template.split('*');
    return names.filter((name) => name.startsWith(start) && name.endsWith(end)).length;
  }

  const [best = '*.py'] = templates.toSorted((a, b) => countMatches(b) - countMatches(a));
  return ['*.py', 'test*.py'].includes(best) ? 'test_*.py' : best;
}
