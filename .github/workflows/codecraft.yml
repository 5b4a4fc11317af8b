name: CodeCraft

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled]
  merge_group:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.event.number || github.ref }}
  # A new label or title waits for the review under way, and repeats its verdict.
  cancel-in-progress: ${{ github.event.action == 'synchronize' }}

jobs:
  review:
    name: ${{ (github.event.merge_group || github.event.pull_request.state == 'open' && !github.event.pull_request.draft) && 'CodeCraft review' || 'CodeCraft task' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write
      checks: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # actionlint does not know the `$/` form that zizmor prefers.
      - uses: ./ # zizmor: ignore[self-repository]
        with:
          # Without the secret, as on a fork's pull request, no model is used.
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
