name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install uv
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "WinJack ${GITHUB_REF_NAME#v}" = "$(uv run winjack --version | tr -d '\r')"
      - if: runner.os == 'Linux'
        run: bash .ci/run --without-windows
      - if: runner.os != 'Linux'
        run: |
          uv run pytest tests/storage tests/cli
          uv run pyinstaller winjack.spec
          uv run python -m scripts.packaging.smoke
      - name: Gather
        run: |
          uv build --wheel --out-dir release
          if [ "$RUNNER_OS" = Linux ]; then uv build --sdist --out-dir release; cp dist/*.deb release; fi
          cd dist
          for file in winjack-*; do
            case $file in
              *.exe | *.zip | *.tar.gz) cp "$file" ../release ;;
              # An upload drops the execute bit, and an archive keeps it.
              *) tar czf "../release/$file-single-file.tar.gz" "$file" ;;
            esac
          done
      - uses: actions/upload-artifact@v7
        with:
          name: winjack-${{ runner.os }}
          path: release/winjack*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
