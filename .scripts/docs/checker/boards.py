"""Draws boards as SVG from the text in a page's `boards` marker."""

import html
import re
from pathlib import Path

from .pages import Drift, Item
from .pictures import check_picture

CELL = 30
MARGIN = 16
CAPTION = 26
BETWEEN = 30
LETTER_WIDTH = 7.4


def cell_svg(token: str, x: float, y: float) -> str:
    """A token is . or O, then * to ring the cell or ~ to tint it, then a label."""
    match = re.fullmatch(r"([.O])([*~]?)(\S{0,3})", token)
    if not match:
        raise Drift(f"'{token}' is not a cell: put spaces between cells")
    is_alive, mark, label = match[1] == "O", match[2], match[3]
    fill = ("#1f6feb" if is_alive else "#d4e6ff") if mark == "~" else ("#24292f" if is_alive else "#ffffff")
    svg = f'<rect x="{x:g}" y="{y:g}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#afb8c1"/>'
    if mark == "*":
        svg += (f'<rect x="{x + 2:g}" y="{y + 2:g}" width="{CELL - 4}" height="{CELL - 4}" fill="none" '
                'stroke="#fb8500" stroke-width="4"/>')
    if label:
        colour = "#ffffff" if is_alive else "#24292f"
        svg += f'<text x="{x + CELL / 2:g}" y="{y + 20:g}" fill="{colour}">{html.escape(label)}</text>'
    return svg


def boards_svg(text: str) -> str:
    """Boards stand side by side, parted by |. The first line holds their captions."""
    captions, *rows = [[part.strip() for part in line.split("|")] for line in text.strip().splitlines()]
    if any(len(row) != len(captions) for row in rows):
        raise Drift("each line of a picture needs the same number of |")
    shapes: list[str] = []
    left: float = MARGIN
    for index, caption in enumerate(captions):
        board = [row[index].split() for row in rows]
        board_width = CELL * max(map(len, board))
        width = max(board_width, round(LETTER_WIDTH * len(caption)))
        shapes.append(f'<text x="{left + width / 2:g}" y="{MARGIN + 12}" fill="#24292f">{html.escape(caption)}</text>')
        for y, row in enumerate(board):
            shapes += [cell_svg(token, left + (width - board_width) // 2 + x * CELL, MARGIN + CAPTION + y * CELL)
                       for x, token in enumerate(row)]
        left += width + BETWEEN
    size = f'width="{left - BETWEEN + MARGIN:g}" height="{2 * MARGIN + CAPTION + CELL * len(rows)}"'
    box = " ".join(re.findall(r"[\d.]+", size))
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {box}" font-family="sans-serif" '
        'font-size="14" text-anchor="middle">',
        f'<rect {size} rx="8" fill="#f6f8fa"/>', *shapes, "</svg>\n"])


def check_boards(item: Item, page: Path, redraws: bool) -> None:
    check_picture(page.parent / item.argument, boards_svg(item.hidden), redraws)
