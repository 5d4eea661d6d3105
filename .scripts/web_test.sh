#!/usr/bin/env bash
# Lints the browser's code, builds a site with one lesson, and tries it in Chromium.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.scripts/web_build.sh
source "$root/.scripts/web_build.sh"
cd "$root"

install_packages chromium
build_web_parts all contract
"$web_source/node_modules/.bin/prettier" --config "$web_source/package.json" --log-level warn --check \
    'src/kata_web/{engine,page,site}/**/*.ts' 'test/**/*.mjs'
"$web_source/node_modules/.bin/tsc" --project "$web_source"
"$web_source/node_modules/.bin/eslint" --config "$web_source/eslint.config.mjs" src/kata_web test/kata_web test/bench

build_course "$web/test-site/course" --lesson display
build test life life-kata
LIFE_SITE=$web/test-site LIFE_CONTRACT=$web/wasm/contract.wasm LIFE_PROGRAM=$root/.build/test/bin/life \
    XDG_CACHE_HOME=$LIFE_TEST_CACHE node --test --test-reporter=spec --test-concurrency=2 test/kata_web/*.test.mjs
