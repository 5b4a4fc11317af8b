import { posix } from 'node:path';
import type { Framework } from './framework.js';
import { matchPath } from './match-files.js';

export const AVA: Framework = {
  title: 'AVA',
  style: { name: 'AVA', advice: "`test` is the default export of 'ava'. Assert with `t.is`." },
  command: /^ava/,
  runsTests: ({ filters: [first] }) => first !== 'reset-cache',
  package: 'ava',
  syntax: { valued: /^([cmT]|concurrency|match|timeout|config|nodearguments)$/, passesRest: true },
  removed: /^([tuw]|tap|watch|updatesnapshots|failfast)$/,
  matcher: (filter) => matchPath(filter.replace(/:[\d,-]+$/, ''), () => true),
  program: 'node',
  cannotBeMeasured: true,
  arguments: ({ files, script, options, reporter }) => [
    reporter('codecraft_ava.mjs'),
    ...(files?.map((file) => posix.normalize(file)) ?? script.filters),
    ...options,
    '--no-fail-fast',
  ],
};
