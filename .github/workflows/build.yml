name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          # A test builds the last release from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: '20.19'
      - uses: mamba-org/setup-micromamba@v3
      - name: Allow the sandbox of an app that is not installed
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            app: /opt/Freeplay/freeplay-arcade
            command: /usr/bin/freeplay
          - os: windows-latest
            app: release/win-unpacked/Freeplay.exe
            command: release/win-unpacked/resources/bin/freeplay.cmd
          - os: macos-latest
            app: release/mac-arm64/Freeplay.app/Contents/MacOS/Freeplay
            command: release/mac-arm64/Freeplay.app/Contents/Resources/bin/freeplay
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - name: Build the installers
        run: npm run dist
        env:
          # Lets the ad-hoc signature be made for a pull request too.
          CSC_FOR_PULL_REQUEST: 'true'
      - name: Try the deb, and install it for the steps below
        if: runner.os == 'Linux'
        run: |
          .ci/install-tools
          .ci/deb release/*.deb
          sudo apt-get install --yes ./release/*.deb
      - name: Run the command and its bots on the app's own binary
        run: |
          "$COMMAND" --version
          "$COMMAND" --headless --json --max-frames 500 -i ml_play_template.py arkanoid NORMAL 1
          "$COMMAND" --headless --json --max-frames 500 -i tests/package/idle-bot.mjs arkanoid NORMAL 1
        env:
          COMMAND: ${{ matrix.command }}
      - name: Run the AppImage's command, and a round in its window
        if: runner.os == 'Linux'
        timeout-minutes: 5
        run: |
          # As on a stock Ubuntu.
          sudo apt-get remove --yes libfuse2t64
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=1
          images=(./release/*.AppImage)
          "${images[0]}" --cli --headless --json --max-frames 500 -i ml_play_template.py arkanoid | grep '"frames"'
          .ci/desktop "${images[0]}" --cli --json -1 --max-frames 60 -i builtin arkanoid 2>&1 | tee output
          grep '"frames"' output
          if grep 'Using the browser' output; then exit 1; fi
      - name: Check that the Windows command made its console copy
        if: runner.os == 'Windows'
        run: test -f release/win-unpacked/Freeplay-console.exe
      - name: Play the journeys in the packaged app
        run: |
          if [ "$RUNNER_OS" = Linux ]; then
            npm test -- --project=e2e --project=desktop
          else
            npm test -- --project=e2e
          fi
        env:
          FREEPLAY_APP: ${{ matrix.app }}
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.zip
            release/*.AppImage
            release/*.deb

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, installers]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      - uses: actions/download-artifact@v8
        with:
          path: installers
          merge-multiple: true
      - name: Attach the installers
        working-directory: installers
        run: |
          sha256sum -- Freeplay-* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
