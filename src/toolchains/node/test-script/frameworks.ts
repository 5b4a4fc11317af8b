import {
  type FrameworkArguments,
  type FrameworkName,
  type FrameworkOption,
  splitOptions,
  valuesOf,
} from './framework-options.js';

interface Framework {
  readonly title: string;
  /** The file name of our reporter, which is in `../runner/`. */
  readonly reporter: string;
  /** Options that watch, report, measure, stop early or write snapshots, and those that we set. */
  readonly removed: RegExp;
  /** The arguments after the program. With no `files`, the script's own filters choose the tests. */
  arguments(reporter: string, script: FrameworkArguments, files?: readonly string[]): string[];
}

/** Options that select tests by git history or an earlier run, neither of which our copy has. */
const NEEDS_HISTORY =
  /^([of]|changed(since|fileswithancestor)?|only(changed|failures)|lastcommit|findrelatedtests)$/;
const VITEST_COMMAND = /^(run|watch|dev|related)$/;

export const FRAMEWORKS: Record<FrameworkName, Framework> = {
  vitest: {
    title: 'Vitest',
    reporter: 'codecraft_vitest.mjs',
    removed:
      /^([uw]|run|watch|update|ui|open|standalone|inspect(brk)?|bail|reporters?|passwithnotests|(coverage|outputfile|api)(\..*)?)$/,
    // Vitest rejects unknown options, so we add only those that every version has.
    arguments: (reporter, { options, filters }, files) => [
      'run',
      ...(files ?? filters),
      ...wordsOf(options, files),
      `--reporter=${reporter}`,
      '--no-coverage',
      '--passWithNoTests',
    ],
  },
  jest: {
    title: 'Jest',
    reporter: 'codecraft_jest.mjs',
    removed:
      /^([bu]|watch(all|man)?|updatesnapshot|bail|reporters|json|outputfile|notify(mode)?|testresultsprocessor|(collect)?coverage\w*|ci|forceexit|passwithnotests|testlocationinresults|testfailureexitcode|runtestsbypath|testpathpatterns?)$/,
    arguments: (reporter, { options, filters }, files) => [
      // Files come first, because an option that takes a list would consume them.
      ...(files?.map((file) => jestPattern(file, filters)) ?? filters),
      ...wordsOf(options, files),
      `--reporters=${reporter}`,
      '--coverage=false',
      '--passWithNoTests',
      '--testLocationInResults',
      '--watchman=false',
      '--forceExit',
      '--bail=0',
      '--ci',
    ],
  },
  node: {
    title: 'node --test',
    reporter: 'codecraft_node_test.mjs',
    removed:
      /^(test|watch\w*|inspect\w*|experimentaltestcoverage|test(reporter\w*|coverage\w+|concurrency|updatesnapshots|rerunfailures|shard))$/,
    arguments: (reporter, { options }, files = []) => [
      ...wordsOf(options),
      '--test',
      `--test-reporter=${reporter}`,
      // Node holds back a file's results until all earlier files have ended, so a hang would hide them.
      '--test-concurrency=1',
      ...files.map((file) => `./${file}`),
    ],
  },
};

export interface ScriptArguments extends FrameworkArguments {
  /** The options, as written, that choose tests in a way that we cannot. All tests run instead. */
  readonly unsupported: readonly string[];
}

/** Parses the script's arguments, and drops the options that we remove or cannot support. */
export function readArguments(framework: FrameworkName, words: readonly string[]): ScriptArguments {
  const { options, filters } = splitOptions(framework, words);
  const named = (name: RegExp) => options.filter((option) => name.test(option.name));
  const command = framework === 'vitest' && VITEST_COMMAND.exec(filters[0] ?? '')?.[0];
  const unsupported = named(framework === 'node' ? /^testshard$/ : NEEDS_HISTORY);
  const isRelated = command === 'related' || named(/^findrelatedtests$/).length > 0;
  const paths = filters.slice(command ? 1 : 0);
  const own =
    named(/^runtestsbypath$/).length > 0 ? paths.map((path) => `${escapeRegExp(path)}$`) : paths;
  return {
    options: options.filter(
      (option) => !FRAMEWORKS[framework].removed.test(option.name) && !unsupported.includes(option),
    ),
    filters: isRelated ? [] : [...own, ...named(/^testpathpatterns?$/).flatMap(valuesOf)],
    unsupported: [
      ...(command === 'related' ? [command] : []),
      ...unsupported.map((option) => option.words.join(' ')),
    ],
  };
}

/** `--shard` is dropped when we name the files, because it would skip some of them. */
function wordsOf(options: readonly FrameworkOption[], files?: readonly string[]): string[] {
  return options.filter(({ name }) => !files || name !== 'shard').flatMap(({ words }) => words);
}

/** Jest runs a file that matches any pattern, so each pattern also requires a script filter. */
function jestPattern(file: string, filters: readonly string[]): string {
  const either = filters.map((filter) => filter.replace(/^\\?\.\//, '')).join('|');
  return `${either && `^(?=.*(?:${either})).*`}(^|/)${escapeRegExp(file.replace(/^(\.\.\/)+/, ''))}$`;
}

function escapeRegExp(path: string): string {
  return path.replace(/[$()*+.?[\]^{|}\\]/g, '\\$&');
}
