name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The oldest that the CLI supports, and the image's.
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - name: Give every test what it needs, since a skipped test fails the run
        run: |
          sudo rm -f /usr/bin/go /usr/local/bin/go
          sudo ip address add fd00::1/64 dev eth0
      - name: Run every check
        run: sudo env "PATH=$PATH" PULL_BASE_IMAGE=true .ci/run
