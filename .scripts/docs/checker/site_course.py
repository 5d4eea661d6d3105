"""Links from the manual into the course that runs in a browser, when the site has one."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from .links import links_in


def lessons_in(course: Path) -> list[str]:
    """The course's manifest has a pack for each of its lessons."""
    return list(json.loads((course / "manifest.json").read_text())["packs"])


def lessons_named_by(page: Path) -> list[str]:
    if (page.parent / "lesson.toml").exists():
        return [page.parent.name]
    targets = [(page.parent / link).resolve().parent for _, link in links_in(page)]
    named = [folder.name for folder in targets if (folder / "lesson.toml").exists()]
    return list(dict.fromkeys(named)) if page.parent.name == "walkthrough" else []


def with_course_links(root: Path, page: Path, text: str, lessons: Sequence[str]) -> str:
    """Puts them below the page's title. They are HTML, because the course is not one of the manual's pages."""
    course = os.path.relpath(root / "course/index.html", page.parent)
    links = [f'<a href="{course}#{lesson}">{lesson}</a>' for lesson in lessons_named_by(page) if lesson in lessons]
    if page == root / "README.md" and lessons:
        note = f'<a class="md-button md-button--primary" href="{course}">Take the course in your browser</a>'
    elif links:
        note = f"Practise in your browser: {', '.join(links)}."
    else:
        return text
    title, _, rest = text.partition("\n")
    return f"{title}\n\n{note}\n{rest}"
