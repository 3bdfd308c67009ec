name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python -m pip install -e ".[test]"
      - if: runner.os != 'Linux'
        run: python -m pytest -n auto

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on no older C library than the one that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[build]"
      - run: python tools/build.py --check
      - uses: actions/upload-artifact@v4
        with:
          name: Shardkeep-${{ runner.os }}
          path: dist/Shardkeep-*
          compression-level: 0
          if-no-files-found: error
