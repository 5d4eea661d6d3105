"""Keeps a picture's file the same as its description on the page."""

from pathlib import Path

from .pages import Drift


def stale(picture: Path) -> Drift:
    return Drift(f"{picture.name} is not the picture that is described here: run ./life docs --draw")


def check_picture(picture: Path, svg: str, redraws: bool) -> None:
    if redraws:
        picture.parent.mkdir(exist_ok=True)
        picture.write_text(svg)
    elif not picture.exists() or picture.read_text() != svg:
        raise stale(picture)
