import type { Framework } from './framework.js';
import { matchModule, matchPath } from './match-files.js';
import { hasOption } from './options.js';
import { parseTapOutput } from './tap-output.js';

const DEFAULT_FILE = /(^|\/)(tests?|__tests?__)\/|\.(tests?|spec)\.\w+$|^tests?\.\w+$/;
const IGNORED_FOLDER = /(^|\/)(fixtures?|dist|tap-snapshots|\.[^/.]+)\//;
const SUBCOMMAND = /^(report|build|plugin|list|config|dump-config|replay|repl|versions?)$/;
/** Time for a file to start, which the limit for one test does not cover. */
const START_SECONDS = 5;

export const TAP: Framework = {
  title: 'tap',
  style: {
    name: 'tap',
    advice: "Take `test` from 'tap'. Assert with `t.equal`, and end each test.",
  },
  command: /^tap( run)?/,
  runsTests: ({ filters: [first = ''] }) => !SUBCOMMAND.test(first),
  package: 'tap',
  syntax: {
    valued:
      /^([Rtjgso]|reporter(arg|file)?|timeout|jobs|grep|save|output(file|dir)|test(regex|ignore|arg|env)|(node|nyc)arg|coverage(map|report|exclude)|before|after|rcfile|branches|functions|lines|statements|include|exclude|files|plugin|tsconfig|serial)$/,
  },
  removed:
    /^([bBRwnso1]|bail|watch|changed|save|snapshot|reporter\w*|output(file|dir)|100|cov|\w*coverage\w*|nycarg|browser|branches|functions|lines|statements)$/,
  matcher: (filter) =>
    matchPath(
      filter,
      (path) => (filter !== '.' || DEFAULT_FILE.test(path)) && !IGNORED_FOLDER.test(path),
    ),
  runsAnyFile: true,
  settings: {
    files: ['.taprc', 'package.json#tap'],
    choosesFiles: /\b(files|include|exclude|test-regex|test-ignore|extends|rcfile)\b/,
  },
  arguments({ files, script, options, versions, settings, limitSeconds }) {
    const hasLimit = hasOption(script, /^(t|timeout)$/) || /\btimeout\b/.test(settings);
    return [
      ...options,
      '--reporter=tap',
      '--no-bail',
      '--no-snapshot',
      ...(versions.own >= 18
        ? ['--disable-coverage', '--allow-empty-coverage']
        : ['--no-coverage']),
      ...(versions.own >= 15 && versions.own < 18 ? ['--no-check-coverage'] : []),
      ...(limitSeconds && !hasLimit ? [`--timeout=${limitSeconds + START_SECONDS}`] : []),
      ...(files ?? script.filters),
    ];
  },
  output: { stream: 'stdout', parse: parseTapOutput },
  endsHangs: true,
};

export const TAPE: Framework = {
  title: 'tape',
  style: {
    name: 'tape',
    advice: "`test` is what 'tape' exports. Assert with `t.equal`, and call `t.end()`.",
  },
  // The other two load the files that they are given, as tape does.
  command: /^(tape|babel-tape-runner|blue-tape)/,
  syntax: { valued: /^([ri]|require|import|ignore(pattern)?)$/ },
  removed: /^(i|ignore(pattern)?)$/,
  matcher: matchModule,
  excludes: /^ignorepattern$/,
  takesFiles: 'always',
  runsAnyFile: true,
  arguments: ({ options, reporter }) => [...options, reporter('codecraft_tape.cjs')],
};
