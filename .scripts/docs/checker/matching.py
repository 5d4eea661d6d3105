"""Whether what a page shows is what is really there."""

import re

from .pages import Drift

GAP = "[...]"


def plain_lines(text: str) -> str:
    """Blank lines and spaces at the end of a line cannot be seen, so they do not count."""
    return "".join(line.rstrip() + "\n" for line in text.splitlines() if line.strip())


def expect_output(shown: str, actual: str) -> None:
    """[...] on its own line stands for any lines, and inside a line for any part of it."""
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == GAP else ".*?".join(map(re.escape, line.split(GAP))) + r"\n"
        for line in plain_lines(shown).splitlines())
    if not re.fullmatch(pattern, plain_lines(actual)):
        raise Drift(f"the output that is shown differs from the real one, which is:\n{actual[:4000]}")


def tokens_of(code: str) -> str:
    without_comments = re.sub(r'("(?:\\.|[^"\\\n])*")|//.*', lambda match: match[1] or "", code)
    return " " + " ".join(re.findall(r"\w+|\S", without_comments)) + " "


def is_excerpt(listing: str, source: str) -> bool:
    """Layout and comments aside. A line that starts with "// ..." stands for code that is left out."""
    rest = tokens_of(source)
    for part in re.split(r"^\s*// \.\.\..*$", listing, flags=re.MULTILINE):
        if part.strip() and tokens_of(part).strip():
            _, found, after = rest.partition(tokens_of(part))
            if not found:
                return False
            rest = " " + after
    return True
