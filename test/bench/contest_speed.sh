#!/usr/bin/env bash
# Each contest program on 100 cases of the largest size, as a share of the two seconds that it may take.
# usage: contest_speed.sh PATH/TO/life
set -euo pipefail
life=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
"$life" kata init >/dev/null

# measure LESSON AWK_THAT_PRINTS_ONE_CASE
measure() {
    awk "BEGIN { srand(1); print 100; for (t = 0; t < 100; t++) { $2 } }" >input
    "$life" kata catch-up "$1" >/dev/null
    "$life" kata run "$1" <input >/dev/null
    local start took
    start=$(date +%s%N)
    "$life" kata run "$1" <input >/dev/null
    took=$((($(date +%s%N) - start) / 1000000))
    printf '%-12s %5d ms, %3d%% of its limit\n' "$1" "$took" $((took / 20))
    ((took <= 2000))
}

measure join-k 'print 50, 3 + t % 48
    for (y = 0; y < 50; y++) { for (x = 0; x < 50; x++) printf "%s", substr("RRRRRRB.", 1 + int(rand() * 8), 1); print "" }'
measure smooth 'print 255, int(rand() * 256), int(rand() * 256), 100; for (n = 0; n < 100; n++) print int(rand() * 256)'
measure number-game 'print 1, 1000000, 1, 1000000'
