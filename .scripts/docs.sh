#!/usr/bin/env bash
# Compiles every listing, replays every command, follows every link, and builds the site.
# LIFE_PROGRAM may name a program that is already built.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.scripts/build.sh
source "$root/.scripts/build.sh"

# Writing out a chapter's code needs only Python.
for argument in "$@"; do
    if [[ $argument == --code || $argument == --start ]]; then
        command -v python3 >/dev/null || install_packages python3
        PYTHONPATH="$root/.scripts/docs" exec python3 -m checker "$@"
    fi
done

install_packages "${program_packages[@]}" "${kata_packages[@]}" "${docs_packages[@]}"
[[ -n ${LIFE_PROGRAM:-} ]] || build release life life-kata
LIFE_KATA_PREPARE=0 XDG_CACHE_HOME=$LIFE_TEST_CACHE PYTHONPATH="$root/.scripts/docs" \
    exec python3 -m checker --program "${LIFE_PROGRAM:-$root/.build/release/bin/life}" "$@"
