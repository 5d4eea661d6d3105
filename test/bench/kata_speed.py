#!/usr/bin/env python3
"""From a save to its verdict, beside an incremental Ninja build and run of the same tests with g++.

usage: kata_speed.py PATH/TO/life [LESSON...]
"""

import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LIFE = str(Path(sys.argv[1]).resolve().with_name("life-kata"))
numbers = itertools.count()


def run(*words):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(lesson):
    """The seconds to the colour, and to the whole verdict. It then waits for the work in the background."""
    start = time.perf_counter()
    with subprocess.Popen([LIFE, "check", lesson], stdout=subprocess.PIPE) as process:
        text = process.stdout.read(1)
        colour = time.perf_counter() - start
        text += process.stdout.read()
    whole = time.perf_counter() - start
    if process.returncode != 0:
        sys.exit(text.decode())
    time.sleep(0.2)  # The newest to start is the one that prepares.
    run(LIFE, "prepare", lesson)
    return colour, whole


def colour_with_an_empty_cache(lesson):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        start = time.perf_counter()
        with subprocess.Popen([LIFE, "check", lesson], stdout=subprocess.PIPE,
                              env={**os.environ, "XDG_CACHE_HOME": cache}) as process:
            process.stdout.read(1)
            seconds = time.perf_counter() - start
            process.kill()
    return seconds


def baseline(lesson):
    start = time.perf_counter()
    run("ninja", "-C", "plain", f"{lesson}_test")
    subprocess.run(f"plain/{lesson}_test", check=True, capture_output=True)
    return time.perf_counter() - start


def add_a_test(file):
    """The last test again, under a new name."""
    text = file.read_text()
    last = list(re.finditer(r"^(TEST(?:_F)?\(\w+, )(\w+\) \{\n.*?^\}\n)", text, re.MULTILINE | re.DOTALL))[-1]
    file.write_text(f"{text[:last.end()]}\n{last[1]}Again{next(numbers)}{last[2]}{text[last.end():]}")


def add_a_function(file):
    file.write_text(f"{file.read_text()}inline int added_{next(numbers)}() {{ return 0; }}\n")


def medians(count, lesson, edit, file):
    """Of the baseline, the colour and the whole verdict."""
    rounds = []
    for _ in range(count):
        edit(Path("my-katas", file))
        rounds.append((baseline(lesson), *check(lesson)))
    return [statistics.median(column) for column in zip(*rounds)]


def measure(entry, previous):
    """For each target, our seconds and those that they are compared with."""
    lesson = entry["id"]
    first_build, cold = baseline(lesson), colour_with_an_empty_cache(lesson)
    run(LIFE, "prepare" if previous else "check", previous or lesson)
    first_verdict = check(lesson)[1]
    test = medians(3, lesson, add_a_test, entry["test_files"][0])
    files = {Path(path).suffix: path for path in reversed(entry["code_files"])}
    code = medians(3, lesson, add_a_function, files[".cpp"])
    header = medians(1, lesson, add_a_function, files[".hpp"])
    return {"test added": (test[2], test[0]), ".cpp edited": (code[2], code[0]),
            "header: colour": (header[1], header[0]), "cold: colour": (cold, first_build),
            "moving on": (first_verdict, test[2])}


def main():
    run(LIFE, "init")
    listed = json.loads(run(LIFE, "list", "--json"))
    course = [entry["id"] for entry in listed]
    lessons = [entry for entry in listed
               if entry["id"] in (sys.argv[2:] or [entry["id"]]) and "src/main.cpp" not in str(entry["code_files"])]
    for entry in lessons:
        run(LIFE, "catch-up", entry["id"])
    run("cmake", "-S", "my-katas", "-B", "plain", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=g++")
    ratios = {}
    print("Our seconds, and how many times as fast that is as the baseline, or for moving on as a later verdict.")
    for entry in lessons:
        row = measure(entry, dict(zip(course[1:], course)).get(entry["id"]))
        if not ratios:
            print(" " * 18 + "".join(f"{name:>16}" for name in row))
        print(f"{entry['id']:18}" + "".join(f"{ours:9.2f} {theirs / ours:5.1f}x" for ours, theirs in row.values()),
              flush=True)
        for name, (ours, theirs) in row.items():
            ratios.setdefault(name, []).append(theirs / ours)
    for label, summary in ("geometric mean", statistics.geometric_mean), ("worst", min):
        print(f"{label:18}" + "".join(f"{summary(column):15.1f}x" for column in ratios.values()))
    print("The cache holds", run("du", "-sm", "cache").split()[0], "MiB.")


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    os.chdir(folder)
    os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
    os.environ.pop("LIFE_KATA_PREPARE", None)
    main()
