name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: .toolchain/ccache
          key: ccache-${{ hashFiles('environment.yml') }}-${{ github.sha }}
          restore-keys: ccache-${{ hashFiles('environment.yml') }}-
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends blender python3-numpy
      - run: .ci/run
