name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --workspace --locked
      - name: Build the archive
        run: |
          name="terminal-games-$GITHUB_REF_NAME-$(rustc --print host-tuple)"
          for crate in colour-guess dungeon; do
            cargo install --locked --no-track --root "$name" --path "crates/$crate"
            cp "crates/$crate/README.md" "$name/$crate.md"
          done
          cp -r LICENSE levels "$name"
          mkdir "$name/man" "$name/completions"
          for game in cg dungeon; do
            "$name/bin/$game" --man > "$name/man/$game.1"
            for shell in bash zsh fish powershell; do
              "$name/bin/$game" --completions "$shell" > "$name/completions/$game.$shell"
            done
          done
          tar -czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
