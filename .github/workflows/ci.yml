name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [26, latest]
    steps:
      - uses: actions/checkout@v6
        with:
          # npm cannot install from a shallow clone.
          fetch-depth: 0
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: pnpm
      - run: pnpm test
      - run: pnpm lint
      - run: pnpm typecheck
      # The other full suites need data sets that may not be passed on; .ci/run runs them where those are at hand.
      - run: pnpm vitest run tests/install
        env:
          RELAYOUT_FULL_TESTS: 1
          RELAYOUT_GIT_TEST: 1
