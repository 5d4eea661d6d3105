"""A reader can get the code of any chapter, and build it."""

import io
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from checker.listings import INCLUDE
from checker.pages import Drift, chapters_in
from checker.projects import chapter_project, find_chapter, with_downloads, write_project, zip_of

ROOT = Path(__file__).resolve().parents[2]


def project(number, at_start=False):
    return chapter_project(ROOT, find_chapter(ROOT, str(number)), at_start)


def own_code(files):
    return {name: text for name, text in files.items() if name.startswith(("src/", "test/", "main.cpp"))}


def output_of(command, folder, typed=""):
    done = subprocess.run(command, cwd=folder, input=typed, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, check=False)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}")
    return done.stdout


class Projects(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_finds_a_chapter_by_its_number_or_its_name(self):
        for name in ("3", "03", "03-display", "docs/walkthrough/03-display.md"):
            self.assertEqual(find_chapter(ROOT, name).name, "03-display.md")
        for name in ("0", "12", "", "README.md"):
            self.assertRaisesRegex(Drift, "from 1 to 11", find_chapter, ROOT, name)

    def test_holds_the_last_version_of_each_listing_without_its_caption(self):
        source = project(1)["src/fate.cpp"]
        self.assertEqual(source.count("State fate("), 1)
        self.assertIn("BirthSurvivalRule::conway()", source)
        self.assertNotIn("src/fate.cpp", source)

    def test_leaves_out_a_draft_that_the_chapter_deleted(self):
        self.assertEqual(set(own_code(project(3))), {"main.cpp", "test/display_test.cpp"})

    def test_starts_empty_or_where_the_chapter_before_ended(self):
        self.assertEqual(own_code(project(5, at_start=True)), {})
        self.assertEqual(own_code(project(6, at_start=True)), own_code(project(5)))

    def test_every_chapter_has_each_header_that_it_includes(self):
        for page in chapters_in(ROOT / "docs/walkthrough"):
            files = chapter_project(ROOT, page)
            for name, text in files.items():
                for header in INCLUDE.findall(text):
                    places = {f"{folder}/{header}"
                              for folder in (Path(name).parent, "src", "product/include", "product/test")}
                    self.assertTrue(places & set(files), f"{page.name}: {name} needs {header}")

    def test_a_reader_who_stays_in_one_folder_has_the_product_files_of_the_next_chapter(self):
        for number in (6, 8):
            self.assertLessEqual(set(project(number, at_start=True)), set(project(number - 1)))

    def test_writes_over_nothing(self):
        (self.folder / "main.cpp").write_text("mine")
        for folder in (self.folder, self.folder / "main.cpp", self.folder / "main.cpp/below"):
            self.assertRaises(Drift, write_project, project(1), folder)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["mine"])

    def test_a_zip_holds_the_same_files(self):
        archive = zipfile.ZipFile(io.BytesIO(zip_of(project(1), "one")))
        self.assertEqual({name: archive.read(name).decode() for name in archive.namelist() if not name.endswith("/")},
                         {f"one/{name}": text for name, text in project(1).items()})

    def test_the_site_links_a_chapter_to_its_two_zips(self):
        text = with_downloads(ROOT, find_chapter(ROOT, "3"), self.folder)
        for name in ("chapter-3-start.zip", "chapter-3-end.zip"):
            self.assertIn(f"({name})", text)
            self.assertTrue(zipfile.is_zipfile(self.folder / name))
        index = ROOT / "docs/walkthrough/README.md"
        self.assertEqual(with_downloads(ROOT, index, self.folder), index.read_text())

    def test_the_last_chapter_builds_and_plays_the_game(self):
        output_of([ROOT / "life", "docs", "--code", "11", "game"], self.folder)
        game = self.folder / "game"
        output_of(["cmake", "-B", "build"], game)
        output_of(["cmake", "--build", "build", "-j1"], game)
        self.assertIn("[  PASSED  ]", output_of(["build/tests"], game))
        self.assertIn("Generation 1:\n", output_of(["build/program"], game, "dead\n3x3\n0 1 1 1 2 1\n\n1\n"))
