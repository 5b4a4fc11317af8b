// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import type { Severity } from '../../../core/records/finding.js';
import { LIKELY_BUG, SECURITY_RISK, SEVERE_RISK } from '../../rule-description.js';
import type { LinterContext, LinterRule } from '../linter.js';

const CERTAIN = 'High severity, High confidence';
/** Free text that someone without write access chooses: a title, a comment, a fork's branch. */
const OUTSIDERS_TEXT =
  /github\.head_ref|github\.event\.(?!inputs|release|repository|deployment)\S*\b(?:title|body|message|page_name|head_branch|display_title|head\.(?:ref|label)|head\.repo\.(?:default_branch|description|homepage)|(?:author|committer)\.(?:name|email))\b|toJSON\(\s*github(?:\.event(?:\.(?:issue|pull_request|comment|review))?)?\s*\)/i;
const PRIVILEGED_TRIGGER = /^[^#\n]*\b(?:pull_request_target|workflow_run)\b/m;
const CHECKS_OUT_FORK =
  /^[ \t]*ref:.*(?:pull_request\.head\.(?:sha|ref)|head_ref|refs\/pull\/)|^[^#\n]*gh pr checkout/m;

/** zizmor rates a tag's name or an input as highly as a title, but only a maintainer sets those. */
function gradeInjection({ flagged = '', rating, file }: LinterContext): Severity | undefined {
  const variable = /^env\.([\w-]+)$/.exec(flagged)?.[1];
  const values = variable && file.text.match(new RegExp(`^[ \\t]*${variable}:.*`, 'gim'));
  const source = values ? values.join('\n') : flagged;
  if (OUTSIDERS_TEXT.test(source.replace(/\['([\w-]+)'\]/g, '.$1'))) return 'high';
  return rating === CERTAIN ? 'low' : undefined;
}

/** Audits that ask for hardening, such as pinned actions and narrow permissions, are left out. */
export const ZIZMOR_RULES: readonly LinterRule[] = [
  {
    ...SEVERE_RISK,
    codes: ['template-injection'],
    title: 'Expression is pasted into a script',
    harm: "Whoever controls the value can run commands with the job's token and secrets. Pass it through `env`.",
    check: gradeInjection,
    flags: [
      '- run: echo "${{ github.event.pull_request.title }}"',
      '- run: git push origin ${{ github.head_ref }}',
      "- run: echo ${{ github.event['issue']['body'] }}",
      '- run: echo "${{ env.TITLE }}"\n  env:\n    TITLE: ${{ github.event.pull_request.title }}',
    ],
    downgrades: ['- run: echo "${{ github.ref_name }}"'],
    allows: [
      '- run: echo "$TITLE"\n  env:\n    TITLE: ${{ github.event.pull_request.title }}',
      '- run: echo "${{ github.event.pull_request.number }}"',
    ],
  },
  {
    ...SECURITY_RISK,
    codes: ['dangerous-triggers'],
    title: "Privileged workflow checks out a pull request's code",
    harm: "If it runs that code, anyone who opens a pull request gets the repository's secrets. Use `pull_request`.",
    check: ({ file, message }) =>
      message.includes('pull_request_target') && CHECKS_OUT_FORK.test(file.text),
    flags: [
      'on: pull_request_target\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          ref: ${{ github.event.pull_request.head.sha }}\n      - run: npm test',
    ],
    allows: [
      'on: pull_request_target\njobs:\n  label:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/labeler@v6',
    ],
  },
  {
    ...SECURITY_RISK,
    codes: ['artipacked'],
    title: "Artifact contains the job's token",
    harm: 'The checkout stores the token in `.git`, which is uploaded too. Set `persist-credentials: false`.',
    check: ({ rating }) => rating === CERTAIN,
    flags: [
      '- uses: actions/checkout@v4\n- uses: actions/upload-artifact@v4\n  with:\n    path: .',
    ],
    allows: [
      '- uses: actions/checkout@v4\n- uses: actions/upload-artifact@v4\n  with:\n    path: dist',
    ],
  },
  {
    ...SECURITY_RISK,
    codes: ['insecure-commands'],
    title: 'Insecure workflow commands are enabled',
    harm: 'Any text that a step prints can then set variables and the PATH. Write to `$GITHUB_ENV`.',
    flags: ['- run: make\n  env:\n    ACTIONS_ALLOW_UNSECURE_COMMANDS: true'],
    allows: ['- run: echo "MODE=test" >> "$GITHUB_ENV"'],
  },
  {
    ...SECURITY_RISK,
    codes: ['overprovisioned-secrets', 'unredacted-secrets'],
    title: 'Secrets are exposed more than needed',
    harm: '`toJSON(secrets)` hands over every secret, and a field parsed from one is not masked in logs. Name each secret.',
    flags: [
      '- run: ./deploy\n  env:\n    ALL: ${{ toJSON(secrets) }}',
      '- run: ./deploy\n  env:\n    KEY: ${{ fromJSON(secrets.CLOUD).key }}',
    ],
    allows: ['- run: ./deploy\n  env:\n    KEY: ${{ secrets.CLOUD_KEY }}'],
  },
  {
    ...SECURITY_RISK,
    codes: ['bot-conditions'],
    title: "A bot's name can be faked",
    harm: "`github.actor` is whoever acted last, and an outsider can make the bot act. Test the pull request's author.",
    check: ({ rating, file }) =>
      (rating === CERTAIN && PRIVILEGED_TRIGGER.test(file.text)) || 'low',
    fix: "Test the pull request's author",
    flags: [
      "on: pull_request_target\njobs:\n  merge:\n    if: github.actor == 'dependabot[bot]'\n    runs-on: ubuntu-latest\n    steps:\n      - run: gh pr merge",
    ],
    allows: ["- run: gh pr merge\n  if: github.event.pull_request.user.login == 'dependabot[bot]'"],
  },
  {
    ...SECURITY_RISK,
    codes: ['unsound-contains'],
    title: '`contains` on a string matches any part of it',
    harm: 'A branch with a shorter name passes the test too. Use a list, with `fromJSON`.',
    check: ({ rating = '' }) => rating.startsWith('High'),
    flags: ["- run: ./deploy\n  if: contains('refs/heads/main refs/heads/next', github.ref)"],
    allows: ['- run: ./deploy\n  if: contains(fromJSON(\'["refs/heads/main"]\'), github.ref)'],
  },
  {
    ...SECURITY_RISK,
    codes: ['typosquat-uses'],
    title: "Action's name is close to a popular one",
    harm: "Whoever owns the misspelt name runs code with the job's token.",
    flags: ['- uses: action/checkout@v5'],
    allows: ['- uses: actions/checkout@v5'],
  },
  {
    ...LIKELY_BUG,
    codes: ['unsound-condition'],
    title: 'Condition is always true',
    harm: 'Text outside `${{ }}`, even a final line break, turns it into a non-empty string.',
    fix: 'Remove the final line break',
    flags: ["- run: ./deploy\n  if: ${{ github.ref }} == 'refs/heads/main'"],
    allows: ["- run: ./deploy\n  if: github.ref == 'refs/heads/main'"],
  },
  {
    ...LIKELY_BUG,
    codes: ['unsound-ternary'],
    title: 'The first alternative is never chosen',
    harm: 'It is falsy, so `||` always moves on to the second. Negate the condition and swap them.',
    flags: [
      "- run: make\n  env:\n    FLAG: ${{ github.ref == 'refs/heads/main' && '' || '--dry-run' }}",
    ],
    allows: [
      "- run: make\n  env:\n    FLAG: ${{ github.ref != 'refs/heads/main' && '--dry-run' || '' }}",
    ],
  },
];
