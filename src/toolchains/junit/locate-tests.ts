import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestResult } from '../../core/ports/tests.js';
import { languageOf } from '../../syntax/languages.js';
import { isWithin } from '../../workspace/relative-paths.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { describeFailure, type FailureLocations } from '../results/describe-failure.js';
import { createFileLocator, type FileLocator } from '../results/stack-frames.js';
import { testIdOf } from '../results/test-run.js';
import type { JUnitCase } from './parse-report.js';

interface TestLocation {
  readonly path: string;
  /** The enclosing groups and the test's name. Empty for a result of the whole file. */
  readonly names: readonly string[];
}

const CLASS_EXTENSIONS = ['py', 'java', 'kt', 'scala', 'groovy', 'cs', 'php', 'rb'];
const MAX_SEARCHED_FILES = 1000;
const MAX_NAME_WORDS = 40;
const NAME_IN_SOURCE = /\b(?:func|def|fn|void|function) (\w+)|\(\s*(["'`])(.{1,300}?)\2/g;
const SOURCE = /\.([cm]?[jt]sx?|go|py|java|kt|rb|rs|php|cs|c|cc|cpp|exs|swift|sh|bats)$/;

/** Finds each case's file by the name in the report, or else by its class or its test name. */
export async function toTestResults(
  cases: readonly JUnitCase[],
  copy: WorkingCopy,
  folder: string,
  files: readonly string[],
  tracked: ReadonlySet<string>,
): Promise<TestResult[]> {
  const where = { root: copy.root, locate: createFileLocator(copy.root, folder, files) };
  const results: TestResult[] = [];
  let index: Map<string, string> | undefined;
  for (const testCase of cases) {
    const location = locateByFile(testCase, where.locate) ?? locateByClass(testCase, where.locate);
    if (!location) index ??= await indexNames(copy, searchOrder(folder, files, tracked));
    results.push(resultOf(testCase, location ?? locateByName(testCase, index, folder), where));
  }
  return results;
}

function resultOf(
  { outcome, details }: JUnitCase,
  location: TestLocation,
  where: FailureLocations,
): TestResult {
  const { path, names } = location;
  const result = { id: testIdOf(path, names), path, outcome };
  if (!details) return result;
  const kind = names.length === 0 ? 'collection' : details.kind;
  return { ...result, failure: describeFailure({ ...details, kind }, where) };
}

function locateByFile(testCase: JUnitCase, locate: FileLocator): TestLocation | undefined {
  const { name, className, suites, file } = testCase;
  const fileNamed = (text = '') => (SOURCE.test(text) ? locate(text) : undefined);
  const whole = fileNamed(name);
  if (whole) return { path: whole, names: [] };
  // Pytest names the file in which a test is defined, which may be that of a base class.
  if (file?.endsWith('.py')) return undefined;
  const path = [file, className, ...suites].map(fileNamed).find(Boolean);
  if (!path) return undefined;
  return { path, names: fileNamed(className) ? name.split(' > ') : [...groupsOf(testCase), name] };
}

/** Finds the file of a class such as `tests.test_cart.TestTotal` or `shop.CartTest$Empty`. */
function locateByClass(
  { name, className, suites }: JUnitCase,
  locate: FileLocator,
): TestLocation | undefined {
  // Surefire can put a class's display name in its cases, and its real one in the suite.
  for (const dotted of [className || name, ...suites].filter((text) =>
    /^[\w.$]{1,300}$/.test(text),
  )) {
    const parts = dotted.split(/[.$]/);
    for (let length = parts.length; length > 0; length -= 1) {
      const stem = parts.slice(0, length).join('/');
      const path = CLASS_EXTENSIONS.map((type) => locate(`${stem}.${type}`)).find(Boolean);
      if (!path) continue;
      const isWhole = !className || !name || name === className;
      // In Python the file is a module, and elsewhere it is the outermost class.
      const classes = parts.slice(path.endsWith('.py') ? length : length - 1);
      const method = name.replace(/^(\w+)[({][^)}]*[)}]/, '$1');
      return { path, names: isWhole ? [] : [...classes, method] };
    }
  }
  return undefined;
}

/** Finds the file that defines a test. Its name may start with its groups or end with a subtest. */
function locateByName(
  testCase: JUnitCase,
  index: ReadonlyMap<string, string> | undefined,
  folder: string,
) {
  const words = testCase.name.trim().split(' ').slice(-MAX_NAME_WORDS);
  const endings = words.map((_, at) => words.slice(at).join(' '));
  const guesses = [
    testCase.name,
    ...endings,
    testCase.name.split(/[/[(]/, 1)[0] ?? '',
    ...testCase.suites,
  ];
  const path = guesses.map((guess) => index?.get(guess)).find(Boolean) ?? (folder || '.');
  const names = languageOf(path)?.hasSlashSubtests
    ? testCase.name.split('/')
    : [...groupsOf(testCase), testCase.name];
  return { path, names };
}

/** Node writes `test` as every class, and jest-junit repeats the test's whole name. */
function groupsOf({ name, className, suites }: JUnitCase): readonly string[] {
  if (className === 'test') return suites;
  return className && className.trim() !== name.trim() ? [className] : [];
}

/** Tracked files come first, so that a new test cannot take over an old test's name. */
function searchOrder(folder: string, files: readonly string[], tracked: ReadonlySet<string>) {
  const tests = files.filter(
    (path) => isWithin(folder, path) && SOURCE.test(path) && isTestFile(path),
  );
  return tests.toSorted((a, b) => Number(tracked.has(b)) - Number(tracked.has(a)));
}

async function indexNames(
  copy: WorkingCopy,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const index = new Map<string, string>();
  for (const path of paths.slice(0, MAX_SEARCHED_FILES)) {
    for (const [, defined, , quoted] of (await copy.read(path)).matchAll(NAME_IN_SOURCE)) {
      const name = defined ?? quoted ?? '';
      if (!index.has(name)) index.set(name, path);
    }
  }
  return index;
}
