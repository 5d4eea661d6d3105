"""The files that a page builds up, listing by listing, and the runs that it shows of them."""

import re
from pathlib import Path

from .builds import Builds, CompileError, Files, Finished, run
from .matching import GAP, expect_output
from .pages import Drift, Item


class Story:
    def __init__(self, builds: Builds) -> None:
        self.builds = builds
        self.parts: dict[str, dict[str, str]] = {}
        self.unbuilt: set[tuple[str, str]] = set()

    def write(self, item: Item) -> None:
        """FILE adds to the end of a file. FILE#PART does too, or replaces the part of that name."""
        name, _, part = item.argument.partition("#")
        if not re.fullmatch(r"(\w+/)*\w+\.[ch]pp", name) or name.startswith("include/life/"):
            raise Drift(f"'{name}' must be a .cpp or .hpp file, and not one of the product's headers")
        if item.language not in (None, "cpp") or not (item.hidden + item.text).strip():
            raise Drift("a code marker needs a cpp block just below it, or code inside it")
        self.build_before_losing(name, part)
        part = part or f"line {item.line}"
        self.parts.setdefault(name, {})[part] = item.hidden + item.text
        self.unbuilt.add((name, part))

    def drop(self, item: Item) -> None:
        name, _, part = item.argument.partition("#")
        if name not in self.parts or (part and part not in self.parts[name]):
            raise Drift(f"there is no {item.argument} to drop")
        dropped = [part] if part else list(self.parts[name])
        for each in dropped:
            self.build_before_losing(name, each)
        for each in dropped:
            del self.parts[name][each]
        if not self.parts[name]:
            del self.parts[name]

    def build_before_losing(self, name: str, part: str) -> None:
        if (name, part) in self.unbuilt:
            self.build_the_rest()

    def build_the_rest(self) -> None:
        """Compiles each listing that no run has."""
        files = self.files()
        for name in sorted({name for name, _ in self.unbuilt}):
            unit = name if name.endswith(".cpp") else "header.cpp"
            self.builds.compile({"header.cpp": f'#include "{name}"\n', **files}, unit)
        self.unbuilt.clear()

    def files(self) -> Files:
        return {name: "\n".join(parts.values()) for name, parts in self.parts.items()}

    def units(self, *folders: str) -> list[str]:
        return [name for name in self.parts if name.endswith(".cpp") and name.startswith(folders)]

    def start(self, units: list[str], libraries: list[str], arguments: list[str]) -> Finished:
        program = self.builds.link(self.files(), units, libraries)
        self.unbuilt = {(name, part) for name, part in self.unbuilt if name not in units}
        result = run([str(program), *arguments], Path(program).parent)
        return Finished(result.status, re.sub(r"0x[0-9a-f]{6,}", "0x...", result.output))

    def run_tests(self, item: Item) -> None:
        """Holds the tests to the marker's light. A block below it is a run of lines from their output."""
        try:
            result = self.start(self.units("test/", "src/"), ["-lgmock_main", "-lgmock", "-lgtest"],
                                ["--gtest_print_time=0", f"--gtest_filter={item.argument or '*'}"])
        except CompileError as error:
            if item.marker != "amber":
                raise
            result, light = Finished(1, str(error)), "amber"
        else:
            if "[ RUN      ]" not in result.output:
                raise Drift("no test ran")
            light = "green" if result.status == 0 and "[  PASSED  ]" in result.output else "red"
        if light != item.marker:
            raise Drift(f"this step is shown {item.marker}, but it is {light}:\n{result.output[-3000:]}")
        expect_output(f"{GAP}\n{item.text}\n{GAP}", result.output)

    def run_program(self, item: Item) -> None:
        name = item.argument or "main.cpp"
        if name not in self.parts:
            raise Drift(f"there is no {name} to run")
        result = self.start([name, *self.units("src/")], ["-lgmock", "-lgtest"], [])
        if result.status != 0:
            raise Drift(f"{name} ended with status {result.status}:\n{result.output}")
        expect_output(item.text, result.output)
