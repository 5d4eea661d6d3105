"""Builds a page's listings against the product, and remembers the results by their content."""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .pages import Drift

Files = dict[str, str]

FLAGS = ["-std=c++20", "-D_GLIBCXX_ASSERTIONS", "-Wall", "-Wno-unused", "-Winvalid-pch", "-fmax-errors=1"]
LIBRARY = ["src/core/*.cpp", "test/support/pictures.cpp"]
HEADERS = ["include/life/*.hpp", "test/support/*.hpp", "test/contracts/*.hpp"]


class CompileError(Drift):
    pass


@dataclass(frozen=True)
class Finished:
    status: int
    output: str


def run(command: list[str], folder: Path, environment: dict[str, str] | None = None, typed: str = "") -> Finished:
    """Standard output and standard error together, as a reader would see them."""
    usual = {name: value for name, value in os.environ.items() if not name.startswith("GTEST_")}
    try:
        done = subprocess.run(command, cwd=folder, env={**usual, "LC_ALL": "C", **(environment or {})}, check=False,
                              input=typed, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True, errors="replace", timeout=600)
    except subprocess.TimeoutExpired as error:
        raise Drift(f"{command[-1]} did not end within ten minutes") from error
    return Finished(done.returncode, done.stdout)


class Builds:
    def __init__(self, root: Path, cache: Path) -> None:
        self.root = root
        self.cache = cache
        self.library = {str(path.relative_to(root)): path.read_text()
                        for pattern in LIBRARY for path in sorted(root.glob(pattern))}
        headers = [path.read_text() for pattern in HEADERS for path in sorted(root.glob(pattern))]
        self.identity = repr([run(["g++", "--version"], root).output, headers])

    def build(self, arguments: list[str], inputs: Files, output: str) -> Path:
        folder = self.cache / hashlib.sha256(repr([self.identity, arguments, inputs]).encode()).hexdigest()[:32]
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / "done").exists():
                for name, text in inputs.items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / name).write_text(text)
                result = run(["g++", *arguments, "-o", output], folder)
                if result.status != 0:
                    raise CompileError(result.output)
            (folder / "done").touch()
        return folder / output

    def compile(self, files: Files, unit: str) -> Path:
        inputs = {name: text for name, text in files.items() if name == unit or not name.endswith(".cpp")}
        arguments = [*FLAGS, "-I.", "-Iinclude", "-Isrc", f"-I{self.root / 'include'}", f"-I{self.root / 'test'}"]
        if framework := re.search(r"^#include <(gmock/gmock|gtest/gtest)\.h>", files[unit], re.MULTILINE):
            header = self.build([*FLAGS, "-x", "c++-header", "all.hpp"], {"all.hpp": framework[0] + "\n"},
                                "all.hpp.gch")
            arguments += ["-include", str(header.with_suffix(""))]
        return self.build([*arguments, "-c", unit], inputs, "unit.o")

    def link(self, files: Files, units: list[str], libraries: list[str]) -> Path:
        """A page's src/NAME.cpp takes the place of the product's. The linker takes only what it needs of the rest."""
        replaced = {Path(unit).name for unit in units}
        ours = [str(self.compile({name: text}, name)) for name, text in self.library.items()
                if Path(name).name not in replaced]
        theirs = [str(self.compile(files, unit)) for unit in units]
        return self.build(["-fuse-ld=gold", "-pthread", *theirs, "-Wl,--start-lib", *ours, "-Wl,--end-lib",
                           *libraries], {}, "program")

    def forget_unused(self, since: float) -> None:
        for folder in self.cache.glob("*"):
            if not (folder / "done").exists() or (folder / "done").stat().st_mtime < since:
                shutil.rmtree(folder, ignore_errors=True)
