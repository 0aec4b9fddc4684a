name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old one, since a bundle needs a glibc at least as new as its builder's.
          - system: linux
            runner: ubuntu-22.04
            pack: tar -czf ../integer-spell-linux.tar.gz integer-spell
          # These two cannot be relied on for OpenGL 3.3.
          - system: windows
            runner: windows-latest
            options: --no-window
            pack: 7z a ../integer-spell-windows.zip integer-spell
          - system: macos
            runner: macos-latest
            options: --no-window
            pack: ditto -c -k --keepParent "Integer Spell.app" ../integer-spell-macos.zip
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: bash .ci/bundle ${{ matrix.options }} dist
      # Packed first, since an artifact loses permissions and links.
      - run: ${{ matrix.pack }}
        working-directory: dist
      - uses: actions/upload-artifact@v4
        with:
          name: integer-spell-${{ matrix.system }}
          path: integer-spell-${{ matrix.system }}.*
          if-no-files-found: error
