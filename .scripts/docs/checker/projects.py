"""A chapter's code as a CMake project of its own. It is made from the chapter's listings, and is kept nowhere."""

import io
import zipfile
from pathlib import Path

from .builds import Files
from .listings import INCLUDE, Listings
from .pages import Drift, chapters_in

README = """\
# Chapter {title}

This is the code at the {when} of this chapter of the Life walkthrough.

| Where | What |
|---|---|
| `src/` | The chapter's code |
| `test/` | Its tests |
| `main.cpp` | Its program |
| `product/` | The finished game's core and test helpers. A file in `src/` of the same name is used instead |

You need CMake and a C++20 compiler. CMake downloads GoogleTest if it is not installed. Run these in this folder:

```sh
cmake -B build
cmake --build build
build/tests
build/program
```

`build/tests` is built once there is a file in `test/`, and `build/program` once there is a `main.cpp`.
"""


def find_chapter(root: Path, name: str) -> Path:
    """Takes a number, such as 3 or 03, or the name of the chapter's page."""
    chapters = chapters_in(root / "docs/walkthrough")
    for page in chapters:
        if Path(name).name.zfill(2) in (page.name[:2], page.stem, page.name):
            return page
    raise Drift(f"there is no chapter '{name}': give a number from 1 to {len(chapters)}")


def product_files(root: Path, code: str) -> Files:
    """The core's sources, each header that they or the code include, and the sources of those headers."""
    def included_by(text: str) -> list[Path]:
        return [root / folder / name for name in INCLUDE.findall(text) for folder in ("include", "test")]

    files: Files = {}
    wanted = [*root.glob("src/core/*.cpp"), *included_by(code)]
    while wanted:
        path = wanted.pop()
        name = f"product/{path.relative_to(root).as_posix()}"
        if name not in files and path.is_file():
            files[name] = path.read_text()
            wanted += [path.with_suffix(".cpp"), *included_by(files[name])]
    return files


def chapter_project(root: Path, page: Path, at_start: bool = False) -> Files:
    """Every chapter gets the same product files, so a reader can stay in one folder for the next chapter."""
    listings = Listings()
    listings.replay(page, only_the_start=at_start)
    title = page.read_text().partition("\n")[0].lstrip("# ")
    return {**listings.files(),
            **product_files(root, "\n".join(chapter.read_text() for chapter in chapters_in(page.parent))),
            "CMakeLists.txt": (root / ".scripts/docs/chapter.cmake").read_text(),
            "LICENSE": (root / "LICENSE").read_text(),
            "README.md": README.format(title=title, when="start" if at_start else "end")}


def write_project(files: Files, folder: Path) -> None:
    """Never writes over anything, since the folder may hold what a reader has typed."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Drift(f"{folder} already exists: name a new folder, or an empty one")
        for name in ("src", "test"):
            (folder / name).mkdir(parents=True)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    except OSError as error:
        raise Drift(f"cannot write {error.filename or folder}: {error.strerror}") from error


def zip_of(files: Files, folder: str) -> bytes:
    """The project inside one folder. Its dates are fixed, so the same files always give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in sorted({"src/": "", "test/": "", **files}.items()):
            entry = zipfile.ZipInfo(f"{folder}/{name}")
            entry.external_attr = (0o40755 if name.endswith("/") else 0o100644) << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def with_downloads(root: Path, page: Path, folder: Path) -> str:
    """A page's text for the site. A chapter gets links to its code, and the zip files are written to the folder."""
    text = page.read_text()
    if page not in chapters_in(page.parent):
        return text
    name = f"chapter-{int(page.name[:2])}"
    folder.mkdir(parents=True, exist_ok=True)
    for when in ("start", "end"):
        project = chapter_project(root, page, at_start=when == "start")
        (folder / f"{name}-{when}.zip").write_bytes(zip_of(project, f"{name}-{when}"))
    links = f"You can also download the code [at the start]({name}-start.zip) or [at the end]({name}-end.zip)"
    return text.replace("\n## ", f"\n{links} of this chapter.\n\n## ", 1)
