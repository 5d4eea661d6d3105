"""Builds the site. It works from a folder, with no server and no network."""

import json
import os
import re
import shlex
import shutil
import tomllib
from collections.abc import Sequence
from pathlib import Path

from .builds import run
from .links import anchors_in, links_in
from .pages import FENCE, Drift, all_pages
from .projects import with_downloads
from .site_course import with_course_links
from .site_markdown import with_strict_lists
from .site_search import write_search

ARCHIVE = "life.tar.gz"
# Each of these matches a listing too, so that what is inside one is left alone.
COMMENT = re.compile(rf"{FENCE}|(?P<comment>^ *<!-- .*?-->\n)", re.MULTILINE | re.DOTALL)
NAMED_PAGE = re.compile(rf"{FENCE}|(?<!\[)`(?P<page>docs/[^`\s#]+\.md)(?:#(?P<anchor>[^`\s]+))?`",
                        re.MULTILINE | re.DOTALL)


class Staging:
    """A copy of the pages in the checkout's layout, with a page for each source file that they link to."""

    def __init__(self, root: Path, folder: Path) -> None:
        self.root = root
        self.folder = folder

    def put(self, path: Path, text: str) -> None:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text)

    def page_for(self, source: Path) -> Path:
        """Stages whatever a link leads to, and returns where."""
        path = source.relative_to(self.root)
        if source.suffix == ".md":
            return path
        if source.suffix in (".svg", ".gif", ".png"):
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, self.folder / path)
            return path
        page = Path("source", *(part.lstrip(".") for part in path.parts[:-1]), f"{path.name}.md")
        if source.is_dir():
            body = "".join(f"- [{file.name}]({os.path.relpath(self.page_for(file), page.parent)})\n"
                           for file in sorted(source.iterdir()) if file.is_file())
        else:
            body = f"````{'cpp' if source.suffix in ('.cpp', '.hpp') else 'text'}\n{source.read_text()}````\n"
        self.put(page, f"# {path}\n\n{body}")
        return page

    def link_named_pages(self, text: str, path: Path) -> str:
        """A lesson's text is copied into workspaces, so it names a page in backticks instead of linking to it."""
        def link(match: re.Match[str]) -> str:
            if not match["page"]:
                return match[0]
            target = self.root / match["page"]
            if target not in all_pages(self.root) or (match["anchor"] and match["anchor"] not in anchors_in(target)):
                raise Drift(f"{path}: {match[0]} does not exist")
            anchor = f"#{match['anchor']}" if match["anchor"] else ""
            return f"[{match[0]}]({os.path.relpath(match['page'], path.parent)}{anchor})"

        return NAMED_PAGE.sub(link, text)

    def add(self, page: Path, text: str) -> None:
        path = page.relative_to(self.root)
        text = text.replace("<details>", '<details markdown="1">')
        for _, link in links_in(page):
            if (name := link.partition("#")[0]) and not name.endswith(".md"):
                staged = self.page_for((page.parent / name).resolve())
                text = text.replace(f"]({link})", f"]({os.path.relpath(staged, path.parent)})")
        if (page.parent / "lesson.toml").exists():
            text = self.link_named_pages(text, path)
        self.put(path, with_strict_lists(COMMENT.sub(lambda match: "" if match["comment"] else match[0], text)))


def succeed(command: list[str], root: Path) -> None:
    result = run(command, root, {"LC_ALL": "C.UTF-8", "PYTHONPATH": str(Path(__file__).parents[1])})
    if result.status != 0:
        raise Drift(result.output)


def lessons_by_track(root: Path) -> list[dict[str, list[str]]]:
    """Entries for the nav. A track with no lesson is left out."""
    course = tomllib.loads((root / "docs/lessons/course.toml").read_text())
    tracks: dict[str, list[str]] = {track: [] for track in course["tracks"]}
    manifests = {path.relative_to(root): tomllib.loads(path.read_text())
                 for path in sorted(root.glob("docs/lessons/*/lesson.toml"))}
    for path, manifest in sorted(manifests.items(), key=lambda entry: entry[1].get("order", 0)):
        if manifest.get("track") not in tracks:
            raise Drift(f"{path}: its track is not one of those in course.toml")
        tracks[manifest["track"]].append(path.with_name("README.md").as_posix())
    return [{track.capitalize(): pages} for track, pages in tracks.items() if pages]


def write_configuration(root: Path) -> Path:
    entries = "".join(f"      - {json.dumps(track)}\n" for track in lessons_by_track(root))
    configuration = root / ".build/mkdocs.yml"
    configuration.write_text((root / ".scripts/docs/mkdocs.yml").read_text().replace("      - LESSONS\n", entries))
    return configuration


def ways_to_get_it(has_archive: bool, address: str) -> str:
    ways = []
    if has_archive:
        ways.append(f'<a class="md-button md-button--primary" href="{ARCHIVE}" download>Download {ARCHIVE}</a>\n\n'
                    "The archive contains the whole project. Unpack it, and go into its folder:\n\n"
                    f"```sh\ntar -xf {ARCHIVE}\ncd life\n```\n\n")
    if address:
        ways.append(f"{'Or get' if has_archive else 'Get'} the project with git, and go into its folder:\n\n"
                    f"```sh\ngit clone {shlex.quote(address)} life\ncd life\n```\n\n")
    return "".join(ways)


def first_page(readme: str, ways: str) -> str:
    """The README's sentence about `git clone` is for a reader on a git host, so the site's own ways replace it. If
    there is no such sentence, they go before the first listing or section."""
    place = re.search(r"[A-Z][^.#]*`git\s+clone`[^.]*\.\s*", readme) or re.search(r"^(?=```|## )|\Z", readme, re.M)
    return f"{readme[:place.start()]}\n\n{ways}{readme[place.end():]}" if place and ways else readme


def build_site(root: Path, lessons: Sequence[str] = (), offers_archive: bool = True) -> Path:
    """`lessons` are in the browser's course. The archive is of the last commit, so it needs a git checkout."""
    staging = Staging(root, root / ".build/site-pages")
    shutil.rmtree(staging.folder, ignore_errors=True)
    staging.put(Path("life.css"), (root / ".scripts/docs/life.css").read_text())
    if has_archive := offers_archive and (root / ".git").exists():
        succeed(["git", "archive", "--prefix=life/", f"--output={staging.folder / ARCHIVE}", "HEAD"], root)
    readme, *others = all_pages(root)
    texts = {page: with_downloads(root, page, staging.folder / page.parent.relative_to(root)) for page in others}
    texts[readme] = first_page(readme.read_text(), ways_to_get_it(has_archive, os.environ.get("LIFE_URL", "")))
    for page, text in texts.items():
        staging.add(page, with_course_links(root, page, text, lessons))
    succeed(["mkdocs", "build", "--strict", "--config-file", str(write_configuration(root))], root)
    write_search(root / ".build/site")
    return root / ".build/site/index.html"
