#!/usr/bin/env bash
# From a save to the student's own light, beside a plain incremental build and run of the same lesson.
# usage: kata_speed.sh PATH/TO/life
set -euo pipefail
life=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export XDG_CACHE_HOME="$folder/cache"

"$life" kata init >/dev/null
cmake -S my-katas -B plain -G Ninja >/dev/null

now_ms() {
    echo $(($(date +%s%N) / 1000000))
}

edit() {
    echo "int edit_$(date +%s%N);" >>"my-katas/$1"
}

median() {
    printf '%s\n' "$@" | sort -n | sed -n "$((($# + 1) / 2))p"
}

# measure LABEL LESSON FILE
measure() {
    local lesson=$2 light=() whole=() plain=() start lit
    "$life" kata catch-up "$lesson" >/dev/null
    "$life" kata check "$lesson" >/dev/null
    cmake --build plain --target "${lesson}_test" >/dev/null
    for _ in 1 2 3 4 5; do
        edit "$lesson/$3"
        start=$(now_ms)
        lit=$("$life" kata check "$lesson" | { read -r -n 1 _ && now_ms && cat >/dev/null; })
        whole+=($(($(now_ms) - start)))
        light+=($((lit - start)))
        start=$(now_ms)
        cmake --build plain --target "${lesson}_test" >/dev/null
        "plain/${lesson}_test" >/dev/null
        plain+=($(($(now_ms) - start)))
    done
    awk -v label="$1" -v light="$(median "${light[@]}")" -v whole="$(median "${whole[@]}")" -v plain="$(median "${plain[@]}")" \
        'BEGIN { printf "%-24s %8d %8d %8d %12.2f\n", label, light, whole, plain, plain / light }'
}

printf '%-24s %8s %8s %8s %12s\n' "median of 5, in ms" light verdict plain plain/light
measure "a code edit" display src/display.cpp
measure "a plain test edit" rules test/conway_test.cpp
measure "a test with one mock" display test/display_test.cpp
