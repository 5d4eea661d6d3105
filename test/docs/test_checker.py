"""Each kind of drift that the docs checker must notice. LIFE_PROGRAM names the built program."""

import os
import tempfile
import unittest
from pathlib import Path

from checker.builds import Builds
from checker.check import Setting, problems_in
from checker.class_diagrams import ClassDiagram
from checker.pages import Drift
from checker.sequence_diagrams import sequence_svg

ROOT = Path(__file__).resolve().parents[2]
BUILDS = Builds(ROOT, ROOT / ".build/listings")

STORY = """
<!-- code: test/one_test.cpp -->
```cpp
#include <gtest/gtest.h>
int one();
TEST(One, IsOne) { EXPECT_EQ(one(), 1); }
```

<!-- code: src/one.cpp#body -->
```cpp
int one() { return 0; }
```

<!-- red -->
```text
  one()
    Which is: 0
```

<!-- code: src/one.cpp#body -->
```cpp
int one() { return 1; }
```

<!-- green -->
"""

CHAPTER = """
<!-- code: test/one_test.cpp -->
```cpp
// New file: test/one_test.cpp
#include <gtest/gtest.h>
TEST(One, IsOne) { EXPECT_EQ(1, 1); }
```

<!-- code: main.cpp#all -->
```cpp
// New file: main.cpp
#include <cstdio>
int main() { std::putchar(std::getchar()); }
```
"""

RUN = """
<!-- run
x
-->
```text
x
```
"""

SESSION = """
```console
$ ./life run blinker --to stats
generation 1
population 3
bounds [...]
```
"""


def problems(text, **other_files):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {"page.md": text, **other_files}.items():
            (Path(folder) / name).write_text(content)
        setting = Setting(BUILDS, Path(os.environ["LIFE_PROGRAM"]))
        return "\n".join(f"{line}: {cause}" for line, cause in problems_in(Path(folder) / "page.md", setting))


def chapter_problems(*chapters, redraws=False):
    """Checks the last of some chapters. To redraw is to draw first, and then to check without drawing."""
    with tempfile.TemporaryDirectory() as folder:
        pages = [Path(folder, "walkthrough", f"0{number}-a.md") for number in range(1, len(chapters) + 1)]
        pages[0].parent.mkdir()
        for page, text in zip(pages, chapters):
            page.write_text(text)
        program = Path(os.environ["LIFE_PROGRAM"])
        if redraws:
            problems_in(pages[-1], Setting(BUILDS, program, redraws=True))
        return "\n".join(cause for _, cause in problems_in(pages[-1], Setting(BUILDS, program)))


class DocsChecker(unittest.TestCase):
    def test_accepts_a_true_page(self):
        self.assertEqual(problems(STORY + SESSION), "")

    def test_refuses_a_red_step_that_is_green(self):
        self.assertIn("14: this step is shown red, but it is green", problems(STORY.replace("return 0", "return 1")))

    def test_refuses_a_failure_that_is_not_the_real_one(self):
        self.assertIn("differs", problems(STORY.replace("Which is: 0", "Which is: 7")))

    def test_refuses_a_listing_that_does_not_build(self):
        self.assertIn("does not build", problems(STORY.replace("return 1;", "return 1")))
        self.assertIn("does not build", problems("```cpp\nint broken(\n```\n"))

    def test_builds_a_listing_that_no_step_runs(self):
        broken = "<!-- code: src/x.hpp#a -->\n```cpp\nint broken(\n```\n"
        self.assertIn("does not build", problems(broken))
        self.assertIn("does not build", problems(broken + broken.replace("broken(", "changed;")))

    def test_holds_an_excerpt_to_the_product(self):
        excerpt = "<!-- from: src/core/cell.cpp -->\n```cpp\nbool Cell::is_alive() const {\n// ...\n}\n```\n"
        self.assertEqual(problems(excerpt), "")
        self.assertIn("not in src/core/cell.cpp", problems(excerpt.replace("is_alive", "is_dead")))

    def test_refuses_a_changed_output_and_a_failed_command(self):
        self.assertIn("differs", problems(SESSION.replace("population 3", "population 4")))
        self.assertIn("differs", problems(SESSION.replace("population 3\n", "")))
        self.assertIn("status 2", problems("```sh\n./life run no-such-pattern\n```\n"))

    def test_refuses_a_dead_link(self):
        other = {"other.md": "# The `top`\n"}
        self.assertEqual(problems("[a](other.md#the-top) [b](https://example.org)", **other), "")
        self.assertIn("other.md#foot is dead", problems("[a](other.md#foot)", **other))
        self.assertIn("gone.svg is dead", problems("![a](gone.svg)"))

    def test_refuses_a_stale_picture(self):
        self.assertIn("--draw", problems("<!-- boards: a.svg\nCaption\nO .\n-->\n", **{"a.svg": "old"}))

    def test_refuses_what_it_would_not_check(self):
        self.assertIn("not a marker", problems("<!-- gren -->\n"))
        self.assertIn("language", problems("```c++\nint broken(\n```\n"))


