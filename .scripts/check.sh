#!/usr/bin/env bash
# Everything that CI checks beyond the tests. With --changed it formats only what differs from the last
# commit, and leaves out g++'s warnings and coverage; clang-tidy always skips what it has passed.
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

# gcc_was_silent PRESET TARGET: whether g++ built it, and had nothing to say about any of our files.
gcc_was_silent() (
    cd ".build/$1" && grep -qs 'CMAKE_CXX_COMPILER_ID "GNU"' CMakeFiles/*/CMakeCXXCompiler.cmake &&
        kept=$(ninja -t commands "$2" | sed -En 's,.* -o ((src|test)/[^ ]*) -c .*,\1.warnings,p') &&
        said=$(xargs -d '\n' cat <<<"$kept") && [[ -z $said ]]
)

install_packages "${program_packages[@]}" "${test_packages[@]}" "${bench_packages[@]}" "${check_packages[@]}"
command -v clang-tidy-22 >/dev/null || install_packages clang-tidy

step "clang-format, ShellCheck, flake8 and mypy"
on_files '*.cpp' '*.hpp' -- clang-format --dry-run --Werror
on_files '*.sh' '*.bash' life .ci/run '*/run_autograder' -- shellcheck --external-sources
on_files '*.py' -- flake8
mypy --strict --cache-dir .build/mypy .scripts/docs/checker .scripts/*.py

# clang-tidy takes up whatever time the other steps leave on the cores.
build sanitize build.ninja
nice -n 19 .scripts/tidy.py >.build/tidy.log 2>&1 &
tidy=$!
trap 'kill "$tidy" 2>/dev/null || true' EXIT

if ! $only_changed; then
    step "g++ with warnings as errors, and every line of the core covered"
    # If neither of these drew a warning, -Werror would find none in a third. The optimiser sees other
    # faults without the tests' assertions, and all that it optimises is in `life`.
    build test all
    build release life
    if ! gcc_was_silent test all || ! gcc_was_silent release life; then build strict all; fi
    build strict core_test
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
# The released game, beside the tests' lesson runner, which differs only in having more assertions.
build release life
build test life-kata
mkdir -p .build/programs
cp -f .build/release/bin/life .build/programs/
ln -sf ../test/bin/life-kata .build/programs/
export LIFE_PROGRAM=$root/.build/programs/life
XDG_CACHE_HOME=$LIFE_TEST_CACHE "$LIFE_PROGRAM" kata verify | tee .build/verify.log
if grep -q '^  weak:' .build/verify.log; then give_up "our lessons' acceptance must catch every bug that it is shown"; fi

step "the docs"
.scripts/docs.sh
PYTHONPATH=.scripts/docs python3 -m unittest discover -s test/docs

step "the course in a browser"
.scripts/web_test.sh

step "clang-tidy"
wait "$tidy" || {
    cat .build/tidy.log
    exit 1
}
trap - EXIT

step "all checks passed"
