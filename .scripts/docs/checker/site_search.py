"""Writes the search index. The theme's own index breaks code apart, so that it cannot find `std::unique_ptr`."""

import json
from html.parser import HTMLParser
from pathlib import Path

HEADINGS = {"h1", "h2", "h3", "h4"}
BLOCKS = {"p", "li", "td", "th", "pre", "summary"}


class Sections(HTMLParser):
    """The text of a built page as a reader sees it, split at its headings."""

    def __init__(self, location: str) -> None:
        super().__init__()
        self.location = location
        self.found: list[dict[str, str]] = []
        self.field = "text"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in HEADINGS:
            anchor = f"#{dict(attrs).get('id')}" if self.found else ""
            self.found.append({"location": self.location + anchor, "title": "", "text": ""})
            self.field = "title"
        elif tag in BLOCKS:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in HEADINGS:
            self.field = "text"

    def handle_data(self, data: str) -> None:
        if self.found and data != "¶":
            self.found[-1][self.field] += data


def sections_of(page: Path, site: Path) -> list[dict[str, str]]:
    sections = Sections(page.relative_to(site).as_posix())
    sections.feed(page.read_text().partition("<article")[2].partition("</article>")[0])
    return [{name: " ".join(value.split()) for name, value in section.items()} for section in sections.found]


def write_search(site: Path) -> None:
    """A page that is opened as a file may not fetch its index or a worker, but it may load a script."""
    pages = [site / "index.html", *sorted(site.glob("docs/**/*.html"))]
    index = {"config": {"lang": ["en"], "separator": r"\s+"},
             "docs": [section for page in pages for section in sections_of(page, site)]}
    worker = (site / "search/worker.js").read_text()
    (site / "search/offline.js").write_text(
        f"var __search = {{index: Promise.resolve({json.dumps(index)}),\n"
        "  transform: query => query.trim(),\n"
        f"  worker: URL.createObjectURL(new Blob([{json.dumps(worker)}], {{type: 'text/javascript'}}))}};\n")
