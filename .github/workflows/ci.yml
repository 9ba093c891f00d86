name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # Every stage of .ci/run. It leaves the examples and their hashes for the other jobs.
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 240
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run full
      - uses: actions/upload-artifact@v4
        with:
          name: kit
          path: build/kit
          if-no-files-found: error

  # The compilers that Debian does not have, against the same hashes.
  other-compilers:
    needs: debian
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: msvc, os: windows-2022, triplet: x64-windows }
          - { target: apple-clang, os: macos-15, triplet: arm64-osx }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      TRIPLET: ${{ matrix.triplet }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: kit
          path: kit
      - name: Get the headers of the dependencies
        run: |
          git clone --depth 1 https://github.com/microsoft/vcpkg deps/vcpkg
          deps/vcpkg/bootstrap-vcpkg.sh -disableMetrics
          deps/vcpkg/vcpkg install --triplet "$TRIPLET" xxhash highway fmt rapidjson nlohmann-json
          git clone --depth 1 https://github.com/PetteriAimonen/libfixmath deps/libfixmath
      - name: Build
        run: |
          cmake -B build -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_PREFIX_PATH="$GITHUB_WORKSPACE/deps/vcpkg/installed/$TRIPLET" \
            -DCMAKE_INCLUDE_PATH="$GITHUB_WORKSPACE/deps/libfixmath" \
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$GITHUB_WORKSPACE/build" \
            -DFIXSTEP_BUILD_GOLDEN=ON -DFIXSTEP_BUILD_CLI=OFF -DFIXSTEP_BUILD_SCENE=OFF \
            -DFIXSTEP_WITH_ZSTD=OFF -DFIXSTEP_WITH_UDP=OFF
          cmake --build build --config Release --parallel 3
      - name: Compare the hashes
        run: |
          ctest --test-dir build --build-config Release -R ^golden --output-on-failure --no-tests=error
          build/fixstep_proof kit "$TARGET" fastest
          build/fixstep_proof kit "$TARGET" scalar
          build/fixstep_proof kit "$TARGET" read native s390x
          build/fixstep_proof kit "$TARGET" write
          cmp "kit/exchange/$TARGET.state" kit/exchange/native.state
          cmp "kit/exchange/$TARGET.fxr" kit/exchange/native.fxr
