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
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint constraints.txt uv
      - run: bash .ci/run checks
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "WinJack ${GITHUB_REF_NAME#v}" = "$(.venv/bin/winjack --version)"

  build:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # An executable needs a C library as new as its builder's, so this is the oldest Linux that it is for.
          - system: ubuntu-24.04
            container: ubuntu:22.04
          - system: windows-2025
          - system: macos-15
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            ca-certificates git libexpat1 libreadline8 libsqlite3-0
          # The runner's own cache holds Pythons that were built for its newer C library.
          echo AGENT_TOOLSDIRECTORY=/opt/tools >>"$GITHUB_ENV"
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint constraints.txt uv
      - if: runner.os == 'Linux'
        run: |
          bash .ci/run linux
          apt-get install -y -qq ./dist/*.deb
          winjack --version
      - if: runner.os != 'Linux'
        run: |
          source .ci/tools
          install_pinned
          uv run pytest tests/storage tests/cli
          uv run pyinstaller winjack.spec
          uv run python -m scripts.packaging.smoke
      - name: Gather
        run: |
          uv build --wheel --build-constraints constraints.txt --out-dir release
          if [ "$RUNNER_OS" = Linux ]; then
            uv build --sdist --build-constraints constraints.txt --out-dir release
            cp dist/*.deb release
          fi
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
