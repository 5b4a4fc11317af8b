// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import { LIKELY_BUG } from '../../rule-description.js';
import type { LinterRule } from '../linter.js';

/** Code that the shell rejects, or reads as something else. */
export const SYNTAX_RULES: readonly LinterRule[] = [
  {
    ...LIKELY_BUG,
    codes: ['SC1072'],
    title: 'Script does not parse',
    harm: 'The shell fails when it reaches this command. The mistake may be on an earlier line.',
    isParseFailure: true,
    flags: ['if [ -f config ]; then\n  . ./config', 'if [ "$1" = up]; then start; fi'],
    allows: ['if [ -f config ]; then\n  . ./config\nfi'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC1017'],
    title: 'Script has Windows line endings',
    harm: 'The shell takes the carriage return as part of each command. Save the file with LF endings.',
    flags: ['#!/bin/sh\r\nmake\r\nmake test\r'],
    allows: ['#!/bin/sh\nmake\nmake test'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC1082', 'SC1084'],
    title: 'Shebang is not recognised',
    harm: 'Unless the first two bytes are `#!`, the script is run by another shell or not at all.',
    flags: ['\uFEFF#!/bin/bash\nmake', '!#/bin/bash\nmake'],
    allows: ['#!/bin/bash\nmake'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2283', 'SC2281'],
    title: 'Assignment is read as a command',
    harm: 'The variable is not set. Write `name=value`, with no `$` and no spaces.',
    flags: ['mode = test', '$mode=test'],
    allows: ['mode=test'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC1101', 'SC2215'],
    title: 'Command does not continue on the next line',
    harm: 'Its remaining arguments are run as a command. End the line with a backslash, and nothing after it.',
    flags: ['curl "$URL" \\ \n  "$MIRROR"', 'curl "$URL"\n  --fail'],
    allows: ['curl "$URL" \\\n  --fail'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2168', 'SC2104', 'SC2105'],
    title: 'Keyword is outside its function or loop',
    harm: 'The shell prints an error in place of running it.',
    flags: ['local mode=test', 'stop() { break; }', '[ -f done ] && continue'],
    allows: ['run() { local mode=test; echo "$mode"; }'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC3010', 'SC3011', 'SC3014', 'SC3020', 'SC3030', 'SC3046', 'SC3060'],
    title: 'Bash syntax in an `sh` script',
    harm: 'It fails or does something else where `sh` is dash, as on Debian and Ubuntu. Name bash in the shebang.',
    flags: [
      '[[ -f config ]]',
      'cat <<< "$1"',
      '[ "$1" == up ]',
      'make &> log',
      'names=(a b)',
      'source ./config',
      'echo "${PWD//a/b}"',
    ].map((line) => `#!/bin/sh\n${line}`),
    allows: ['#!/bin/bash\n[[ -f config ]]', '#!/bin/sh\n[ -f config ]'],
  },
];
