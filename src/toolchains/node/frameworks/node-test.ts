// Node's own test runner, and the two other ways in which its tests are started.
import { posix } from 'node:path';
import { hasTestName } from '../package-files.js';
import type { Framework } from './framework.js';
import { matchModule, matchPath } from './match-files.js';
import { hasOption, type OptionSyntax, valuesOf } from './options.js';
import { parseScriptOutput } from './tap-output.js';

export const NODE_SYNTAX: OptionSyntax = {
  valued:
    /^([rCep]|import|require|(experimental)?loader|conditions|envfile(ifexists)?|tsconfig|eval|print|title|inputtype|disable(warning|proto)|dnsresultorder|unhandledrejections|redirectwarnings|icudatadir|opensslconfig|localstoragefile|maxhttpheadersize|watchpath|inspectport|allowfs\w+|\w+prof(dir|name|interval)|experimental(defaulttype|configfile|testisolation)|test(concurrency|(name|skip)pattern|reporter(destination)?|shard|timeout|isolation|globalsetup|rerunfailures|randomseed|coverage\w+))$/,
  endsAtFile: true,
};

const STYLE = {
  name: 'node:test',
  advice: "Take `test` from 'node:test' and `assert` from 'node:assert/strict'.",
};
/** The test files that `node --test` finds by default, in the versions that we support. */
const DEFAULT_FILE = /(^|\/)test\/|(^|\/)(test-[^/]+|([^/]+[._-])?test)\.\w+$/;
const TYPESCRIPT = /\.([cm]?ts|[jt]sx)$/;
const IN_TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__)(\/|$)|^tests?\.\w+$/;
const NO_TEST =
  /(^|\/)(scripts?|bin|tools|node_modules|fixtures?)\/|\b(set-?up|seed|prepare|pretest|init|build|gen(erate)?|download|migrate|clean(up)?|teardown|bootstrap)\b/i;

export const NODE_TEST: Framework = {
  title: 'node --test',
  style: STYLE,
  command: /^(node|tsx)/,
  runsTests: (script) => hasOption(script, /^test$/),
  syntax: NODE_SYNTAX,
  removed:
    /^(test|watch\w*|inspect\w*|experimentaltestcoverage|test(reporter\w*|coverage\w+|updatesnapshots|rerunfailures))$/,
  unsupported: /^testshard$/,
  matcher(filter, { loadsTypeScript }) {
    // Only the last name of a folder decides whether all of its files are tests.
    const below = (path: string) => posix.relative(posix.join(filter, '..'), path);
    return matchPath(
      filter,
      (path) =>
        DEFAULT_FILE.test(filter === '.' ? path : below(path)) &&
        (loadsTypeScript || !TYPESCRIPT.test(path)),
    );
  },
  takesFiles: 'always',
  runsAnyFile: true,
  arguments: ({ files = [], options, reporter }) => [
    ...options,
    '--test',
    `--test-reporter=${reporter('codecraft_node_test.mjs')}`,
    ...files,
  ],
};

export const BORP: Framework = {
  title: 'borp',
  style: STYLE,
  command: /^borp/,
  syntax: {
    valued:
      /^([pctXiPr]|pattern|concurrency|timeout|coverageexclude|ignore|postcompile|reporter|lines|branches|functions|statements)$/,
  },
  removed: /^([wCXr]|watch|(check)?coverage\w*|reporter|lines|branches|functions|statements)$/,
  readFilters: (script) =>
    script.filters.length > 0 ? {} : { filters: valuesOf(script, /^(p|pattern)$/) },
  matcher: (filter) => matchPath(filter, (path) => /\.test\.[cm]?js$/.test(path)),
  excludes: /^(i|ignore)$/,
  runsAnyFile: true,
  // With a `tsconfig.json`, borp compiles the project and looks for tests in its output.
  settings: {
    files: ['.borp.yaml', '.borp.yml', 'tsconfig.json'],
    choosesFiles: /^files:|"(outDir|extends)"/m,
  },
  arguments: ({ files, script, options, reporter }) => [
    ...options,
    `--reporter=${reporter('codecraft_node_test.mjs')}`,
    ...(files ?? script.filters),
  ],
};

/** Such as `node test/index.js`. It prints TAP, or else it is one test that its exit code decides. */
export const TEST_SCRIPT: Framework = {
  title: 'a test script',
  style: STYLE,
  command: /^(node|tsx)/,
  runsTests: ({ filters: [file = ''], options }) =>
    (hasTestName(file) || IN_TEST_FOLDER.test(posix.normalize(file))) &&
    !NO_TEST.test(file) &&
    !options.some(({ name }) => /^([cep]|check|eval|print|run)$/.test(name)),
  syntax: NODE_SYNTAX,
  removed: /^(watch\w*|inspect\w*|testreporter\w*)$/,
  readFilters: ({ filters }) => ({ filters: filters.slice(0, 1), rest: filters.slice(1) }),
  matcher: matchModule,
  takesFiles: 'singly',
  runsAnyFile: true,
  arguments: ({ files = [], options, versions }) => [
    ...options,
    // Until then, `node:test` printed TAP by default.
    ...(versions.node >= 23 ? ['--test-reporter=tap'] : []),
    ...files,
  ],
  output: { stream: 'stdout', parse: parseScriptOutput },
};
