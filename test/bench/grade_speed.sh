#!/usr/bin/env bash
# What a student costs to grade, on one core and on two, beside a check after code and tests have both changed.
# usage: grade_speed.sh PATH/TO/life
set -euo pipefail
life=$1
here=$(cd "$(dirname "$0")" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
count=40

milliseconds() {
    local start
    start=$(date +%s%N)
    "$@" >/dev/null 2>&1
    echo $((($(date +%s%N) - start) / 1000000))
}

check_after_edits() {
    for file in src/median.cpp test/median_test.cpp; do
        echo "int edit_$(date +%s%N);" >>"my-katas/lab/$file"
    done
    "$life" kata check lab
}

grade_on() {
    taskset -c "$1" "$life" kata grade class --course lab --lessons lab --out "out-$1"
}

"$life" kata new lab >/dev/null
"$life" kata init --course lab >/dev/null
"$life" kata catch-up lab >/dev/null
check_after_edits >/dev/null
check=$(for _ in 1 2 3 4 5; do milliseconds check_after_edits; done | sort -n | sed -n 3p)

"$here/../e2e/make_class.sh" lab all $((count + 16)) different
mkdir class
mv all/student* class
one=$(milliseconds grade_on 0)
two=$(milliseconds grade_on 0,1)
awk -v check="$check" -v one="$one" -v two="$two" -v count="$count" 'BEGIN {
    printf "One check: %d ms. Each of %d students, set-up included: %d ms, or %.2f checks. Two cores: %.2f times one.\n",
        check, count, two / count, two / count / check, one / two }'
