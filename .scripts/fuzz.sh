#!/usr/bin/env bash
# Fuzzes each reader, and detection, under ASan and UBSan. With no argument it is a short run that is the
# same each time. With a number it gives each that many seconds, and keeps what it learns for the next run.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.scripts/build.sh
source "$root/.scripts/build.sh"

install_packages "${program_packages[@]}" clang libclang-rt-dev
build fuzz read_fuzzer
cd "$root/.build/fuzz"

for format in rle cells life105 life106 coords mc matrix kata apgcode ""; do
    name=${format:-detection}
    if (($# == 0)); then
        corpus=short-$name effort=(-seed=1 -runs=20000)
        rm -rf "$corpus"
    else
        corpus=long-$name effort=("-max_total_time=$1")
    fi
    mkdir -p "$corpus"
    LIFE_FUZZ_FORMAT=$format quietly "$name.log" test/fuzz/read_fuzzer -max_len=400 "${effort[@]}" \
        "$corpus" "$root/test/fuzz/seeds"
    echo "$name: $(tail -n 1 "$name.log")"
done
