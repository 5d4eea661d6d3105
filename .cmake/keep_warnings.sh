#!/bin/sh
# Runs a compiler's command, and keeps what it says in OBJECT.warnings. So `./life check` can judge the
# warnings of a build that did not stop for them.
previous=
for word; do
    [ "$previous" != -o ] || kept=$word.warnings
    previous=$word
done
"$@" 2>"$kept"
status=$?
cat "$kept" >&2
exit $status
