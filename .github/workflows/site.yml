# Publishes the manual and the course. In the repository's settings, set the source of Pages to "GitHub Actions".
# To publish a hand-out with them, set the Actions variable LIFE_COURSE to the path of its folder.
name: site
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: site
jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: debian:12
    steps:
      - name: Install what the actions need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - name: Build the site
        env:
          LIFE_COURSE: ${{ vars.LIFE_COURSE }}
        run: ./life web -o .build/pages ${LIFE_COURSE:+--course "$LIFE_COURSE"}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: .build/pages
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
