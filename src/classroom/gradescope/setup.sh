#!/usr/bin/env bash
# Gradescope runs this once, as root. It builds the grader, and every bug and variant.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

# Students' code runs as nobody. It may need a library that the build fetches, so the build is not in source/.
umask 022
rm -rf "$root/grader"
cp -r "$root/source/life" "$root/grader"
chmod go+x "$root" "$root/grader"
chmod 700 "$root/source" "$root/grader/src" "$root/grader/docs"

lessons=$(paste -s -d , "$root/source/lessons.txt")
bash "$root/grader/life" kata autograde "$root" --prepare --course "$root/source/course" --lessons "$lessons"
