"""Builds the site. It works from a folder, with no server and no network."""

import json
import os
import re
import shutil
from pathlib import Path

from .builds import run
from .links import links_in
from .pages import Drift, all_pages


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

    def add(self, page: Path) -> None:
        path = page.relative_to(self.root)
        text = page.read_text().replace("<details>", '<details markdown="1">')
        for _, link in links_in(page):
            if (name := link.partition("#")[0]) and not name.endswith(".md"):
                staged = self.page_for((page.parent / name).resolve())
                text = text.replace(f"]({link})", f"]({os.path.relpath(staged, path.parent)})")
        self.put(path, re.sub(r"^<!-- .*?-->\n", "", text, flags=re.MULTILINE | re.DOTALL))


def make_search_work_offline(site: Path) -> None:
    """A page that is opened as a file may not fetch its index or start a worker, but it may load a script."""
    index = json.loads((site / "search/search_index.json").read_text())
    index["docs"] = [entry for entry in index["docs"] if not entry["location"].startswith("source/")]
    worker = next(site.glob("assets/javascripts/workers/search*.js")).read_text()
    (site / "search/offline.js").write_text(
        f"var __search = {{index: Promise.resolve({json.dumps(index)}),\n"
        f"  worker: URL.createObjectURL(new Blob([{json.dumps(worker)}], {{type: 'text/javascript'}}))}};\n")


def build_site(root: Path) -> Path:
    staging = Staging(root, root / ".build/site-pages")
    shutil.rmtree(staging.folder, ignore_errors=True)
    for page in all_pages(root):
        staging.add(page)
    staging.put(Path("life.css"), (root / ".scripts/docs/life.css").read_text())
    result = run(["mkdocs", "build", "--strict", "--config-file", ".scripts/docs/mkdocs.yml"], root,
                 {"LC_ALL": "C.UTF-8"})
    if result.status != 0:
        raise Drift(result.output)
    make_search_work_offline(root / ".build/site")
    return root / ".build/site/index.html"
