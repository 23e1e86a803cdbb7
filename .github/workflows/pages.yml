# Publishes the page. In the repository's settings, the source of Pages must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # The scripts install their own packages on Debian 12. This image adds git and Node.js to it.
    container: node:22-bookworm
    timeout-minutes: 60
    env:
      XDG_CACHE_HOME: /opt/cache
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /opt/cache/upstar
          key: toolchain-${{ hashFiles('scripts/wasm.sh', 'scripts/common.sh') }}
      - name: Build the page
        run: |
          scripts/web
          mkdir site
          cp build-web/upstar.html site/upstar.html
          cp build-web/upstar.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
