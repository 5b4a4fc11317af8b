export const WORKFLOW_PATH = '.github/workflows/codecraft.yml';

export const KEY_PROVIDERS = ['gemini', 'groq', 'openai', 'anthropic', 'none'] as const;
export type KeyProvider = (typeof KEY_PROVIDERS)[number];

/** The name of the job that gives a pull request's verdict, which is the check to require. */
export const REQUIRED_CHECK = 'CodeCraft review';

export const ACTION_PLACEHOLDER = 'org/codecraft-action';
const ACTION_STEP = `uses: ${ACTION_PLACEHOLDER}@v1 # a placeholder: put the OWNER/REPO that holds this Action`;

// A skipped job counts as passed, so the job has the required name only for events that always run
// it and get a verdict. GitHub does not evaluate a skipped job's name, which is just as safe.
// Runs queue and are not cancelled: a fix that is pushed with `push-token` starts a new run, which
// would end the one that has yet to post its review.
const FULL_WORKFLOW = `name: CodeCraft
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled, closed]
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:
permissions:
  contents: write # to push verified fixes; with \`read\` they are suggested
  pull-requests: write
  issues: write
  checks: write
jobs:
  review:
    # The check to require is "${REQUIRED_CHECK}". Comments, issues and drafts get the other name.
    name: \${{ (github.event.merge_group || github.event_name == 'pull_request' && github.event.pull_request.state == 'open' && !github.event.pull_request.draft) && '${REQUIRED_CHECK}' || 'CodeCraft task' }}
    if: >-
      github.event.merge_group || contains(github.event.comment.body, '/codecraft')
      || github.event_name == 'pull_request' && (github.event.pull_request.state == 'open' || github.event.action == 'closed')
      || github.event_name == 'issues' && github.event.label.name == 'codecraft'
    concurrency: codecraft-\${{ github.event.comment.id || github.event.number || github.event.issue.number || github.ref }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - ${ACTION_STEP}
`;

// The same two rules hold here. `edited` is the only event for a change of base, which needs a new
// verdict. The Action fetches the commits itself, so with no checkout no credential is left on disk.
const MINIMAL_WORKFLOW = `on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
permissions: { contents: write, pull-requests: write, checks: write }
jobs:
  review:
    name: CodeCraft \${{ github.event.pull_request.state == 'open' && !github.event.pull_request.draft && 'review' || 'task' }}
    concurrency: codecraft-\${{ github.event.number }}
    runs-on: ubuntu-latest
    steps:
      - ${ACTION_STEP}
`;

export function secretNameOf(provider: Exclude<KeyProvider, 'none'>): string {
  return `${provider.toUpperCase()}_API_KEY`;
}

/** The README shows both workflows, and a test checks that it matches. */
export function renderWorkflowFile(provider: KeyProvider, { minimal = false } = {}): string {
  const workflow = minimal ? MINIMAL_WORKFLOW : FULL_WORKFLOW;
  if (provider === 'none') return workflow;
  const others = KEY_PROVIDERS.filter((other) => other !== provider && other !== 'none');
  const comment = `optional; or ${others.map((other) => `${other}-api-key`).join(', ')}`;
  return `${workflow}        with:
          ${provider}-api-key: \${{ secrets.${secretNameOf(provider)} }} # ${comment}
`;
}
