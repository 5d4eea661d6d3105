#!/usr/bin/env bash
# Parsing a soup in RLE into a target that only counts, beside bgolly loading the same file.
# usage: parse_speed.sh PATH/TO/count_cells
set -euo pipefail
counter=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# Prints the seconds of the best of five runs, and its peak memory in KiB.
cost_of() {
    for _ in 1 2 3 4 5; do
        start=$(date +%s%N)
        command time -f %M -o "$folder/memory" "$@" >/dev/null
        echo "$(($(date +%s%N) - start)) $(<"$folder/memory")"
    done | sort -n | awk 'NR == 1 { print $1 / 1e9, $2 }'
}

"$counter" --soup 4096 >"$folder/soup.rle"
"$counter" --soup 40960 >"$folder/tall.rle"
read -r ours our_memory < <(cost_of "$counter" "$folder/soup.rle")
read -r tall tall_memory < <(cost_of "$counter" "$folder/tall.rle")
read -r theirs _ < <(cost_of bgolly -q -q -m 0 "$folder/soup.rle")
awk -v ours="$ours" -v theirs="$theirs" -v tall="$tall" -v memory="$our_memory" -v tall_memory="$tall_memory" 'BEGIN {
    printf "a 4096x4096 soup: %.3f s, and bgolly %.3f s, which is %.2f times as long\n", ours, theirs, theirs / ours
    printf "ten times the input: %.1f times the time, %.1f times the memory\n", tall / ours, tall_memory / memory
}'
