"""The files that a page builds up, listing by listing. Nothing here compiles them."""

import os
import re
from pathlib import Path

from .builds import Files
from .pages import Drift, Item, items_in

INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
CAPTION = re.compile(r"// (New file: |Add to |In \S+, replace ).*\n")


class Listings:
    def __init__(self) -> None:
        self.parts: dict[str, dict[str, str]] = {}
        self.unnamed_parts = 0

    def write(self, item: Item) -> tuple[str, str]:
        """FILE adds to the end of a file. FILE#PART does too, or replaces the part of that name. Returns both names."""
        name, _, part = item.argument.partition("#")
        if not re.fullmatch(r"(\w+/)*\w+\.[ch]pp", name) or name.startswith("include/life/"):
            raise Drift(f"'{name}' must be a .cpp or .hpp file, and not one of the product's headers")
        if item.language not in (None, "cpp") or not (item.hidden + item.text).strip():
            raise Drift("a code marker needs a cpp block just below it, or code inside it")
        if not part:
            self.unnamed_parts += 1
            part = f"#{self.unnamed_parts}"
        caption = CAPTION.match(item.text)
        self.parts.setdefault(name, {})[part] = item.hidden + item.text[caption.end() if caption else 0:]
        return name, part

    def drop(self, item: Item) -> None:
        name, _, part = item.argument.partition("#")
        if name not in self.parts or (part and part not in self.parts[name]):
            raise Drift(f"there is no {item.argument} to drop")
        self.parts[name].pop(part, None)
        if not part or not self.parts[name]:
            del self.parts[name]

    def continue_from(self, item: Item, page: Path) -> None:
        """Takes the files as they stand at the end of the earlier page that the marker names."""
        earlier = page.with_name(Path(item.argument).name or page.name)
        if self.parts or earlier.name >= page.name or not earlier.is_file():
            raise Drift("continues names an earlier page in this folder, and stands above every listing")
        self.replay(earlier)

    def replay(self, page: Path, only_the_start: bool = False) -> None:
        for item in items_in(page.read_text()):
            if item.marker == "continues":
                self.continue_from(item, page)
            elif item.marker == "code" and not only_the_start:
                self.write(item)
            elif item.marker == "drop" and not only_the_start:
                self.drop(item)

    def expect_caption(self, item: Item) -> None:
        """A reader who types along must see all of the code, and be told where it goes."""
        name, _, part = item.argument.partition("#")
        if name not in self.parts:
            caption = f"// New file: {name}\n"
        elif part in self.parts[name]:
            caption = f"// In {name}, replace "
        else:
            caption = f"// Add to {name}\n"
        if item.hidden.strip():
            raise Drift("a chapter may not hide code in a marker, since the reader could not type it")
        if not item.text.startswith(caption):
            raise Drift(f"this listing must start with '{caption.strip()}'")

    def with_their_headers(self, units: list[str]) -> list[str]:
        """Those files, and each of the page's headers that they include, directly or not."""
        files, found = self.files(), list(units)
        for name in found:  # The list grows as headers are found.
            places = {os.path.normpath(Path(folder, header))
                      for header in INCLUDE.findall(files[name]) for folder in (os.path.dirname(name), "src")}
            found += [place for place in places if place in files and place not in found]
        return found

    def files(self) -> Files:
        return {name: "\n".join(parts.values()) for name, parts in self.parts.items()}
