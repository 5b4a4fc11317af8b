// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import { LIKELY_BUG } from '../../rule-description.js';
import type { LinterRule } from '../linter.js';
import { linesAround } from '../rule-checks.js';

/** Unquoted variables (SC2086) are left out: most scripts have many, and few are faults. */
export const LOGIC_RULES: readonly LinterRule[] = [
  {
    ...LIKELY_BUG,
    codes: ['SC2115'],
    title: 'An empty variable makes this delete a system folder',
    harm: 'If the variable is unset or empty, the path starts at `/`.',
    // With `set -u`, an unset variable stops the script first.
    check: ({ file }) => (/^\s*set\s+(?:-\w*u|.*nounset)/m.test(file.text) ? 'low' : true),
    flags: ['rm -rf "$BUILD/"*'],
    downgrades: ['set -eu\nrm -rf "$BUILD/"*'],
    allows: ['rm -rf "${BUILD:?}/"*'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2164'],
    title: 'Script carries on if `cd` fails',
    harm: 'The commands after it then run in the wrong folder.',
    check: (context) =>
      /^\s*(?:rm|git (?:clean|reset))\s/m.test(linesAround(context, 1, 5)) || 'low',
    skipInTests: true,
    fix: 'Exit if the folder cannot be entered',
    flags: ['cd "$BUILD"\nrm -rf ./*'],
    downgrades: ['cd docs\nmake'],
    allows: ['cd "$BUILD" || exit\nrm -rf ./*', 'set -e\ncd "$BUILD"\nrm -rf ./*'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2050', 'SC2055', 'SC2070', 'SC2077', 'SC2078', 'SC2157', 'SC2193', 'SC2252'],
    title: 'Condition is always true or always false',
    harm: 'One of the branches never runs.',
    flags: [
      '[ MODE = test ]',
      '[[ $1 != up || $1 != down ]]',
      '[ -n $1 ]',
      '[[ $1=up ]]',
      '[ is_ready ]',
      '[ -z "MODE" ]',
      '[[ "$1.png" == "logo.jpg" ]]',
      '[ "$1" != up ] || [ "$1" != down ]',
    ].map((test) => `if ${test}; then start; fi`),
    allows: ['if [ "$MODE" = test ]; then start; fi', 'if [ "{{ mode }}" = test ]; then start; fi'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2071', 'SC2072', 'SC2076', 'SC2081', 'SC2107', 'SC2170'],
    title: 'Wrong operator in a test',
    harm: 'The test fails with an error, or compares in another way than intended.',
    // Quoting the right side of `=~` is a common way to search for plain text.
    check: ({ code, text }) =>
      code !== 'SC2076' || /=~\s*["'](?:\^|.*(?:\.[*+]|\$["']))/.test(text),
    flags: [
      '[[ $1 > 10 ]]',
      '[[ $1 -gt 1.5 ]]',
      '[[ $1 =~ "^[0-9]+$" ]]',
      '[ "$1" = v* ]',
      '[ -f a && -f b ]',
      '[ "$1" -eq "up" ]',
    ].map((test) => `if ${test}; then start; fi`),
    allows: ['if [[ $1 -gt 10 ]]; then start; fi'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2066'],
    title: 'Loop runs only once',
    harm: 'The quotes make the whole list one item.',
    flags: ['for name in "$(ls)"; do echo "$name"; done'],
    allows: ['for name in "$@"; do echo "$name"; done'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2222'],
    title: 'Branch can never run',
    harm: 'An earlier pattern matches everything that this one does.',
    // One of several patterns may be redundant while the branch still runs.
    check: ({ text }) => !/^[^)]*\|/.test(text),
    flags: ['case $1 in\n  *) usage ;;\n  up) start ;;\nesac'],
    allows: ['case $1 in\n  up) start ;;\n  *) usage ;;\nesac'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2031'],
    title: 'Variable was changed in a subshell',
    harm: 'A loop in a pipeline has its own copy of the variable, so the old value is used here.',
    // A subshell in parentheses is usually there to keep its changes to itself.
    check: (context) => /\|\s*while\b/.test(linesAround(context, -30, 0)),
    flags: ['total=0\nls | while read -r _; do total=$((total + 1)); done\necho "$total"'],
    allows: ['total=0\nwhile read -r _; do total=$((total + 1)); done < names\necho "$total"'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2095'],
    title: "Command reads the loop's input",
    harm: 'It uses up the remaining lines, so the loop ends after the first.',
    // ShellCheck reports the loop and the command. The second has the fix.
    check: ({ message }) => message.startsWith('Use '),
    fix: 'Keep the command from reading standard input',
    flags: ['while read -r host; do ssh "$host" uptime; done < hosts'],
    allows: ['while read -r host; do ssh -n "$host" uptime; done < hosts'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2088'],
    title: '`~` in quotes is not the home folder',
    harm: 'The path names a folder called `~`. Use `$HOME`.',
    // In a message or a remote command, the tilde is meant as it is.
    check: ({ text }) =>
      /^\s*(?:if\s+)?(?:cd|cp|mv|rm|mkdir|cat|source|\.|\[\[?\s+(?:!\s+)?-\w)\s/.test(text),
    flags: ['mkdir -p "~/.cache/shop"'],
    allows: ['mkdir -p "$HOME/.cache/shop"', 'warn "~/.cache is missing"'],
  },
  {
    ...LIKELY_BUG,
    codes: ['SC2242'],
    title: '`exit` is given a message',
    harm: 'It takes only a number, so the shell prints its own error instead.',
    check: ({ text }) => !/exit\s+-?\d/.test(text),
    flags: ['exit "no config"'],
    allows: ['echo "no config" >&2; exit 1'],
  },
];
