import picomatch from 'picomatch';
import type { FrameworkName, TestScript } from './script.js';

interface Framework {
  readonly title: string;
  /** Our reporter, which lies beside this file. */
  readonly reporter: string;
  /** The script's options that say what to run and how. The others say how to report or watch. */
  readonly switches: RegExp;
  readonly valued: RegExp;
  /** The arguments after the program. With no `targets`, it finds the tests by itself. */
  arguments(reporter: string, options: readonly string[], targets: readonly string[]): string[];
}

export const FRAMEWORKS: Record<FrameworkName, Framework> = {
  vitest: {
    title: 'Vitest',
    reporter: 'codecraft_vitest.mjs',
    switches: /^--(globals|dom|no-(file-parallelism|threads|isolate))$/,
    valued:
      /^(-[cr]|--(config|root|dir|project|workspace|environment|mode|pool|exclude|test-?[tT]imeout))$/,
    arguments: (reporter, options, targets) => [
      'run',
      ...targets,
      ...options,
      `--reporter=${reporter}`,
      '--coverage.enabled=false',
      '--passWithNoTests',
      '--bail=0',
      '--retry=0',
    ],
  },
  jest: {
    title: 'Jest',
    reporter: 'codecraft_jest.mjs',
    switches: /^(-i|--runInBand)$/,
    valued:
      /^(-c|--(config|env|rootDir|preset|(select|ignore)Projects|test(Environment|Match|Regex|PathIgnorePatterns|Timeout)))$/,
    arguments: (reporter, options, targets) => [
      // Jest takes each for a regular expression.
      ...targets.map((target) => target.replace(/[$()*+.?[\]^{|}]/g, '\\$&')),
      ...options,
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
    switches:
      /^--(experimental-(?!test-coverage|test-isolation|loader)[\w-]+|no-warnings|expose-gc|enable-source-maps|test-force-exit)$/,
    valued:
      /^(-[rC]|--(import|require|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|test-timeout))$/,
    arguments: (reporter, options, targets) => [
      ...options,
      '--test',
      `--test-reporter=${reporter}`,
      // Node holds back a file's results until all earlier files have ended, so a hang would hide them.
      '--test-concurrency=1',
      ...targets.map((target) => `./${target}`),
    ],
  },
};

/** The options that we keep, and the other words that are no options, which may name tests. */
export function readOptions({ framework, words }: TestScript) {
  const { switches, valued } = FRAMEWORKS[framework];
  const options: string[] = [];
  const filters: string[] = [];
  for (const [at, word] of words.entries()) {
    const [name = ''] = word.split('=', 1);
    if (switches.test(name) || valued.test(name) || valued.test(words[at - 1] ?? '')) {
      options.push(word);
    } else if (!/^(-|(run|watch|dev)$)/.test(word)) {
      filters.push(word.replace(/^\.\//, '').replace(/\/$/, ''));
    }
  }
  return { options, filters };
}

/** Whether a file is one that the script's word names, as itself, by its folder or by a glob. */
export function matchesFilter(filter: string, path: string): boolean {
  return (
    filter === '.' || path.startsWith(filter) || (filter !== '' && picomatch.isMatch(path, filter))
  );
}
