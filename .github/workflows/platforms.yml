# Untried: this has never been run. It only calls the project's own scripts.
name: Platforms

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The tests take earlier releases from the history.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test
        # These machines lack what .ci/run installs. Unless CI is "true", a test that needs any of it is skipped.
        run: CI=false python scripts/run.py test -q -rs
        shell: bash
      - name: Build
        if: ${{ !cancelled() }}
        run: python scripts/build_standalone.py
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: Menagerie-${{ runner.os }}
          path: dist/Menagerie-*
