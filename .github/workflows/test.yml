name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo test --locked
      - name: Judge and fix with the system's own toolchains
        if: runner.os != 'Windows'
        run: "cargo test --locked --test cli -- --ignored fix:: right_programs several_files"
      - name: Judge and fix with Windows's toolchains, Visual Studio among them
        if: runner.os == 'Windows'
        run: cargo test --locked --test windows -- --ignored --test-threads 1
