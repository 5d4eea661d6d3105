#!/usr/bin/env bash
# Everything that CI checks beyond the tests. With --changed it formats only what differs from the last
# commit, and leaves out the g++ build; clang-tidy always skips what it has already passed.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.scripts/build.sh
source "$root/.scripts/build.sh"
cd "$root"

case "$*" in
"") only_changed=false ;;
--changed) only_changed=true ;;
*) give_up "usage: ./life check [--changed]" ;;
esac

# on_files PATTERN... -- COMMAND...
on_files() {
    local patterns=() files=() file
    while [[ $1 != -- ]]; do
        patterns+=("$1")
        shift
    done
    if $only_changed; then
        git diff -z --name-only HEAD -- "${patterns[@]}"
    else
        git ls-files -z -- "${patterns[@]}"
    fi >.build/files
    git ls-files -z --others --exclude-standard -- "${patterns[@]}" >>.build/files
    while IFS= read -r -d '' file; do
        if [[ -f $file ]]; then files+=("$file"); fi
    done <.build/files
    ((${#files[@]} == 0)) || "${@:2}" "${files[@]}"
}

step() {
    say "[${SECONDS} s] $*"
}

install_packages "${program_packages[@]}" "${test_packages[@]}" "${bench_packages[@]}" "${check_packages[@]}"

step "clang-format, ShellCheck, flake8 and mypy"
on_files '*.cpp' '*.hpp' -- clang-format --dry-run --Werror
on_files '*.sh' '*.bash' life .ci/run '*/run_autograder' -- shellcheck --external-sources
on_files '*.py' -- flake8
mypy --strict --cache-dir .build/mypy .scripts/docs/checker .scripts/plant_bugs.py

if ! $only_changed; then
    step "g++ with warnings as errors, and every line of the core covered"
    build strict all
    find .build/strict -name '*.gcda' -delete
    .build/strict/test/core_test --gtest_brief=1
    gcovr --root . --filter src/core --exclude-unreachable-branches --exclude-lines-by-pattern '^\s*}$' \
        --fail-under-line 100 .build/strict/src
fi

step "clang with warnings as errors, and the tests under ASan and UBSan"
build sanitize all
quietly .build/sanitize/test.log ctest --preset sanitize --parallel "$cores"
grep 'tests passed' .build/sanitize/test.log

step "the engines' threads under TSan"
build threads engines_test
# TSan cannot start where addresses are randomised as widely as recent kernels do.
setarch -R .build/threads/test/engines_test --gtest_brief=1 --gtest_filter='Threads.*'

step "a short run of the fuzzer"
.scripts/fuzz.sh

step "the lessons"
XDG_CACHE_HOME=$LIFE_TEST_CACHE ./life kata verify

step "the docs"
.scripts/docs.sh
LIFE_PROGRAM="$root/.build/release/bin/life" PYTHONPATH=.scripts/docs python3 -m unittest discover -s test/docs

step "clang-tidy"
.scripts/tidy.sh

step "all checks passed"
