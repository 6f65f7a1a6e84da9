# Builds what people download, and tries each on its own system. A tag also drafts a release of them.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      - run: scripts/package
      - name: Try the wheel and the archive outside the checkout
        working-directory: ${{ runner.temp }}
        run: |
          python3 -m venv wheel
          wheel/bin/pip install "$GITHUB_WORKSPACE"/dist/*.whl
          mkdir archive
          tar -xzf "$GITHUB_WORKSPACE"/dist/grader-*-"$(uname -m)"-*.tar.gz -C archive --strip-components 1
          for folder in wheel/bin archive; do
            "$folder/grader" check "$GITHUB_WORKSPACE/tests/submissions/twist/handout-sample"
            echo q | "$folder/reference" twist | grep 'Final score: 0'
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/

  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      - name: Build the reference games
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --locked --release --package grader-reference --example reference
          python scripts/collect_licences.py x86_64-pc-windows-msvc reference-windows/licenses grader-reference
          cp target/release/examples/reference.exe cases/NOTICE.txt reference-windows
          7z a reference-windows.zip reference-windows
      - name: Play each game
        run: |
          echo q | reference-windows/reference.exe twist | grep 'Final score: 0'
          echo PYTHONS | reference-windows/reference.exe scrabble provide | grep 65
          printf '%s\n' 3 1 5 u 1 r | reference-windows/reference.exe ghost --seed 53 | grep -i quart
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: reference-windows.zip

  site:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: rustup update stable && rustup default stable
      - name: Try the site in both browsers
        run: cargo build --locked && .ci/site
      - run: scripts/site site && zip -r site.zip site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [programs, windows, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --notes "See CHANGELOG.md." dist/*
        env:
          GH_TOKEN: ${{ github.token }}
