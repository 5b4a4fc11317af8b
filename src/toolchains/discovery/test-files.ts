import { classifyByPath } from '../../core/paths/file-kinds.js';
import type { Snapshot } from '../../core/records/change.js';

/** How to recognise a language's tests without running anything. */
export interface TestLanguage {
  readonly name: string;
  readonly source: RegExp;
  /** Where tests can lie. Any source file, if it is absent. */
  readonly path?: RegExp;
  /** Tells a test from a helper, a fixture or an empty template such as Django's `tests.py`. */
  readonly definition: RegExp;
}

const IN_TEST_FOLDER = /(^|\/)[^/]*([Tt]ests?|[Ss]pecs?)[^/]*\/|([Tt]ests?|[Ss]pec)\.\w+$/;

const LANGUAGES: readonly TestLanguage[] = [
  {
    name: 'Python',
    source: /\.py$/,
    path: /(^|\/)(test[^/]*|[^/]*_(tests?|spec))\.py$|(^|\/)tests?\//,
    definition: /^[ \t]*(async +)?def +test/m,
  },
  {
    name: 'JavaScript',
    source: /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/,
    path: /(^|\/)(tests?|specs?|__tests__|e2e)\/|(^|\/)test-[^/]*$|(^|[/._-])(tests?|spec|cy)\.\w+$|Spec\.\w+$/,
    definition:
      /^[ \t]*(await +)?((\w+\.)?(describe|it|test|suite|specify)(\.\w+)*|assert(\.\w+)*|t\.\w+) *\(/m,
  },
  { name: 'Go', source: /\.go$/, path: /_test\.go$/, definition: /^func (Test|Example|Fuzz)/m },
  {
    name: 'JVM',
    source: /\.(java|kts?|scala|groovy|clj)$/,
    path: IN_TEST_FOLDER,
    definition: /@\w*Test\b|\bvoid test|\w(Spec|Suite|Specification)\b|\(deftest /,
  },
  { name: 'Rust', source: /\.rs$/, definition: /^[ \t]*#\[(\w+::)?(rs)?test\b/m },
  {
    name: 'Ruby',
    source: /\.e?rb$/,
    path: IN_TEST_FOLDER,
    definition: /^[ \t]*(def test_|(RSpec\.)?(describe|it|test)[ (])/m,
  },
  {
    name: 'PHP',
    source: /\.php$/,
    path: IN_TEST_FOLDER,
    definition: /function test|@test\b|#\[Test\]|^(it|test)\(/m,
  },
  {
    name: '.NET',
    source: /\.(cs|fs|vb)$/,
    path: IN_TEST_FOLDER,
    definition: /[[<](Fact|Theory|Test|TestCase|TestMethod)\b/,
  },
  {
    name: 'C or C++',
    source: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
    path: /(^|\/)tests?\/|(^|\/)test[^/]*$|tests?\.\w+$/,
    definition: /^[ \t]*(\w*TEST\w*\(|int main\b)/m,
  },
  { name: 'Swift', source: /\.swift$/, path: IN_TEST_FOLDER, definition: /func test|@Test\b/ },
  { name: 'Dart', source: /\.dart$/, path: /_test\.dart$/, definition: /\btest\w*\(/ },
  { name: 'Elixir', source: /\.exs?$/, path: /_test\.exs$/, definition: /^[ \t]*test /m },
  { name: 'shell', source: /\.(sh|bash|bats)$/, path: /\.bats$/, definition: /^@test /m },
];

/** Tests in these folders are data, which nobody runs. */
const DATA_FOLDER = /(^|\/)(_*fixtures?_*|test[-_]?data|\.[^/]+|[^/]*\{\{[^/]*)\//i;
/** Tests in these count only for a change in the same folder, which may be an app of that name. */
const SAMPLE_FOLDER = /^(.*?\/)??(([^/]*[-_])?(examples?|samples?|templates?)|demos?|docs?)\//i;

export function testLanguageOf(path: string): TestLanguage | undefined {
  return LANGUAGES.find(({ source }) => source.test(path));
}

/** Those of the paths that define tests, in any language and whether or not we can run them. */
export async function findTestFiles(
  head: Snapshot,
  paths: readonly string[],
  touchedPaths: readonly string[] = [],
): Promise<string[]> {
  const { files } = await head.readTexts(paths.filter((path) => mayHoldTests(path, touchedPaths)));
  return files
    .filter(({ path, text }) => testLanguageOf(path)?.definition.test(text))
    .map(({ path }) => path);
}

function mayHoldTests(path: string, touchedPaths: readonly string[]): boolean {
  const language = testLanguageOf(path);
  // A Java package is often called `example`.
  const folders = path.replace(/(^|\/)src\/test\/.*/, '/');
  if (!language || classifyByPath(path) || DATA_FOLDER.test(folders)) return false;
  const samples = SAMPLE_FOLDER.exec(folders)?.[0];
  if (samples && !touchedPaths.some((touched) => touched.startsWith(samples))) return false;
  return language.path?.test(path) ?? true;
}
