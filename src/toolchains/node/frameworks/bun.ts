import { parseBunOutput } from './bun-output.js';
import type { Framework } from './framework.js';
import { matchPart, matchPath } from './match-files.js';

const TEST_FILE = /[._](test|spec)\.\w+$/;

export const BUN: Framework = {
  title: 'bun test',
  style: { name: 'bun:test', advice: "Take `test` and `expect` from 'bun:test'." },
  command: /^bun( --?[\w=.-]+)* test/,
  syntax: {
    valued:
      /^([trcd]|timeout|reruneach|retry|seed|maxconcurrency|testnamepattern|preload|require|import|config|cwd|envfile|conditions|define|loader|tsconfigoverride|jsx\w+|reporter(outfile)?|coverage(reporter|dir)|pathignorepatterns)$/,
  },
  removed: /^(u|watch|hot|bail|dots|onlyfailures|updatesnapshots|reporter\w*|coverage\w*)$/,
  unsupported: /^changed$/,
  matcher(filter) {
    const isTest = (path: string) => TEST_FILE.test(path) && !/(^|\/)\.[^./]/.test(path);
    if (/^\.\.?\//.test(filter)) return matchPath(filter, isTest);
    const hasPart = matchPart(filter);
    return (path) => isTest(path) && hasPart(path);
  },
  runsAnyFile: true,
  cannotBeMeasured: true,
  settings: { files: ['bunfig.toml'], choosesFiles: /^\s*root\s*=|path-?ignore-?patterns/im },
  arguments: ({ files, script, options }) => [...options, ...(files ?? script.filters)],
  output: { stream: 'stderr', parse: parseBunOutput },
};
