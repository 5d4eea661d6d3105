"""A lesson's text is read in an editor, so it has no markers. Its listings are built where a student puts them."""

import re
from pathlib import Path

from .builds import Builds
from .matching import is_excerpt
from .pages import Item


class LessonListings:
    def __init__(self, lesson: Path, builds: Builds) -> None:
        self.lesson = lesson
        self.builds = builds
        product = [*builds.root.glob("include/life/*.hpp"), *builds.root.glob("src/core/*")]
        self.built = [path.read_text() for path in [*lesson.rglob("*.[ch]pp"), *product]]

    def check(self, item: Item) -> None:
        """It stands in a file that `life kata verify` builds, or it compiles at the end of the starter's tests."""
        if any(is_excerpt(item.text, source) for source in self.built):
            return
        tests = next(self.lesson.glob("starter/test/*.cpp")).read_text()
        closing = re.search(r"(^}  // namespace.*\n\s*)*\Z", tests, re.MULTILINE)
        end = closing.start() if closing else len(tests)
        folders = (self.builds.root / "docs/lessons/common", self.lesson / "solution")
        headers = {str(path.relative_to(folder)): path.read_text()
                   for folder in folders for path in folder.rglob("*.hpp")}
        self.builds.compile({**headers, "test.cpp": tests[:end] + item.text + tests[end:]}, "test.cpp")
