"""Builds the files that a page lists, and checks the runs that it shows of them."""

import re
from pathlib import Path

from .builds import Builds, CompileError, Finished, run
from .listings import Listings
from .matching import GAP, expect_output
from .pages import Drift, Item


class Story:
    def __init__(self, builds: Builds) -> None:
        self.builds = builds
        self.listings = Listings()
        self.unbuilt: set[tuple[str, str]] = set()
        self.has_run_main = False

    def write(self, item: Item) -> None:
        name, _, part = item.argument.partition("#")
        if (name, part) in self.unbuilt:
            self.build_file(name)
        self.unbuilt.add(self.listings.write(item))
        self.has_run_main = False

    def drop(self, item: Item) -> None:
        name, _, part = item.argument.partition("#")
        if any(name == each_name and part in ("", each_part) for each_name, each_part in self.unbuilt):
            self.build_the_rest()
        self.listings.drop(item)
        self.has_run_main = False

    def build_file(self, name: str) -> None:
        unit = name if name.endswith(".cpp") else "header.cpp"
        self.builds.compile({"header.cpp": f'#include "{name}"\n', **self.listings.files()}, unit)
        self.unbuilt = {each for each in self.unbuilt if each[0] != name}

    def build_the_rest(self) -> None:
        """Compiles each listing that no run has."""
        for name in sorted({name for name, _ in self.unbuilt}):
            self.build_file(name)

    def units(self, *folders: str) -> list[str]:
        return [name for name in self.listings.parts if name.endswith(".cpp") and name.startswith(folders)]

    def start(self, units: list[str], libraries: list[str], arguments: list[str], typed: str = "") -> Finished:
        program = self.builds.link(self.listings.files(), units, libraries)
        built = self.listings.with_their_headers(units)
        self.unbuilt = {(name, part) for name, part in self.unbuilt if name not in built}
        result = run([str(program), *arguments], Path(program).parent, typed=typed)
        return Finished(result.status, re.sub(r"0x[0-9a-f]{6,}", "0x...", result.output))

    def run_tests(self, item: Item) -> None:
        """Holds the tests to the marker's colour. A block below it is a run of lines from their output."""
        try:
            result = self.start(self.units("test/", "src/"), ["-lgmock_main", "-lgmock", "-lgtest"],
                                ["--gtest_print_time=0", f"--gtest_filter={item.argument or '*'}"])
        except CompileError as error:
            if item.marker != "amber":
                raise
            result, colour = Finished(1, str(error)), "amber"
        else:
            if "[ RUN      ]" not in result.output:
                raise Drift("no test ran")
            colour = "green" if result.status == 0 and "[  PASSED  ]" in result.output else "red"
        if colour != item.marker:
            raise Drift(f"this step is shown {item.marker}, but it is {colour}:\n{result.output[-3000:]}")
        expect_output(f"{GAP}\n{item.text}\n{GAP}", result.output)

    def run_program(self, item: Item) -> None:
        """Any lines inside the marker are typed to the program."""
        name = item.argument or "main.cpp"
        if name not in self.listings.parts:
            raise Drift(f"there is no {name} to run")
        result = self.start([name, *self.units("src/")], ["-lgmock", "-lgtest"], [], item.hidden)
        if result.status != 0:
            raise Drift(f"{name} ended with status {result.status}:\n{result.output}")
        expect_output(item.text, result.output)
        self.has_run_main = self.has_run_main or name == "main.cpp"

    def expect_working_end(self) -> None:
        """A chapter leaves its reader with tests that pass and a program that runs."""
        if not self.has_run_main:
            raise Drift("a chapter must run main.cpp after its last change to the code")
        self.run_tests(Item(0, "green"))
