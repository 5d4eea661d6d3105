#!/usr/bin/env python3
"""Plants one small mistake at a time in the core, and lists those that its tests miss.

It exits with 1 unless each of those is in test/core/harmless_edits.txt, and each line there is needed.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / ".build/strict"

OPPOSITES = [(" < ", " <= "), (" > ", " >= "), (" == ", " != "), (" && ", " || "), (" + ", " - "), (".x", ".y"),
             ("true", "false"), ("width", "height"), ("top_left", "bottom_right"), ("::alive", "::dead"),
             ("min(", "max("), ("births_", "survivals_")]
MISTAKES = [(re.escape(old), new) for pair in OPPOSITES for old, new in (pair, pair[::-1])] + [
    (r"!(?=[\w(])", ""),
    (r"(?<![\w.])0\b", "1"),
    (r"(?<![\w.])([1-9])\b", r"(\1 - 1)"),
    (r"(?<![\w.])([1-9])\b", r"(\1 + 1)"),
    (r"(?<=if \()(.*)(?=\) \{)", "false"),
    (r"(?<=^    )( *[\w+][\w:.>+-]*(\(| <<| \+?= |;).*;)\s*$", ";"),
]


@dataclass(frozen=True)
class Bug:
    file: Path
    line: str
    code: str

    def __str__(self) -> str:
        return f"{self.file.name}: {self.line}"


def bugs_in(file: Path) -> Iterator[Bug]:
    lines = file.read_text().splitlines()
    for index, line in enumerate(lines):
        code = re.sub(r'"(\\.|[^"])*"|//.*|#.*', lambda match: "_" * len(match[0]), line).rstrip("_")
        for pattern, replacement in MISTAKES:
            for match in re.finditer(pattern, code):
                changed = line[:match.start()] + match.expand(replacement) + line[match.end():]
                name = f"{line.strip()}  =>  {changed.strip()}"
                yield Bug(file, name, "\n".join([*lines[:index], changed, *lines[index + 1:]]))


def link_words() -> list[str]:
    """The command that links the core's tests, without its output."""
    commands = subprocess.check_output(["ninja", "-t", "commands", "-s", "test/core_test"], cwd=BUILD, text=True)
    words = shlex.split(commands.split("&&")[1])
    return [word for word in words if word not in ("-o", "test/core_test")]


def is_caught(bug: Bug, link: list[str]) -> bool | None:
    """None if it does not compile. Its object stands before the library, and so takes the right one's place."""
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(folder, bug.file.name), Path(folder, "tests")
        source.write_text(bug.code)
        build = [link[0], "-std=c++20", "-D_GLIBCXX_ASSERTIONS", f"-I{ROOT}/include", str(source), *link[1:],
                 "-Wno-error", "-fuse-ld=gold", "-o", str(program)]
        if subprocess.run(build, cwd=BUILD, capture_output=True).returncode != 0:
            return None
        run = ["prlimit", "--cpu=20", "--as=2000000000", "--core=0", str(program), "--gtest_fail_fast"]
        return subprocess.run(run, env={"GCOV_PREFIX": folder}, capture_output=True).returncode != 0


def main() -> int:
    subprocess.run(["bash", "-c", 'root=$0; source "$root/.scripts/build.sh"; build strict core_test', ROOT],
                   check=True)
    link = link_words()
    files = sorted(ROOT.glob("src/core/*.cpp"))
    if is_caught(Bug(files[0], "", files[0].read_text()), link) is not False:
        sys.exit("the core's tests do not pass even with no bug in it")
    bugs = [bug for file in files for bug in bugs_in(file)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda bug: is_caught(bug, link), bugs))
    missed = {str(bug) for bug, result in zip(bugs, results) if result is False}
    listed = (ROOT / "test/core/harmless_edits.txt").read_text().splitlines()
    harmless = {line for line in listed if line and not line.startswith("#")}
    for name in sorted(missed ^ harmless):
        print("missed:" if name in missed else "listed, but not missed:", name)
    print(f"{results.count(True)} caught, {results.count(False)} missed, {results.count(None)} do not compile")
    return int(missed != harmless)


if __name__ == "__main__":
    sys.exit(main())
