"""A Markdown page as a list of code blocks and the comments that say what to do with them."""

import re
from dataclasses import dataclass
from pathlib import Path


class Drift(Exception):
    """The page and the product disagree. The message says how."""


@dataclass(frozen=True)
class Item:
    """A fenced block, a marker such as <!-- red -->, or a marker and the block just below it."""

    line: int
    marker: str = ""
    argument: str = ""
    hidden: str = ""
    language: str | None = None
    text: str = ""


FENCE = r"^(?P<indent> *)(?P<fence>```+)(?P<language>[^\n`]*)\n(?P<text>.*?)^ *(?P=fence) *$"
MARKER = r"^ *<!-- *(?P<marker>[a-z-]+):? *(?P<argument>[^\n]*?) *(?:\n(?P<hidden>.*?))??--> *$"
ITEM = re.compile(f"{MARKER}|{FENCE}", re.MULTILINE | re.DOTALL)


def items_in(text: str) -> list[Item]:
    items: list[Item] = []
    marker_end = None
    for match in ITEM.finditer(text):
        line = text.count("\n", 0, match.start()) + 1
        if match["marker"]:
            items.append(Item(line, match["marker"], match["argument"], match["hidden"] or ""))
            marker_end = match.end()
            continue
        is_marked = marker_end is not None and text[marker_end:match.start()] == "\n"
        above = items.pop() if is_marked else Item(line)
        language = match["language"].strip().partition(" ")[0]
        items.append(Item(above.line, above.marker, above.argument, above.hidden, language,
                          re.sub(f"(?m)^{match['indent']}", "", match["text"])))
    return items


def prose_of(text: str) -> str:
    """The page with its blocks and markers blanked, and its lines where they were."""
    return ITEM.sub(lambda match: "\n" * match[0].count("\n"), text)


def all_pages(root: Path) -> list[Path]:
    """The scaffold's text is the start of an instructor's lesson, and no page of ours."""
    pages = sorted((root / "docs").rglob("*.md"))
    return [root / "README.md", *(page for page in pages if "scaffold" not in page.relative_to(root).parts)]


def chapters_in(folder: Path) -> list[Path]:
    """The numbered pages of a walkthrough, in order."""
    return sorted(folder.glob("[0-9][0-9]-*.md")) if folder.name == "walkthrough" else []
