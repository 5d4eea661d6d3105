#!/usr/bin/env bash
# Runs the benchmarks. Trust the ratios within one run, and not the seconds.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.scripts/build.sh
source "$root/.scripts/build.sh"

install_packages "${program_packages[@]}" "${kata_packages[@]}" "${bench_packages[@]}" "${race_packages[@]}"
build bench store_scaling count_cells life life-kata
"$root/.build/bench/test/bench/store_scaling" --benchmark_enable_random_interleaving=true
"$root/test/bench/parse_speed.sh" "$root/.build/bench/test/bench/count_cells"
"$root/test/bench/kata_speed.sh" "$root/.build/bench/bin/life"
"$root/test/bench/contest_speed.sh" "$root/.build/bench/bin/life"
"$root/test/bench/grade_speed.sh" "$root/.build/bench/bin/life"
