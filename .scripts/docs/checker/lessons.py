"""A lesson's text is read in an editor, so it has no markers. Each listing must stand in a file that is built."""

from pathlib import Path

from .builds import Builds
from .matching import is_excerpt
from .pages import Drift, Item


def check_lesson_listing(item: Item, lesson: Path, builds: Builds) -> None:
    """`life kata verify` builds the lesson's own files. A listing that is in none goes in listings.cpp."""
    extra = lesson / "listings.cpp"
    built = [*lesson.rglob("*.[ch]pp"), *builds.root.glob("include/life/*.hpp"), *builds.root.glob("src/core/*")]
    if any(is_excerpt(item.text, path.read_text()) for path in built if path != extra):
        return
    if not extra.exists() or not is_excerpt(item.text, extra.read_text()):
        raise Drift(f"this listing is in none of the lesson's files: put it in {extra.relative_to(builds.root)}")
    headers = {str(path.relative_to(lesson / "solution")): path.read_text()
               for path in lesson.glob("solution/**/*.hpp")}
    builds.compile({**headers, extra.name: extra.read_text()}, extra.name)
