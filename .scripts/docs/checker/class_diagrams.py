"""Draws a class diagram with Graphviz. A chapter's `classes` marker says what it adds to the chapters before it."""

import hashlib
import re
import shutil
from pathlib import Path

from .builds import run
from .pages import Drift, Item, chapters_in, items_in
from .pictures import check_picture, stale

BOXES = {
    "class": 'fillcolor="#ffffff"',
    "interface": 'fillcolor="#d4e6ff"',
    "value": 'fillcolor="#fff1dc" style="filled,rounded"',
}
ARROWS = {
    "uses": "{source} -> {target} [arrowhead=vee]",
    "makes": '{source} -> {target} [arrowhead=vee style=dashed label=" makes"]',
    # Written backwards, so that Graphviz puts the interface above the class.
    "implements": "{target} -> {source} [dir=back arrowtail=empty style=dashed arrowsize=1.2]",
}


class ClassDiagram:
    def __init__(self) -> None:
        self.kinds: dict[str, str] = {}
        self.arrows: list[tuple[str, str, str]] = []
        self.new: set[str] = set()

    def add(self, description: str) -> None:
        """A line is `class A B`, `interface A B`, `value A B`, `remove A B`, or `A uses|makes|implements B C`."""
        self.new = set()
        for line in filter(str.strip, description.splitlines()):
            first, *rest = line.split()
            if not rest or not all(re.fullmatch(r"[A-Z]\w*", name) for name in rest[1 if rest[0] in ARROWS else 0:]):
                raise Drift(f"'{line}' does not end with the names of classes")
            if first in BOXES:
                self.kinds.update(dict.fromkeys(rest, first))
                self.new.update(rest)
            elif first == "remove":
                self.expect_known(rest)
                self.kinds = {name: kind for name, kind in self.kinds.items() if name not in rest}
                self.arrows = [arrow for arrow in self.arrows if not set(arrow) & set(rest)]
            elif rest[0] in ARROWS:
                self.expect_known([first, *rest[1:]])
                self.arrows += [(first, rest[0], target) for target in rest[1:]]
            else:
                raise Drift(f"'{line}' needs one of these words: {', '.join([*BOXES, 'remove', *ARROWS])}")

    def expect_known(self, names: list[str]) -> None:
        if unknown := [name for name in names if name not in self.kinds]:
            raise Drift(f"{unknown[0]} is not in the diagram")

    def box(self, name: str) -> str:
        kind, is_new = self.kinds[name], name in self.new
        notes = ([] if kind == "class" else [f"«{kind}»"]) + (["NEW"] if is_new else [])
        above = f'<font point-size="11">{" ".join(notes)}</font><br/>' if notes else ""
        return f"{name} [label=<{above}{name}> {BOXES[kind]} penwidth={3 if is_new else 1}]"

    def dot(self) -> str:
        """The diagram has a background of its own, so that it reads the same on a light page and a dark one."""
        return "\n".join([
            "digraph classes {",
            'graph [bgcolor="#f6f8fa" pad=0.2 nodesep=0.16 ranksep=0.42 dpi=72]',
            'node [shape=box style=filled fontname=Helvetica fontsize=14 color="#24292f" fontcolor="#24292f" '
            'margin="0.1,0.06" height=0.45]',
            'edge [fontname=Helvetica fontsize=12 color="#57606a" fontcolor="#24292f"]',
            *map(self.box, self.kinds),
            *(ARROWS[verb].format(source=source, target=target) for source, verb, target in self.arrows),
            "}"])


def diagram_for(item: Item, page: Path) -> ClassDiagram:
    diagram = ClassDiagram()
    earlier = [each for chapter in chapters_in(page.parent) if chapter.name < page.name
               for each in items_in(chapter.read_text())]
    above = [each for each in items_in(page.read_text()) if each.line < item.line]
    for each in [*earlier, *above, item]:
        if each.marker == "classes":
            diagram.add(each.hidden)
    return diagram


def check_classes(item: Item, page: Path, redraws: bool) -> None:
    """Each release of Graphviz draws a little differently, so the check compares a hash of what it was given."""
    picture = page.parent / item.argument
    dot = diagram_for(item, page).dot()
    stamp = f"<!-- Drawn from {hashlib.sha256(dot.encode()).hexdigest()[:16]} -->\n"
    if picture.exists() and picture.read_text().endswith(stamp):
        return
    if not redraws:
        raise stale(picture)
    if not shutil.which("dot"):
        raise Drift("drawing a class diagram needs Graphviz: install the package graphviz")
    result = run(["dot", "-Tsvg"], page.parent, typed=dot)
    if result.status != 0:
        raise Drift(result.output)
    svg = re.sub(r'\b(width|height)="(\d+)pt"', r'\1="\2"', result.output[result.output.index("<svg"):])
    check_picture(picture, re.sub(r"<!--.*?-->\n", "", svg) + stamp, redraws)
