# Once CI has passed on main: keeps a pull request that applies the pending changesets, and publishes when it is merged.
name: Release

on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    # A fork's pull request can come from a branch called main too.
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          cache: pnpm
          registry-url: https://registry.npmjs.org
      - run: pnpm install --frozen-lockfile
      - uses: changesets/action@v2
        with:
          publish-script: pnpm release
          pr-title: Version the packages
          commit-message: Version the packages
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
