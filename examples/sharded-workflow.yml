# Save as .github/workflows/codecraft.yml. For more shards, lengthen the list below.
name: CodeCraft
on: pull_request
concurrency: codecraft-${{ github.ref }}
permissions: {}
jobs:
  shard:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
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
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }} # optional; or groq-api-key, openai-api-key
      - if: always() && steps.codecraft.outputs.report-json
        uses: actions/upload-artifact@v7
        with:
          name: codecraft-${{ matrix.shard }}
          path: ${{ steps.codecraft.outputs.report-json }}
          overwrite: true # when a job is run again
          retention-days: 7

  publish:
    needs: shard
    if: always() # a shard that failed then shows as incomplete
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
