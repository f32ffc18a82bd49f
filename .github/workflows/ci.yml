name: Tests and app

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
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[dev]"
      - name: Every test, as `make test SLOW=1` runs them
        run: python -m pytest -q -n auto --dist worksteal --maxprocesses 4
        env:
          # Only Linux's runner has Chromium on its PATH.
          DECKGEN_REQUIRE_BROWSER: ${{ runner.os == 'Linux' && '1' || '0' }}

  app:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
        include:
          # An app needs the glibc that built it, or a later one, so this container is an old one.
          - {os: ubuntu-latest, container: "python:3.12-bullseye"}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - run: python scripts/app/build.py
      - name: Try it away from the checkout
        run: build/venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python scripts/app/tryout.py dist/deckgen-*.*
      - uses: actions/upload-artifact@v4
        with:
          name: deckgen-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
