#!/usr/bin/env bash
# Runs the benchmarks, or those that are named.
# Trust the ratios within one run, and not the seconds.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.scripts/build.sh
source "$root/.scripts/build.sh"

install_packages "${program_packages[@]}" "${kata_packages[@]}" "${bench_packages[@]}" "${race_packages[@]}"
build bench store_scaling count_cells life life-kata
built="$root/.build/bench"

(($# > 0)) || set -- stores parse race kata contest grade
for name in "$@"; do
    case $name in
    stores) "$built/test/bench/store_scaling" --benchmark_enable_random_interleaving=true ;;
    parse) "$root/test/bench/parse_speed.sh" "$built/test/bench/count_cells" ;;
    kata) "$root/test/bench/kata_speed.py" "$built/bin/life" ;;
    web)
        "$root/life" web -o "$root/.build/web/site"
        node "$root/test/bench/web_sweep.mjs" "$built/bin/life" "$root/.build/web/site"
        ;;
    race | contest | grade) "$root/test/bench/${name}_speed.sh" "$built/bin/life" ;;
    *) give_up "there is no benchmark '$name': choose from stores, parse, race, kata, contest, grade, web" ;;
    esac
done
