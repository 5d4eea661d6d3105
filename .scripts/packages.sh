# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each job needs, and how to get them. The caller sets $root.
: "${root:?}"

program_packages=(g++ cmake ninja-build libfmt-dev libcli11-dev libncurses-dev libgtest-dev libgmock-dev
    librapidcheck-dev nlohmann-json3-dev libtomlplusplus-dev libdtl-dev zlib1g-dev libpng-dev libgif-dev)
# The lessons are quickest with clang 16 or later, and with mold. Ubuntu 22.04 has no such clang.
case ${CXX:+chosen }$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release 2>/dev/null || true) in
chosen* | jammy | bullseye) clang_packages=() ;;
bookworm) clang_packages=(clang-16 libclang-rt-16-dev llvm-16) ;;
*) clang_packages=(clang libclang-rt-dev llvm) ;;
esac
kata_packages=(libarchive-dev bubblewrap graphviz mold ${clang_packages[@]+"${clang_packages[@]}"})
test_packages=("${kata_packages[@]}" make tmux git unzip dpkg-dev file)
bench_packages=(libbenchmark-dev)
race_packages=(golly time hyperfine python3)
docs_packages=(python3 mkdocs mkdocs-material python3-pymdownx)
web_packages=("${docs_packages[@]}" clang-22 lld-22 llvm-22 googletest)
check_packages=(clang libclang-rt-dev clang-format clang-tidy-22 shellcheck gcovr flake8 mypy chromium)

say() {
    printf 'life: %s\n' "$*" >&2
}

missing_from() {
    local installed package
    installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed$'\n' == *$'\n'"$package installed"$'\n'* ]] || echo "$package"
    done
}

# Installs those of the packages that this release of the system has.
apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300) offered=() package
    ((EUID == 0)) || command -v sudo >/dev/null || return 1
    say "installing $*"
    if ((EUID != 0)); then
        sudo true || return 1
        apt=(sudo "${apt[@]}")
    fi
    "${apt[@]}" update || true
    for package in "$@"; do
        if apt-cache show "$package" 2>/dev/null | grep '^Version:' >/dev/null; then offered+=("$package"); fi
    done
    ((${#offered[@]} > 0)) && "${apt[@]}" install -y --no-install-recommends "${offered[@]}" >"$root/.build/apt.log"
}

# Never fails: the build fetches or leaves out what it cannot find. A user who could not install is asked
# and told only once.
install_packages() {
    local missing=("$@") note="$root/.build/packages-not-installed"
    mkdir -p "$root/.build"
    if command -v dpkg-query >/dev/null; then
        read -r -d '' -a missing < <(missing_from "$@") || true
        ((${#missing[@]} > 0)) || return 0
    fi
    if grep -qsxF -- "$EUID ${missing[*]}" "$note"; then return 0; fi
    if command -v apt-get >/dev/null; then
        apt_install "${missing[@]}" </dev/null >&2 || true
        read -r -d '' -a missing < <(missing_from "$@") || true
        ((${#missing[@]} > 0)) || return 0
    fi
    say "building with what is installed. For every feature, install these (Debian's names): ${missing[*]}"
    if ((EUID != 0)); then echo "$EUID ${missing[*]}" >>"$note"; fi
}
