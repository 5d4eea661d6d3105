"""Each kind of drift that the docs checker must notice. LIFE_PROGRAM names the built program."""

import os
import tempfile
import unittest
from pathlib import Path

from checker.builds import Builds
from checker.check import Setting, problems_in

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
        self.assertIn("does not build", problems(broken + broken.replace("broken(", "mended;")))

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
