"""Draws a sequence diagram as SVG from the text in a page's `sequence` marker."""

import html
import re
from pathlib import Path

from .pages import Drift, Item
from .pictures import check_picture

COLUMN = 235
ROW = 38
MARGIN = 16
LETTER_WIDTH = 7.2
INK = "#24292f"


def box_svg(text: str, x: float, y: float, fill: str) -> str:
    width = round(LETTER_WIDTH * len(text)) + 20
    return (f'<rect x="{x - width / 2:g}" y="{y - 14:g}" width="{width}" height="28" fill="{fill}" stroke="{INK}"/>'
            f'<text x="{x:g}" y="{y + 5:g}" fill="{INK}">{html.escape(text)}</text>')


def call_svg(text: str, start: float, end: float, y: float) -> str:
    """The label stands over the last column that the arrow crosses, so that no lifeline runs through it."""
    direction = 1 if end > start else -1
    return (f'<text x="{end - direction * COLUMN / 2:g}" y="{y:g}" fill="{INK}">{html.escape(text)}</text>'
            f'<path d="M{start:g} {y + 8:g}H{end:g}" stroke="{INK}" stroke-width="1.5"/>'
            f'<path d="M{end:g} {y + 8:g}l{-10 * direction} -5v10z" fill="{INK}"/>')


def sequence_svg(text: str) -> str:
    """The first line names the objects, with | between. Each other line is a call, `A -> B: text`, or `A: a note`."""
    heading, *steps = text.strip().splitlines() or [""]
    columns = {name.strip(): MARGIN + COLUMN * (index + 0.5) for index, name in enumerate(heading.split("|"))}
    width, height = 2 * MARGIN + COLUMN * len(columns), 2 * MARGIN + ROW * (len(steps) + 1) + 8
    shapes: list[str] = []
    for name, x in columns.items():
        shapes.append(f'<path d="M{x:g} {MARGIN}V{height - MARGIN}" stroke="#57606a" stroke-dasharray="4 4"/>')
        shapes.append(box_svg(name, x, MARGIN + 14, "#d4e6ff"))
    for row, step in enumerate(steps, 1):
        match = re.fullmatch(r"(.+?)(?: -> (.+?))?: (.+)", step.strip())
        if not match or match[1] == match[2] or any(name not in columns for name in match.group(1, 2) if name):
            raise Drift(f"'{step}' must be 'A -> B: a call' or 'A: a note', with names from the first line")
        y = MARGIN + 18 + ROW * row
        shapes.append(call_svg(match[3], columns[match[1]], columns[match[2]], y) if match[2]
                      else box_svg(match[3], columns[match[1]], y, "#fff1dc"))
    size = f'width="{width}" height="{height}"'
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="sans-serif" '
        'font-size="13" text-anchor="middle">',
        f'<rect {size} rx="8" fill="#f6f8fa"/>', *shapes, "</svg>\n"])


def check_sequence(item: Item, page: Path, redraws: bool) -> None:
    check_picture(page.parent / item.argument, sequence_svg(item.hidden), redraws)