class Chapters(unittest.TestCase):
    def test_accepts_a_chapter_that_ends_with_a_run(self):
        self.assertEqual(chapter_problems(CHAPTER + RUN), "")

    def test_refuses_a_chapter_that_does_not_end_with_working_code(self):
        self.assertIn("must run main.cpp", chapter_problems(CHAPTER))
        self.assertIn("but it is red", chapter_problems(CHAPTER.replace("1, 1", "1, 2") + RUN))

    def test_refuses_a_listing_that_a_reader_could_not_type_in(self):
        self.assertIn("must start with '// New file: main.cpp'",
                      chapter_problems(CHAPTER.replace("New file: main", "Add to main") + RUN))
        self.assertIn("may not hide code", chapter_problems(CHAPTER.replace("#all -->", "#all\nint i;\n-->") + RUN))

    def test_refuses_a_replacement_that_is_not_announced(self):
        again = CHAPTER[CHAPTER.index("<!-- code: main"):]
        self.assertIn("must start with '// In main.cpp, replace'", chapter_problems(CHAPTER + again + RUN))

    def test_continues_only_from_an_earlier_chapter(self):
        self.assertEqual(chapter_problems(CHAPTER, "<!-- continues: 01-a.md -->\n" + RUN), "")
        self.assertIn("an earlier page", chapter_problems(CHAPTER, "<!-- continues: 02-a.md -->\n"))


class Diagrams(unittest.TestCase):
    def test_marks_only_the_latest_classes_as_new(self):
        diagram = ClassDiagram()
        diagram.add("class Old Gone\nOld uses Gone")
        diagram.add("remove Gone\ninterface Young\nOld uses Young")
        self.assertIn("NEW", diagram.box("Young"))
        self.assertNotIn("NEW", diagram.box("Old"))
        self.assertNotIn("Gone", diagram.dot())

    def test_builds_on_the_chapters_before(self):
        first = "<!-- classes: a.svg\nclass A\n-->\n"
        second = CHAPTER + RUN + "<!-- classes: b.svg\nclass B\nB uses A\n-->\n"
        self.assertEqual(chapter_problems(first, second, redraws=True), "")
        self.assertIn("A is not in the diagram", chapter_problems(second))

    def test_refuses_a_stale_diagram(self):
        for marker in ("classes: a.svg\nclass A", "sequence: a.svg\nA | B\nA -> B: call"):
            self.assertIn("--draw", problems(f"<!-- {marker}\n-->\n", **{"a.svg": "old"}))

    def test_refuses_a_description_that_it_cannot_read(self):
        for description in ("class", "class a-b", "A likes B", "remove A"):
            self.assertRaises(Drift, ClassDiagram().add, description)
        for description in ("A | B\nA -> C: call", "A | B\nA -> A: call", "A | B\nA -> B"):
            self.assertRaises(Drift, sequence_svg, description)
