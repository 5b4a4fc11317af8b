export const WORKFLOW_PATH = '.github/workflows/codecraft.yml';

export const KEY_PROVIDERS = ['gemini', 'groq', 'openai', 'none'] as const;
export type KeyProvider = (typeof KEY_PROVIDERS)[number];

// Runs queue and are not cancelled: a fix that is pushed with `push-token` starts a new run, which
// would end the one that has yet to post its review.
const WITHOUT_KEY = `name: CodeCraft
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, unlabeled, closed]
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
    if: \${{ !(github.event.comment || github.event.issue) || contains(github.event.comment.body, '/codecraft') || github.event.label.name == 'codecraft' }}
    concurrency: codecraft-\${{ github.event.comment.id || github.event.number || github.event.issue.number || github.ref }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: org/codecraft-action@v1
`;

export function secretNameOf(provider: Exclude<KeyProvider, 'none'>): string {
  return `${provider.toUpperCase()}_API_KEY`;
}

/** The README shows this one for `gemini`, and a test holds the two equal. */
export function workflowFor(provider: KeyProvider): string {
  if (provider === 'none') return WITHOUT_KEY;
  const others = KEY_PROVIDERS.filter((other) => other !== provider && other !== 'none');
  const comment = `optional; or ${others.map((other) => `${other}-api-key`).join(', ')}`;
  return `${WITHOUT_KEY}        with:
          ${provider}-api-key: \${{ secrets.${secretNameOf(provider)} }} # ${comment}
`;
}
