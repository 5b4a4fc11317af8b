import type { Framework } from './framework.js';
import { matchPart } from './match-files.js';

const SUBCOMMAND = /^(run|watch|dev|related)$/;

export const VITEST: Framework = {
  title: 'Vitest',
  style: { name: 'Vitest', advice: "Take `test` and `expect` from 'vitest'." },
  command: /^vitest/,
  package: 'vitest',
  syntax: {
    switches:
      /^([uw]|run|watch|update|silent|ui|open|globals|dom|isolate|threads|singlethread|fileparallelism|passwithnotests|logheapusage|allowonly|hideskippedtests|detectasyncleaks|dangerously\w+|expandsnapshotdiff|disableconsoleintercept|printconsoletrace|includetasklocation|clearscreen|standalone|stricttags|cache|color|coverage|typecheck|sequence\.(shuffle.*|concurrent)|.*\.(enabled|only|headless|isolate|all|clean|100|requireassertions))$/,
    passesRest: true,
  },
  removed:
    /^([uw]|run|watch|update|ui|open|standalone|inspect(brk)?|bail|reporters?|passwithnotests|(coverage|outputfile|api)(\..*)?)$/,
  unsupported: /^changed$/,
  readFilters({ filters: [first = '', ...others] }) {
    if (first === 'related') return { filters: [], unsupported: [first] };
    return SUBCOMMAND.test(first) ? { filters: others } : {};
  },
  matcher: matchPart,
  // Vitest rejects unknown options, so we add only those that every version has.
  arguments: ({ files, script, options, reporter }) => [
    'run',
    ...(files?.map((file) => file.slice('./'.length)) ?? script.filters),
    ...options,
    `--reporter=${reporter('codecraft_vitest.mjs')}`,
    '--no-coverage',
    '--passWithNoTests',
  ],
};
