name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, since an executable needs a C library at least as new as its builder's.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install uv
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: uv run pyinstaller winjack.spec
      - if: runner.os != 'Linux'
        run: uv run python -m scripts.packaging.smoke
      - uses: actions/upload-artifact@v4
        with:
          name: winjack-${{ runner.os }}
          path: dist/winjack-*
          if-no-files-found: error
