#!/usr/bin/env bash
# Races the fast engines against bgolly, as whole processes. The large patterns are those of Debian's golly.
# usage: race_speed.sh PATH/TO/life
set -euo pipefail
life=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# soup SIDE EDGES
soup() {
    "$life" run random --seed 1 --size "$1x$1" --edges "$2" -g 0 -o "soup-$1.rle"
    echo "soup-$1.rle"
}

from_golly() {
    dpkg -L golly | grep -m 1 "/$1\$"
}

# Sets seconds, kib and population, from the best of up to three runs.
measure() {
    /usr/bin/time -o usage -f '%e %M' "$@" >output 2>/dev/null
    read -r seconds kib <usage
    population=$({ grep '^population' output || tail -n 1 output; } | awk '{ gsub(",", ""); print $NF }')
    if ((${seconds%.*} < 5)); then
        hyperfine --shell none --runs 3 --export-json times.json "${*@Q}" >/dev/null 2>&1
        seconds=$(sed -n 's/^ *"min": \(.*\),/\1/p' times.json)
    fi
}

# race NAME FILE GENERATIONS ENGINE THREADS BGOLLY_OPTION...
race() {
    local ours=("$life" run "$2" -g "$3" --threads "$5" --to stats) row=("$1") wanted engine
    measure bgolly "${@:6}" -m "$3" "$2"
    wanted=$population
    row+=("$seconds" "$kib")
    for engine in "$4" auto; do
        measure "${ours[@]}" --engine "$engine"
        [[ $population == "$wanted" ]] || { echo "$1: $engine has $population cells, and bgolly $wanted" && exit 1; }
        row+=("$seconds" "$kib")
    done
    awk '{ printf "%-18s %8.3f %8.1fx %8.1fx %9.1f %9.1f\n", $1, $2, $2 / $4, $2 / $6, $3 / 1024, $5 / 1024 }' <<<"${row[*]}"
}

"$life" run gosper-gun -g 0 -o gun.rle
quick=(-a QuickLife)
hashed=(-a HashLife -M 4000)
printf '%-18s %8s %9s %9s %9s %9s\n' workload "bgolly s" engine auto "its MiB" "our MiB"
race soup-1024 "$(soup 1024 infinite)" 1000 packed 1 "${quick[@]}" -i 1000
race soup-4096 "$(soup 4096 infinite)" 1000 packed 1 "${quick[@]}" -i 1000
race soup-4096-threads soup-4096.rle 1000 packed 2 "${quick[@]}" -i 1000
race breeder "$(from_golly breeder.lif)" 10000 packed 1 "${quick[@]}" -i 10000
race torus-2048 "$(soup 2048 wrap)" 1000 packed 1 "${quick[@]}"
race soup-256 "$(soup 256 infinite)" $((1 << 20)) hashlife 1 "${hashed[@]}"
race metapixel-galaxy "$(from_golly metapixel-galaxy.mc.gz)" $((1 << 20)) hashlife 1 "${hashed[@]}"
race metacatacryst "$(from_golly metacatacryst.mc)" $((1 << 30)) hashlife 1 "${hashed[@]}"
race demonoid "$(from_golly demonoid-c512-hashlife-friendly.mc.gz)" $((1 << 18)) hashlife 1 "${hashed[@]}"
race gun gun.rle $((1 << 60)) hashlife 1 "${hashed[@]}"
