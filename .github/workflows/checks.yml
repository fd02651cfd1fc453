name: Checks

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian, for its Chromium.
    container: node:20-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/unblock-me-solver
          key: tools-${{ hashFiles('Cargo.toml', 'scripts/toolchain.mjs', 'scripts/runtime-tools.mjs', 'js-tests/runtimes/tools/*') }}
      - run: .ci/run
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: tarball
          path: unblock-me-solver-*.tgz
          if-no-files-found: error

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        working-directory: a folder with spaces
    steps:
      - uses: actions/checkout@v4
        with:
          path: a folder with spaces
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The oldest Rust that Cargo.toml allows, and no conda: the build makes its tools from source.
      - uses: dtolnay/rust-toolchain@1.88.0
      - uses: actions/cache@v4
        with:
          path: ~/.cache/unblock-me-solver
          key: tools-${{ matrix.os }}-${{ hashFiles('*/Cargo.toml', '*/scripts/toolchain.mjs') }}
      - run: npm start
      - run: npm test

  release:
    if: github.ref_type == 'tag'
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tarball
      - name: Attach the tarball, whose version must be the tag's
        run: |
          tarball="unblock-me-solver-${TAG#v}.tgz"
          test -f "$tarball"
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" "$tarball" --clobber
