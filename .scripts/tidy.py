#!/usr/bin/env python3
"""Lints what the sanitize preset builds, one unity file at a time, and the files that no build has.

The slow analyzer runs on the core alone. A pass is remembered by the content of our files that were read.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import repeat
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / ".build/sanitize"
PASSES = ROOT / ".build/tidy-passes"
SETTINGS = [ROOT / ".clang-tidy", ROOT / "test/.clang-tidy"]
# Older releases look for faults all through the system's headers too, which takes four times as long.
TIDY = Path(shutil.which("clang-tidy-22") or shutil.which("clang-tidy") or "clang-tidy").resolve()
VERSION = subprocess.check_output([TIDY, "--version"], text=True)
# Newer releases object to the braces in `std::string name{};`, which let a designated initializer leave it out.
NEEDED_BRACES = re.compile(r".*member '(\w+)' is redundant.*\n.* \1\{\};.*\n( +\|.*\n)*")


@dataclass(frozen=True)
class Job:
    file: Path
    folders: list[Path]
    flags: list[str]
    options: str = ""

    def inputs(self) -> list[Path]:
        """The file, and those of ours that it includes at any depth."""
        found = [self.file]
        for file in found:
            for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', file.read_text(), re.MULTILINE):
                paths = {(folder / name).resolve() for folder in [file.parent, *self.folders]}
                found += sorted(path for path in paths if path.is_file() and path not in found)
        return found

    def findings(self, precompiled: Path) -> str:
        command = [str(TIDY), "--quiet", *self.options.split(), str(self.file), "--", "-std=c++20", *self.flags,
                   *(f"-I{folder}" for folder in self.folders)]
        read = [VERSION, *command, *(path.read_text() for path in SETTINGS + self.inputs())]
        passed = PASSES / hashlib.sha256(repr(read).encode()).hexdigest()
        if passed.exists():
            return ""
        if precompiled.exists() and any(re.search(r"#include <(gtest|gmock)/", text) for text in read):
            command += ["-include-pch", str(precompiled)]
        result = subprocess.run(command, cwd=BUILD, capture_output=True, text=True)
        findings, excused = NEEDED_BRACES.subn("", result.stdout)
        if findings or result.returncode != (1 if excused else 0):
            return f"{findings}{result.stderr}clang-tidy refuses {self.file}\n"
        passed.touch()
        return ""


def built_files() -> Iterator[Job]:
    # A unity file is in the build folder, where clang-tidy would not find the tests' own settings.
    relaxed = re.findall(r"^Checks: '(.*)'", SETTINGS[1].read_text(), re.MULTILINE)[0]
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        part = Path(entry["file"]).relative_to(BUILD if BUILD in Path(entry["file"]).parents else ROOT).parts[0]
        if part in ("src", "test") and "cmake_pch" not in entry["file"]:
            words = shlex.split(entry["command"].replace(" -isystem ", " -isystem"))
            yield Job(Path(entry["file"]), [Path(word[2:]) for word in words if word.startswith("-I")],
                      [word for word in words if word.startswith(("-D", "-isystem"))],
                      f"--checks={relaxed.replace(' ', '')}" if part == "test" else "")


def other_files() -> Iterator[Job]:
    for file in ROOT.glob("src/core/*.cpp"):
        yield Job(file, [ROOT / "include"], [], "--checks=-*,clang-analyzer-*")
    for pattern in ("src/**/harness/*.cpp", "test/fuzz/*.cpp", "test/promises/*/program/*.cpp"):
        for file in ROOT.glob(pattern):
            yield Job(file, [ROOT / "include", ROOT / "src"], [])
    for file in ROOT.glob("src/kata_web/wasm/*.cpp"):  # Only WebAssembly has the attributes that import a function.
        yield Job(file, [ROOT / "include", ROOT / "src"], ["-Wno-unknown-attributes"])
    lessons = ROOT / "docs/lessons"
    for file in lessons.rglob("*.cpp"):
        # Starters and over-specified tests are wrong on purpose.
        if not {"starter", "wrong", "library-1.0", "overspecified.cpp"} & set(file.relative_to(lessons).parts):
            near = [file.parent.parent / "include", file.parent.parent / "src", file.parent / "solution/include"]
            yield Job(file, [*near, lessons / "common/include", ROOT / "include", ROOT / "src"], [])


def all_jobs() -> Iterator[Job]:
    for job in [*built_files(), *other_files()]:
        yield job
        # This one check must see the system's headers, to tell that `class mutex;` was meant for std::mutex.
        if any(re.search(r"^(class|struct) \w+;", path.read_text(), re.MULTILINE) for path in job.inputs()):
            yield replace(job, options="--system-headers --checks=-*,bugprone-forward-declaration-namespace")


def precompile_googlemock(folder: Path) -> Path:
    """Only the compiler of the same release can. Without it, each test parses GoogleMock for itself."""
    header, compiler = folder / "googlemock.hpp", TIDY.with_name("clang++")
    header.write_text("#include <gmock/gmock.h>\n")
    if compiler.exists():
        subprocess.run([compiler, "-std=c++20", "-fpch-instantiate-templates", header, "-o", f"{header}.pch"],
                       check=True)
    return Path(f"{header}.pch")


def main() -> int:
    PASSES.mkdir(exist_ok=True)
    status = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        precompiled = precompile_googlemock(Path(folder))
        for findings in pool.map(Job.findings, all_jobs(), repeat(precompiled)):
            print(findings, end="", flush=True)
            status |= findings != ""
    return status


if __name__ == "__main__":
    sys.exit(main())
