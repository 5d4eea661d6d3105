# shellcheck shell=bash
# Builds a CMake preset in .build/. The caller sets $root.
: "${root:?}"

# shellcheck source=.scripts/packages.sh
source "$root/.scripts/packages.sh"

cores=$(getconf _NPROCESSORS_ONLN)
export LIFE_TEST_CACHE="$root/.build/kata-cache"

give_up() {
    say "$@"
    exit 2
}

# Runs a command with its output in a log, which is shown only if it fails.
quietly() {
    local log=$1
    shift
    "$@" >"$log" 2>&1 || {
        tail -n 60 "$log" >&2
        return 1
    }
}

configure() {
    local preset=$1 folder="$root/.build/$1" generator=() setting
    # CMake cannot reuse a folder that has been moved, and must look again when packages have changed.
    setting="$root $(missing_from "${program_packages[@]}" "${test_packages[@]}" | xargs)"
    if [[ -f $folder/setting ]]; then
        [[ $(<"$folder/setting") != "$setting" ]] || return 0
    fi
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || rm -rf "$folder"
    if [[ ! -d $folder ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
    say "building '$preset' for the first time"
    mkdir -p "$folder"
    quietly "$folder/log" cmake -S "$root" --preset "$preset" ${generator[@]+"${generator[@]}"} ||
        give_up "CMake could not set up the build. It needs a C++20 compiler, and either the packages or a network."
    echo "$setting" >"$folder/setting"
}

# build PRESET TARGET... It reads no input and writes only to standard error.
build() (
    local preset=$1 folder="$root/.build/$1"
    shift
    exec </dev/null >&2
    command -v cmake >/dev/null || give_up "please install CMake 3.22 or later, and a C++20 compiler"
    if command -v flock >/dev/null; then
        exec 9>"$folder.lock"
        flock 9
    fi
    configure "$preset"
    local command=(cmake --build "$folder" --parallel "$cores" --target "$@")
    if [[ -f $folder/build.ninja ]]; then command+=(-- -k 0); fi
    if [[ -t 2 && -f $folder/build.ninja ]] && ! is_built "$folder" "$@"; then
        "${command[@]}" || give_up "the build failed"
    else
        quietly "$folder/log" "${command[@]}" || give_up "the build failed"
    fi
)

# Whether these programs have been built before. The first build is long enough to want a progress line.
is_built() {
    local folder=$1 target
    shift
    for target in "$@"; do
        [[ -x $folder/bin/$target ]] || return 1
    done
}
