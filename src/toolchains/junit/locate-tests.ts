import type { TestResult } from '../../core/ports/tests.js';
import { languageOf } from '../../syntax/languages.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { describeFailure, type FailureLocations } from '../results/describe-failure.js';
import { createFileLocator, type FileLocator } from '../results/stack-frames.js';
import { testIdOf } from '../results/test-run.js';
import { createNameIndex, SOURCE_FILE, testFilesIn } from './name-index.js';
import type { JUnitCase } from './parse-report.js';

export interface TestLocation {
  readonly path: string;
  /** The enclosing groups and the test's name. Empty for a result of the whole file. */
  readonly names: readonly string[];
}

const CLASS_EXTENSIONS = ['py', 'java', 'kt', 'scala', 'groovy', 'cs', 'php', 'rb'];
const QUALIFIED_CLASS = /^[a-z][\w.]*\.[A-Z][\w$]*$/;
/** Java's text for an object or a lambda among a test's arguments, which differs in every run. */
const OBJECT_ADDRESS = /(?:\$\$Lambda[\w$/]*|(?<=[\w;]))@[\da-f]{5,8}(?![\w.-])/g;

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
  const findFile = createNameIndex(copy, testFilesIn(folder, files, tracked));
  for (const reported of cases) {
    const { className, suites } = reported;
    const name = reported.name.replace(OBJECT_ADDRESS, '');
    const testCase = { ...reported, name };
    // In Kotlin and Scala, a class's file need not be named for it or lie in its package's folder.
    const outerClass = QUALIFIED_CLASS.test(className) && /\.(\w+)[\w$]*$/.exec(className)?.[1];
    const findByName = async () =>
      (outerClass && (await findFile(outerClass, []))) || findFile(name, suites);
    const location =
      locateByFile(testCase, where.locate) ??
      locateByClass(testCase, where.locate) ??
      locationIn((await findByName()) ?? (folder || '.'), testCase);
    results.push(resultOf(testCase, location, where));
  }
  return results;
}

export function resultOf(
  { outcome, details }: Pick<JUnitCase, 'outcome' | 'details'>,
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
  const fileNamed = (text = '') => (SOURCE_FILE.test(text) ? locate(text) : undefined);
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
      return {
        path,
        names: isWhole ? [] : [...classes, ...foreignClass(className, dotted), method],
      };
    }
  }
  return undefined;
}

/** A suite can run a library's classes, whose methods may share names. */
function foreignClass(className: string, located: string): string[] {
  const isForeign = className !== located && QUALIFIED_CLASS.test(className);
  return isForeign ? [className.replace(/.*\./, '')] : [];
}

function locationIn(path: string, testCase: JUnitCase): TestLocation {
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
