"""What the site's build makes of a small project."""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from checker.pages import Drift
from checker.website import build_site, first_page, lessons_by_track

ROOT = Path(__file__).resolve().parents[2]

LISTS = """# Lists

Text just above a list:
1. One

   ```text
   1. in a listing
     <b>
   ```

2. Two, in a sentence that wraps before
   1970. It has parts:
   - a part

   Still two.
3. Three
   <!-- from: a.cpp -->
   ```text
   just below the text
   ```
4. Four

```text
outside the list
```

5. Five
"""


class SmallProject(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(mock.patch.dict(os.environ, LIFE_URL=""))
        shutil.copytree(ROOT / ".scripts/docs", self.root / ".scripts/docs")
        settings = (ROOT / ".scripts/docs/mkdocs.yml").read_text().partition("\nnav:")[0]
        self.write(".scripts/docs/mkdocs.yml", f"{settings}\nnav:\n  - README.md\n  - Lessons:\n      - LESSONS\n")
        self.write("README.md", "# Life\n\nWhat it is.\n\nThe rest.\n")
        self.write("docs/reference.md", "# Reference\n\n## Mocks\n")
        self.write("docs/lessons/course.toml", 'tracks = ["core", "empty", "bonus"]')
        self.add_lesson("one", "core", 1)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def add_lesson(self, name, track, order, text=""):
        self.write(f"docs/lessons/{name}/lesson.toml", f'track = "{track}"\norder = {order}\n')
        self.write(f"docs/lessons/{name}/README.md", f"# {name}\n\n{text}")

    def built(self, page):
        html = (build_site(self.root).parent / page).read_text()
        return html.partition("<article")[2].partition("</article>")[0]

    def commit(self):
        for command in ("init", "add .", "-c user.name=A -c user.email=a@example.org commit -m First"):
            subprocess.run(["git", *command.split()], cwd=self.root, check=True, capture_output=True)


class FirstPage(SmallProject):
    def test_offers_an_archive_of_the_committed_files(self):
        self.commit()
        self.write("marks.csv", "not committed")

        page = self.built("index.html")

        self.assertIn('href="life.tar.gz"', page)
        self.assertNotIn("clone", page)
        with tarfile.open(self.root / ".build/site/life.tar.gz") as archive:
            self.assertIn("life/README.md", archive.getnames())
            self.assertNotIn("life/marks.csv", archive.getnames())

    def test_gives_the_address_and_no_archive_outside_a_checkout(self):
        os.environ["LIFE_URL"] = "https://example.org/course.git"

        text = re.sub("<.*?>", "", self.built("index.html"))

        self.assertIn("git clone https://example.org/course.git life", text)
        self.assertNotIn("life.tar.gz", text)

    def test_replaces_the_sentence_that_is_for_a_git_host(self):
        readme = "# Life\n\nWhat it is.\n\nGet it with `git clone` and\nthis address. Then start it.\n"
        self.assertRegex(first_page(readme, "Download it.\n\n"), r"What it is.\n+Download it.\n\nThen start it.\n$")
        self.assertEqual(first_page(readme, ""), readme)


class Lessons(SmallProject):
    def test_are_listed_by_track_and_then_by_order(self):
        self.add_lesson("extra", "bonus", 1)
        self.add_lesson("a-tenth", "core", 10)
        self.add_lesson("second", "core", 2)

        self.assertEqual(lessons_by_track(self.root), [
            {"Core": [f"docs/lessons/{name}/README.md" for name in ("one", "second", "a-tenth")]},
            {"Bonus": ["docs/lessons/extra/README.md"]}])

    def test_must_be_in_a_known_track(self):
        self.add_lesson("lost", "other", 1)
        self.assertRaisesRegex(Drift, "lost/lesson.toml", lessons_by_track, self.root)

    def test_link_to_the_pages_that_they_name(self):
        self.add_lesson("one", "core", 1, "`docs/reference.md`, `docs/reference.md#mocks`\n\n"
                                          "```text\n`docs/in-a-listing.md`\n```\n")

        page = self.built("docs/lessons/one/index.html")

        self.assertIn('<a href="../../reference.html"><code>docs/reference.md</code></a>', page)
        self.assertIn('href="../../reference.html#mocks"', page)

    def test_may_not_name_a_page_or_a_heading_that_does_not_exist(self):
        for name in ("docs/gone.md", "docs/reference.md#gone"):
            self.add_lesson("one", "core", 1, f"`{name}`\n")
            self.assertRaisesRegex(Drift, f"one/README.md: `{name}` does not exist", build_site, self.root)


class Markdown(SmallProject):
    def test_lists_have_the_structure_that_a_git_host_gives_them(self):
        self.write("docs/lists.md", LISTS)

        page = self.built("docs/lists.html")

        self.assertEqual("".join(re.findall(r"</?(?:ol|ul|li)\b.*?>|<code>", page)),
                         "<ol><li><code></li><li><ul><li></li></ul></li><li><code></li><li></li></ol>"
                         '<code><ol start="5"><li></li></ol>')
        self.assertIn("1. in a listing\n  &lt;b&gt;", page)
        self.assertNotIn("a.cpp", page)

    def test_a_listing_keeps_its_comments(self):
        self.write("docs/markers.md", "# Markers\n\n```text\n<!-- red -->\n```\n")
        self.assertIn("&lt;!-- red --&gt;", self.built("docs/markers.html"))
