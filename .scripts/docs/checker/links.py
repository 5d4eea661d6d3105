"""Finds links that lead nowhere. Links to the web are not followed, so that the check works offline."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from .pages import prose_of

LINK = re.compile(r"(?:\]\(|^\[[^\]]+\]: +|\b(?:src|href)=\")(?![a-z]+:)([^)\s\"]+)", re.MULTILINE)


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"^#+ +(.*)", prose_of(page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(prose_of(page.read_text()).splitlines(), 1):
        for target in LINK.findall(re.sub(r"`[^`]*`", "", line)):
            yield number, target


def dead_links(page: Path) -> Iterator[tuple[int, str]]:
    for number, link in links_in(page):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and (target.suffix != ".md" or anchor not in anchors_in(target))):
            yield number, f"the link to {link} is dead"
