import type { Framework } from './framework.js';

export const MOCHA: Framework = {
  title: 'Mocha',
  style: {
    name: 'Mocha',
    advice: "`describe` and `it` are globals. Take `assert` from 'node:assert'.",
  },
  command: /^(_|ts-)?mocha/,
  package: 'mocha',
  syntax: {
    switches:
      /^([AbcCiSw]|allowuncaught|asynconly|bail|checkleaks|colors?|delay|diff|dryrun|exit|failzero|forbid\w+|fulltrace|growl|inlinediffs|invert|parallel|recursive|sort|watch|inspect(brk)?|exposegc|harmony\w*|(trace|throw)\w+|enablesourcemaps|paths|typecheck)$/,
  },
  removed: /^([bORw]|bail|watch\w*|reporter(options?)?|inspect\w*|failzero|growl)$/,
  runsAnyFile: true,
  // Files on the command line would only add to those of `.mocharc`, so the reporter chooses.
  arguments: ({ script, options, reporter }) => [
    ...options,
    ...script.filters,
    `--require=${reporter('codecraft_mocha.cjs')}`,
    `--reporter=${reporter('codecraft_mocha.cjs')}`,
  ],
};
