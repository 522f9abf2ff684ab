name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # .ci/run has pip clone this checkout
      - uses: actions/setup-python@v5
        with:
          # The last is the default, and runs the tests. The newest runs the installed programs.
          python-version: |
            3.14
            3.11
      - run: .ci/run
