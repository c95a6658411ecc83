# Builds the three desktop programs and the web folder, and keeps each as an artifact.
name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: runner.os == 'Linux'
        run: source scripts/common.sh && need_to_build
      - run: cargo build --release --locked
      - uses: actions/upload-artifact@v4
        with:
          name: super-plumber-${{ runner.os }}
          path: target/release/super-plumber${{ runner.os == 'Windows' && '.exe' || '' }}
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/web build
      - uses: actions/upload-artifact@v4
        with:
          name: super-plumber-web
          path: dist
          if-no-files-found: error
