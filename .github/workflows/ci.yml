name: ci
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Debian 12, because other releases of clang-format and clang-tidy give other findings. Privileged,
    # because the grader's tests start bubblewrap, and TSan needs address randomisation turned off.
    container:
      image: debian:12
      options: --privileged --init
    steps:
      - name: Install git, which the checks use to list the files
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
