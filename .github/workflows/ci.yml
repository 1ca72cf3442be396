name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # Debian has all three browsers as plain packages. Ubuntu's Chromium and Firefox are snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v4
      # The install check clones this checkout, which belongs to another user.
      - run: git config --system --add safe.directory '*'
      # The install check adds Vite 8 to an app, which fails under the image's npm 10.
      - run: npm install --global npm@11
      # Firefox refuses to run as root in a home folder that another user owns.
      - run: HOME=/root .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results
