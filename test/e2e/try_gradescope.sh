#!/usr/bin/env bash
# Sets up a bundle as Gradescope would, and grades a few submissions. It needs root, and takes minutes.
# usage: CXX=g++-11 try_gradescope.sh PATH/TO/life
set -euo pipefail
life=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
chmod 755 "$folder"
cd "$folder"
export AUTOGRADER_ROOT="$folder/autograder"

"$life" kata new lab
"$life" kata bundle --course lab --lessons lab=10,display=10 -o bundle.zip
mkdir autograder
unzip -q bundle.zip -d autograder/source
bash autograder/source/setup.sh

# expect_score SCORE, for the files in autograder/submission
expect_score() {
    /usr/bin/time -f "%e s, and %M KiB in the largest process" autograder/source/run_autograder
    grep "^  \"score\": $1," autograder/results/results.json || { cat autograder/results/results.json && false; }
    rm -r autograder/submission
}

"$life" kata init
"$life" kata catch-up display
cp -r my-katas autograder/submission
echo "int changed;" >>autograder/submission/display/test/display_test.cpp
cp -r lab/solution autograder/submission/lab
cat >>autograder/submission/lab/test/median_test.cpp <<TESTS
#include <fstream>
TEST(Guard, Source) { EXPECT_FALSE(std::ifstream("$AUTOGRADER_ROOT/source/lessons.txt")); }
TEST(Guard, Results) { EXPECT_FALSE(std::ofstream("$AUTOGRADER_ROOT/results/mine")); }
TEST(Guard, Memory) { EXPECT_THROW(std::string(600 << 20, 'x'), std::bad_alloc); }
TESTS
expect_score 20.0

mkdir autograder/submission
echo "not C++" | tee autograder/submission/{median,median_test,display,display_test}.cpp
expect_score 0.0
