"""Holds one page against the product."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .boards import check_boards
from .builds import Builds, CompileError
from .class_diagrams import check_classes
from .commands import Shell
from .lessons import LessonListings
from .links import dead_links
from .matching import is_excerpt
from .pages import Drift, Item, chapters_in, items_in
from .sequence_diagrams import check_sequence
from .story import Story

UNCHECKED_LANGUAGES = {"text", "toml", "cmake", "json", "markdown"}


@dataclass(frozen=True)
class Setting:
    builds: Builds
    program: Path
    redraws: bool = False


class PageCheck:
    def __init__(self, page: Path, setting: Setting, shell: Shell) -> None:
        self.page = page
        self.setting = setting
        self.shell = shell
        self.story = Story(setting.builds)
        self.lesson = page.parent if (page.parent / "lesson.toml").exists() else None
        self.is_chapter = page in chapters_in(page.parent)

    def check_marker(self, item: Item) -> None:
        actions: dict[str, Callable[[Item], None]] = {
            "code": self.write_listing,
            "continues": lambda item: self.story.listings.continue_from(item, self.page),
            "drop": self.story.drop,
            "red": self.story.run_tests,
            "amber": self.story.run_tests,
            "green": self.story.run_tests,
            "run": self.story.run_program,
            "from": self.check_excerpt,
            "tested-by": self.check_tested_elsewhere,
            "boards": lambda item: check_boards(item, self.page, self.setting.redraws),
            "classes": lambda item: check_classes(item, self.page, self.setting.redraws),
            "sequence": lambda item: check_sequence(item, self.page, self.setting.redraws),
            "setup": lambda item: self.shell.expect_success(f"set -e\n{item.argument}\n{item.hidden}"),
        }
        if item.marker not in actions:
            raise Drift(f"'{item.marker}' is not a marker: use {', '.join(actions)}")
        if item.language == "cpp" and item.marker not in ("code", "from"):
            raise Drift(f"a listing cannot stand just below the marker '{item.marker}'")
        actions[item.marker](item)
        if item.language in ("sh", "console") and item.marker != "tested-by":
            self.check_block(item)

    def write_listing(self, item: Item) -> None:
        try:
            if self.is_chapter:
                self.story.listings.expect_caption(item)
        finally:
            self.story.write(item)  # Even under a wrong caption, since the later steps need it.

    def check_end(self) -> None:
        self.story.build_the_rest()
        if self.is_chapter:
            self.story.expect_working_end()

    def check_excerpt(self, item: Item) -> None:
        source = self.setting.builds.root / item.argument
        if not source.is_file() or not item.text.strip() or not is_excerpt(item.text, source.read_text()):
            raise Drift(f"this listing is not in {item.argument}")

    def check_tested_elsewhere(self, item: Item) -> None:
        if item.language != "sh" or not (self.setting.builds.root / item.argument).is_file():
            raise Drift("tested-by names a file of the checkout, and stands above an sh block")

    def check_block(self, item: Item) -> None:
        if item.language == "cpp" and self.lesson:
            LessonListings(self.lesson, self.setting.builds).check(item)
        elif item.language == "cpp":
            self.setting.builds.compile({"listing.cpp": item.text}, "listing.cpp")
        elif item.language == "sh":
            self.shell.replay_script(item)
        elif item.language == "console":
            self.shell.replay_session(item)
        elif item.language not in UNCHECKED_LANGUAGES:
            raise Drift(f"give this block a language: cpp, sh, console, {', '.join(sorted(UNCHECKED_LANGUAGES))}")

    def problems(self) -> list[tuple[int, str]]:
        text = self.page.read_text()
        found: list[tuple[int, str]] = []
        if self.lesson:
            self.shell.expect_success(f"life kata init && life kata catch-up {self.lesson.name}")
        for item in [*items_in(text), None]:
            line = item.line if item else text.count("\n")
            try:
                if item is None:
                    self.check_end()
                elif item.marker:
                    self.check_marker(item)
                else:
                    self.check_block(item)
            except CompileError as error:
                found.append((line, f"a listing here or above does not build:\n{str(error)[:3000]}"))
                if not self.lesson:
                    break  # The steps after it would only fail in the same way.
            except Drift as error:
                found.append((line, str(error)))
        return sorted([*found, *dead_links(self.page)])


def problems_in(page: Path, setting: Setting) -> list[tuple[int, str]]:
    with tempfile.TemporaryDirectory() as folder:
        return PageCheck(page, setting, Shell(setting.program, Path(folder))).problems()
