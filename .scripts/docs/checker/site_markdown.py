"""Makes up for the differences between the site's Markdown and a git host's."""

import html
import re

LIST_ITEM = re.compile(r"(?:[-*+]|(?P<number>\d{1,9})[.)]) +(?=\S)")
FENCE = re.compile(r"`{3,}(?!.*`)")
ENDS_A_PARAGRAPH = re.compile(rf"{FENCE.pattern}|#+ |>|</?details")


def with_strict_lists(text: str) -> str:
    """A git host puts a line in a list item if it lines up with the item's text. The site needs four spaces for each
    level, and a blank line before each item."""
    lines: list[str] = []
    margins: list[int] = []  # The column in which the text of each open item starts.
    fence = ""
    in_paragraph = False

    def add(line: str) -> None:
        lines.append("    " * len(margins) + line if line else "")

    for line in text.splitlines():
        words = line.lstrip(" ")
        indent = len(line) - len(words)
        depth = sum(margin <= indent for margin in margins)
        item = LIST_ITEM.match(words)
        if fence:
            add(line[min(indent, max(margins, default=0)):])
            if words.startswith(fence) and not words.strip("` "):
                fence = ""
                add("")
        elif not words:
            add("")
            in_paragraph = False
        elif item and in_paragraph and depth == len(margins) and item["number"] not in (None, "1"):
            add(words.replace(".", "\\.", 1))  # A sentence was wrapped just before a number.
        elif item:
            del margins[depth:]
            add("")
            add(f"{item['number'] + '.' if item['number'] else '-'} {words[item.end():]}")
            margins.append(indent + item.end())
            in_paragraph = True
        elif in_paragraph and not ENDS_A_PARAGRAPH.match(words):
            add(words)
        else:
            del margins[depth:]
            if opening := FENCE.match(words):
                fence = opening[0]
                add("")
            add(line[max(margins, default=0):])
            in_paragraph = not fence and not words.startswith("#")
    return "\n".join(lines) + "\n"


def console_listing(source: str, *_arguments: object, **_options: object) -> str:
    """mkdocs.yml names this. Only a line that starts with "$ " is a command, and life.css lets only those be copied."""
    lines = [f'<span class="prompt">$ </span><span class="command">{line[2:]}\n</span>' if line.startswith("$ ")
             else f'<span class="output">{line}\n</span>' for line in html.escape(source).split("\n")]
    return f'<div class="highlight console"><pre><code>{"".join(lines)}</code></pre></div>'
