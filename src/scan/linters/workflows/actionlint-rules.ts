// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import { distance } from 'fastest-levenshtein';
import type { Severity } from '../../../core/records/finding.js';
import { LIKELY_BUG } from '../../rule-description.js';
import type { LinterContext, LinterRule } from '../linter.js';

const MAX_TYPO_DISTANCE = 2;
/** Keys that have long had a fixed place, so that finding one elsewhere is no new feature. */
const COMMON_KEY =
  /^(?:run|uses|with|steps|runs-on|needs|jobs|on|matrix|branches|paths|tags|cron)$/;
const NAMES_UNKNOWN_THING =
  /^(?:unexpected key|unknown|undefined (?:function|variable)|invalid activity type|label|input|property) /;

/**
 * GitHub adds keys, events and runners faster than a pinned actionlint learns them. So a name that
 * it does not know is a fault only if it is nearly one of those that its message lists.
 */
function isTypo({ fullMessage = '' }: LinterContext): boolean {
  const [name = '', ...known] = fullMessage.match(/(?<=")[\w.-]+(?=")|[\w-]+(?=: )/g) ?? [];
  // A label that differs only in its version or its case is no typo.
  const letters = (text: string) => text.toLowerCase().replace(/[\d.]+/g, '');
  return known.some(
    (other) =>
      letters(other) !== letters(name) &&
      distance(name, other) <= Math.min(MAX_TYPO_DISTANCE, name.length / 3),
  );
}

function gradeUnknownName(context: LinterContext): Severity {
  const { fullMessage = '' } = context;
  if (!NAMES_UNKNOWN_THING.test(fullMessage) || isTypo(context)) return 'medium';
  return COMMON_KEY.test(/^unexpected key "(.*?)"/.exec(fullMessage)?.[1] ?? '') ? 'medium' : 'low';
}

function gradeExpression(context: LinterContext): Severity | undefined {
  const { message, text } = context;
  // zizmor reports injection, also in composite actions.
  if (message.includes('potentially untrusted')) return undefined;
  const property = /^Property "([\w-]+)" is not defined/.exec(message)?.[1];
  // The workflow declares these itself. A key that a matrix lacks is often optional on purpose.
  if (
    property &&
    new RegExp(`\\b(?:steps|needs|inputs|jobs)\\.(?:[\\w.-]+\\.)?${property}\\b`, 'i').test(text)
  )
    return 'medium';
  if (property || message.startsWith('Undefined')) return gradeUnknownName(context);
  // GitHub converts between types freely, so actionlint's complaints about them rarely matter.
  return /while (?:lexing|parsing)|parser did not reach|is not allowed here|number of arguments/i.test(
    message,
  )
    ? 'medium'
    : 'low';
}

const JOB = 'jobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: make';

/** actionlint has one code for each family of checks, so most are graded by their message. */
export const ACTIONLINT_RULES: readonly LinterRule[] = [
  {
    ...LIKELY_BUG,
    codes: ['syntax-check', 'id', 'job-needs', 'permissions'],
    title: 'Workflow is not valid',
    harm: 'GitHub refuses to run the workflow, or ignores this part of it.',
    check: gradeUnknownName,
    flags: [
      '- run: make\n  shel: bash',
      '- run: make\n  id: build\n- run: make test\n  id: build',
      `on: push\n${JOB}\n    needs: build`,
      `on: push\npermissions:\n  content: read\n${JOB}`,
    ],
    downgrades: ['- run: make\n  newly-added-key: true'],
    allows: ['- run: make\n  shell: bash'],
  },
  {
    ...LIKELY_BUG,
    codes: ['expression'],
    title: 'Expression does not work',
    harm: 'A name that is not defined gives an empty string, and other mistakes stop the workflow.',
    check: gradeExpression,
    flags: [
      '- run: echo "${{ steps.build.outputs.path }}"',
      '- run: |\n    make\n    echo "${{ github.shaa }}"',
      '- run: make\n  if: github.ref == "main"',
    ],
    downgrades: ['- run: make ${{ matrix.flags }}'],
    allows: ['- run: make\n  id: build\n- run: echo "${{ steps.build.outputs.path }}"'],
  },
  {
    ...LIKELY_BUG,
    codes: ['events', 'glob'],
    title: 'Trigger does not work',
    harm: 'The workflow does not start when it should.',
    // A needless backslash, as in `\.`, is common in patterns that work.
    check: (context) =>
      context.message.includes('can be escaped') ? 'low' : gradeUnknownName(context),
    flags: [
      `on:\n  schedule:\n    - cron: '0 25 * * *'\n${JOB}`,
      `on:\n  push:\n    branches: ['release/[0-9']\n${JOB}`,
    ],
    allows: [`on:\n  schedule:\n    - cron: '0 23 * * *'\n${JOB}`],
  },
  {
    ...LIKELY_BUG,
    codes: ['action'],
    title: 'Action is called wrongly',
    harm: 'The step fails, or runs without the setting.',
    // Its list of inputs ages, and GitHub runs most outdated actions on a newer Node.
    check: (context) =>
      !context.text.includes('uses: $/') &&
      (context.message.includes('too old') ? 'low' : gradeUnknownName(context)),
    flags: ['- uses: actions/checkout@v4\n  with:\n    fetch-dept: 0', '- uses: actions/checkout'],
    downgrades: ['- uses: actions/checkout@v2'],
    allows: ['- uses: actions/checkout@v4\n  with:\n    fetch-depth: 0'],
  },
  {
    ...LIKELY_BUG,
    codes: ['runner-label'],
    title: "Runner's label is misspelt",
    harm: 'The job waits for a runner that does not exist.',
    check: isTypo,
    flags: [`on: push\n${JOB.replace('latest', 'lastest')}`],
    allows: ['our-gpu-pool', 'Ubuntu-30.04'].map(
      (label) => `on: push\n${JOB.replace('ubuntu-latest', label)}`,
    ),
  },
  {
    ...LIKELY_BUG,
    codes: ['matrix'],
    title: 'Matrix entry has no effect',
    harm: 'The jobs that run are not the ones intended.',
    check: ({ message }) => !message.startsWith('Duplicate') || 'low',
    flags: [
      `on: push\n${JOB}\n    strategy:\n      matrix:\n        node: [20, 22]\n        exclude:\n          - node: 18`,
    ],
    allows: [
      `on: push\n${JOB}\n    strategy:\n      matrix:\n        node: [20, 22]\n        exclude:\n          - node: 20`,
    ],
  },
  {
    ...LIKELY_BUG,
    codes: ['deprecated-commands'],
    title: 'Workflow command no longer works',
    harm: 'GitHub has turned off `set-env` and `add-path`, and has deprecated the others.',
    check: ({ message }) => /"(?:set-env|add-path)"/.test(message) || 'low',
    flags: ['- run: echo "::set-env name=MODE::test"'],
    downgrades: ['- run: echo "::set-output name=mode::test"'],
    allows: ['- run: echo "MODE=test" >> "$GITHUB_ENV"'],
  },
];
