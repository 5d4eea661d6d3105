#!/usr/bin/env bash
# Lints what the sanitize preset has built, one unity file at a time, and runs the slow analyzer on the core
# alone. A pass is remembered by the content of everything that was read.
set -euo pipefail
cd "$(dirname "$0")/.."
build=.build/sanitize
passes=.build/tidy-passes
mkdir -p "$passes"

# unless_passed INPUTS COMMAND..., where INPUTS holds one file name to a line.
unless_passed() {
    local key findings
    key=$({ clang-tidy --version && echo "${@:2}" && xargs -d '\n' cat .clang-tidy test/.clang-tidy <<<"$1"; } | sha256sum)
    [[ ! -f $passes/${key%% *} ]] || return 0
    findings=$("${@:2}" 2>&1) || {
        echo "$findings"
        return 1
    }
    touch "$passes/${key%% *}"
}

case "${1:-}" in
"")
    {
        ninja -C "$build" -t targets all | sed -n 's/^\(\(src\|test\)\/.*\.o\): .*/\1/p'
        ls src/core/*.cpp src/kata/harness/*.cpp test/fuzz/*.cpp test/promises/*/program/*.cpp
        # Starters and over-specified tests are wrong on purpose.
        find docs/lessons -name '*.cpp' -not -path '*/starter/*' -not -path '*/wrong/*' -not -name overspecified.cpp
    } | xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" .scripts/tidy.sh
    ;;
*.o)
    inputs=$(ninja -C "$build" -t deps "$1" | sed -n 's/^    //p' | grep -F "$PWD/")
    relaxed=()
    if [[ $1 == test/* ]]; then relaxed=(--checks="$(sed -n 's/^Checks: //p' test/.clang-tidy | tr -d "'")"); fi
    unless_passed "$inputs" clang-tidy --quiet -p "$build" "${relaxed[@]}" "${inputs%%$'\n'*}"
    ;;
src/core/*)
    unless_passed "$(ls "$1" include/life/*)" \
        clang-tidy --quiet --checks='-*,clang-analyzer-*' "$1" -- -std=c++20 -Iinclude
    ;;
*)
    lesson=${1%%/solution/*}
    [[ -d $lesson ]] || lesson=$(dirname "$1")
    folders=("$lesson" docs/lessons/common include)
    [[ $1 == docs/* ]] || folders+=(src)
    unless_passed "$(echo "$1" && find "${folders[@]}" -name '*.hpp' | sort)" \
        clang-tidy --quiet "$1" -- -std=c++20 -I"$(dirname "$1")/../include" -I"$(dirname "$1")/../src" -I"$lesson/solution/include" -Idocs/lessons/common/include -Iinclude -Isrc
    ;;
esac
