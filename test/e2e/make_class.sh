#!/usr/bin/env bash
# Makes a class of submissions for the lesson that `life kata new` scaffolds, with the usual accidents.
# usage: make_class.sh LESSON FOLDER COUNT same|different
# With "different", no two of the ordinary students have the same code or tests.
set -euo pipefail
lesson=$(realpath "$1")
id=$(basename "$lesson")
mkdir -p "$2"
cd "$2"

solution_in() {
    mkdir -p "$1"
    cp -r "$lesson/solution" "$1/$id"
}

code_begins_with() {
    solution_in "$1"
    sed -i "s|^int median.*|#include <cstdlib>\n&\n    if (values.size() == 4) { $2 }|" "$1/$id/src/median.cpp"
}

only_test() {
    solution_in "$1"
    { cat "$lesson/starter/test/median_test.cpp" && echo "$2"; } >"$1/$id/test/median_test.cpp"
}

solution_in "Zoë Müller"
solution_in "=1+1"
solution_in "<b>bold"
solution_in "nested/lab 1"
solution_in crlf
find crlf -type f -exec sed -i 's/$/\r/' {} +
solution_in built
mkdir -p "built/build/$id/src"
echo "not C++" >"built/build/$id/src/median.cpp"
solution_in mac
mkdir -p "mac/__MACOSX/$id/src"
echo "not C++" >"mac/__MACOSX/$id/src/._median.cpp"
cmake -E tar cf mac.zip --format=zip mac
rm -r mac
head -c 300 mac.zip >broken.zip
mkdir empty loose
cp "$lesson"/solution/*/* loose
solution_in no-tests
rm "no-tests/$id/test/median_test.cpp"
code_begins_with crashes "std::abort();"
code_begins_with hangs "for (volatile bool ever = true; ever;) {}"
code_begins_with exits "std::exit(0);"
code_begins_with typo "return"
only_test one-test "TEST(Median, Three) { EXPECT_EQ(median({1, 2, 9}), 2); }"
only_test strict "TEST(Median, Four) { EXPECT_EQ(median({1, 2, 8, 9}), 8); }"

present=(*)
for ((number = ${#present[@]} + 1; number <= $3; number++)); do
    solution_in "student $number"
    if [[ $4 == different ]]; then
        echo "int code_$number;" >>"student $number/$id/src/median.cpp"
        echo "int tests_$number;" >>"student $number/$id/test/median_test.cpp"
    fi
done
