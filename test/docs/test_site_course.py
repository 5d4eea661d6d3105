"""Links from the manual into the course."""

import unittest
from pathlib import Path

from checker.site_course import with_course_links

ROOT = Path(__file__).resolve().parents[2]


def note_on(page, lessons):
    return with_course_links(ROOT, ROOT / page, "# Title\n", lessons).removeprefix("# Title\n").strip()


class CourseLinks(unittest.TestCase):
    def test_a_chapter_links_to_those_of_its_lessons_that_the_site_has(self):
        self.assertEqual(note_on("docs/walkthrough/03-display.md", ["display", "sudoku"]),
                         'Practise in your browser: <a href="../../course/index.html#display">display</a>.')

    def test_every_chapter_has_a_lesson(self):
        lessons = [manifest.parent.name for manifest in ROOT.glob("docs/lessons/*/lesson.toml")]
        for chapter in ROOT.glob("docs/walkthrough/[0-9]*.md"):
            self.assertIn("course/index.html#", note_on(chapter, lessons), chapter)

    def test_a_lesson_links_to_itself(self):
        self.assertIn('"../../../course/index.html#rules"', note_on("docs/lessons/rules/README.md", ["rules"]))

    def test_the_first_page_offers_the_course_only_if_there_is_one(self):
        self.assertIn('"course/index.html"', note_on("README.md", ["rules"]))
        self.assertEqual(note_on("README.md", []), "")
