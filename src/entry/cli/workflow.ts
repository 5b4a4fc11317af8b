export const WORKFLOW_PATH = '.github/workflows/codecraft.yml';

export const KEY_PROVIDERS = ['gemini', 'groq', 'openai', 'none'] as const;
export type KeyProvider = (typeof KEY_PROVIDERS)[number];

// Runs queue and are not cancelled: a fix that is pushed with `push-token` starts a new run, which
// would end the one that has yet to post its review.
const WITHOUT_KEY = `name: CodeCraft
on: pull_request
concurrency: codecraft-\${{ github.ref }}
permissions:
  contents: write # to push verified fixes; with \`read\` they are suggested
  pull-requests: write
  checks: write
jobs:
  review:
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
