# Save as .github/workflows/codecraft.yml. For more shards, lengthen the list below.
# org/codecraft-action is a placeholder: put the OWNER/REPO that holds this Action.
name: CodeCraft
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled]
  merge_group:
concurrency: codecraft-${{ github.event.number || github.ref }}
permissions: {}
jobs:
  shard:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
      checks: read # to repeat the last verdict when only a label or the title changes
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: codecraft
        uses: org/codecraft-action@v1
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }} # optional; or groq-api-key, openai-api-key, anthropic-api-key
      - if: always() && steps.codecraft.outputs.report-json
        uses: actions/upload-artifact@v7
        with:
          name: codecraft-${{ matrix.shard }}
          path: ${{ steps.codecraft.outputs.report-json }}
          overwrite: true # so that a re-run of the job can replace its report
          retention-days: 7

  publish:
    # The check to require is "CodeCraft review". Drafts and closed pull requests get the other name.
    name: ${{ (github.event.merge_group || github.event.pull_request.state == 'open' && !github.event.pull_request.draft) && 'CodeCraft review' || 'CodeCraft task' }}
    needs: shard
    if: always() # a skipped job would count as passed; a shard that failed shows as incomplete
    runs-on: ubuntu-latest
    permissions:
      contents: write # to push verified fixes; with `read` they are suggested
      pull-requests: write
      checks: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: codecraft-*
          path: codecraft-reports
      - uses: org/codecraft-action@v1
        with:
          reports: codecraft-reports
