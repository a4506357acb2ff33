name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12. Built on the runner's own Ubuntu, the programs would need its newer C library.
    container:
      image: python:3.11-bookworm
      # The tests' ended processes need a parent, and Chromium needs shared memory.
      options: --init --shm-size=2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Test and lint
        run: .ci/run
      - name: Build
        run: python3 start.py --release --portable
        env:
          DEBFULLNAME: ${{ vars.DEBFULLNAME }}
          DEBEMAIL: ${{ vars.DEBEMAIL }}
      - uses: actions/upload-artifact@v6
        with:
          name: textnext-Linux
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*-source.tgz
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS, which makes the installer
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test and build
        shell: bash
        run: |
          python start.py --test --slow
          python start.py --release
      - uses: actions/upload-artifact@v6
        with:
          name: textnext-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-installer.exe
            dist/*-source.tgz
          if-no-files-found: error
